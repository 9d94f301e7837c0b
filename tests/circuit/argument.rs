//! The shipped matrices say exactly the stated equations.
//!
//! With the helpers forced, each remaining constraint is a polynomial of degree at most 25 in
//! the inputs and cells. Two such polynomials that agree at a random point of a 254-bit field
//! are the same, except with probability below 2^-230 over all pairs.

use std::collections::HashMap;

use ark_bn254::Fr;
use ark_ff::{Field, UniformRand};
use ark_relations::gr1cs::Matrix;
use rand::seq::SliceRandom;
use zk_sudoku_circuit::{Size, System};

use crate::equations::{SHAPES, Shape};
use crate::samples::rng;
use crate::walk::{Flaw, Walker};

struct Checker {
    system: System,
    /// 1, then random inputs, givens and cells.
    free: Vec<Fr>,
    context: Fr,
    /// Each stated equation's value there, up to sign, and its name.
    stated: HashMap<Fr, String>,
    walker: Walker,
}

fn up_to_sign(value: Fr) -> Fr {
    value.min(-value)
}

impl Checker {
    fn new(shape: &Shape) -> Checker {
        let mut rng = rng(shape.side as u64);
        let cell_count = shape.side * shape.side;
        let [inputs, givens, cells] = [shape.packed_inputs() + 1, cell_count, cell_count]
            .map(|count| (0..count).map(|_| Fr::rand(&mut rng)).collect::<Vec<_>>());
        let equations = shape.equations(&inputs, &givens, &cells);
        let stated: HashMap<_, _> =
            equations.iter().map(|(name, value)| (up_to_sign(*value), name.clone())).collect();
        assert_eq!(stated.len(), equations.len());

        let system = System::new(Size::new(shape.side).unwrap());
        assert_eq!(system.public_input_count(), inputs.len());
        let context = *inputs.last().unwrap();
        let free = [vec![Fr::ONE], inputs, givens, cells].concat();
        Checker { system, free, context, stated, walker: Walker::default() }
    }

    /// Gives the rows that are stated equations, with their values.
    fn check(&mut self, matrices: &[Matrix<Fr>; 3]) -> Result<HashMap<Fr, usize>, Flaw> {
        let mut found = HashMap::new();
        let wires =
            self.walker.walk(matrices, self.system.wire_count(), &self.free, |row, value| {
                let value = up_to_sign(value);
                let is_new = self.stated.contains_key(&value) && found.insert(value, row).is_none();
                is_new.then_some(()).ok_or(Flaw::Unexpected(row))
            })?;
        // The context's square is the one helper that no equation depends on.
        let complete =
            found.len() == self.stated.len() && wires.last() == Some(&self.context.square());
        complete.then_some(found).ok_or(Flaw::Missing)
    }
}

#[test]
fn every_helper_is_forced_and_what_remains_is_the_stated_equations() {
    assert_eq!(SHAPES.len(), Size::ALL.len());
    for shape in &SHAPES {
        let mut checker = Checker::new(shape);
        let matrices = checker.system.matrices().clone();
        for (value, row) in checker.check(&matrices).unwrap() {
            assert_eq!(checker.system.labels()[row].to_string(), checker.stated[&value]);
        }
    }
}

/// Everything at sizes 4 and 9, and a seeded sample at the others.
fn chosen<T>(shape: &Shape, mut all: Vec<T>) -> Vec<T> {
    if ![4, 9].contains(&shape.side) {
        all.shuffle(&mut rng(1));
        all.truncate(40);
    }
    all
}

#[test]
fn the_check_fails_without_any_one_constraint() {
    for shape in &SHAPES {
        let mut checker = Checker::new(shape);
        let mut matrices = checker.system.matrices().clone();
        for row in chosen(shape, (0..matrices[0].len()).collect()) {
            let removed = matrices.each_mut().map(|matrix| matrix.remove(row));
            assert!(checker.check(&matrices).is_err(), "size {}, row {row}", shape.side);
            matrices.iter_mut().zip(removed).for_each(|(matrix, terms)| matrix.insert(row, terms));
        }
        assert!(checker.check(&matrices).is_ok());
    }
}

#[test]
fn the_check_fails_with_any_one_coefficient_altered() {
    for shape in &SHAPES {
        let mut checker = Checker::new(shape);
        let mut matrices = checker.system.matrices().clone();
        let mut places = Vec::new();
        for (matrix, rows) in matrices.iter().enumerate() {
            for (row, terms) in rows.iter().enumerate() {
                places.extend((0..terms.len()).map(|term| (matrix, row, term)));
            }
        }
        for place @ (matrix, row, term) in chosen(shape, places) {
            matrices[matrix][row][term].0 += Fr::ONE;
            assert!(checker.check(&matrices).is_err(), "size {}, {place:?}", shape.side);
            matrices[matrix][row][term].0 -= Fr::ONE;
        }
        assert!(checker.check(&matrices).is_ok());
    }
}
