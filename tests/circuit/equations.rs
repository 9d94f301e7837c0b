//! The equations of `docs/circuit.md`, written again. Nothing here calls the gadget, the
//! packing, or the library's idea of which cells make a unit.

use ark_bn254::Fr;
use ark_ff::Field;
use zk_sudoku_puzzle::variant::{Equation, Origin, Primitive};
use zk_sudoku_puzzle::{Cell, Unit};

use crate::walk::Condition::{self, NotZero, Zero};

pub struct Shape {
    pub side: usize,
    pub box_rows: usize,
    /// The point at which boxes and columns are checked besides 0.
    pub extra_point: usize,
    pub cells_per_input: usize,
}

pub const SHAPES: [Shape; 7] = [
    Shape { side: 4, box_rows: 2, extra_point: 1, cells_per_input: 108 },
    Shape { side: 6, box_rows: 2, extra_point: 1, cells_per_input: 90 },
    Shape { side: 8, box_rows: 2, extra_point: 1, cells_per_input: 79 },
    Shape { side: 9, box_rows: 3, extra_point: 1, cells_per_input: 76 },
    Shape { side: 12, box_rows: 3, extra_point: 1, cells_per_input: 68 },
    Shape { side: 16, box_rows: 4, extra_point: 3, cells_per_input: 61 },
    Shape { side: 25, box_rows: 5, extra_point: 23, cells_per_input: 53 },
];

fn number(value: usize) -> Fr {
    Fr::from(value as u64)
}

impl Shape {
    pub fn of(side: usize) -> &'static Shape {
        SHAPES.iter().find(|shape| shape.side == side).unwrap()
    }

    pub fn packed_inputs(&self) -> usize {
        (self.side * self.side).div_ceil(self.cells_per_input)
    }

    /// Each equation's name, and its left side less its right.
    pub fn equations(&self, inputs: &[Fr], givens: &[Fr], cells: &[Fr]) -> Vec<(String, Fr)> {
        let (n, mut all) = (self.side, Vec::new());
        let (height, width) = (self.box_rows, n / self.box_rows);
        for unit in 0..n {
            let members = |belongs: &dyn Fn(usize, usize) -> bool| -> Vec<Fr> {
                (0..n * n).filter(|i| belongs(i / n, i % n)).map(|i| cells[i]).collect()
            };
            let row = members(&|row, _| row == unit);
            let column = members(&|_, column| column == unit);
            let block = members(&|row, column| row / height * (n / width) + column / width == unit);
            let extra = [self.extra_point];
            all.extend(self.unit(&format!("row {}", unit + 1), &row, &Vec::from_iter(1..n - 1)));
            all.extend(self.unit(&format!("column {}", unit + 1), &column, &extra));
            all.extend(self.unit(&format!("box {}", unit + 1), &block, &extra));
        }
        for (i, (g, x)) in givens.iter().zip(cells).enumerate() {
            all.push((format!("r{}c{}: given", i / n + 1, i % n + 1), *g * (*g - x)));
        }
        for (i, packed) in self.pack(givens).into_iter().enumerate() {
            all.push((format!("input {}: packing", i + 1), inputs[i] - packed));
        }
        all
    }

    /// What a variant's primitives say, by name.
    pub fn primitives(
        &self,
        primitives: &[(Origin, Primitive)],
        cells: &[Fr],
    ) -> Vec<(String, Condition)> {
        let at = |cell: &Cell| cells[cell.row * self.side + cell.column];
        let difference = |equation: &Equation| {
            let terms = equation.terms().iter().map(|(cell, factor)| Fr::from(*factor) * at(cell));
            terms.sum::<Fr>() - Fr::from(equation.total())
        };
        let product = |equations: &[Equation]| equations.iter().map(difference).product();
        let conditions = |(origin, primitive): &(Origin, Primitive)| match (origin, primitive) {
            (_, Primitive::Unit(members)) => {
                let points = match origin {
                    Origin::Unit(Unit::Row(_)) => Vec::from_iter(1..self.side - 1),
                    _ => vec![self.extra_point],
                };
                let members = Vec::from_iter(members.iter().map(at));
                let all = self.unit(&origin.to_string(), &members, &points);
                all.into_iter().map(|(name, value)| (name, Zero(value))).collect()
            }
            (Origin::Given(cell), Primitive::AnyOf(list)) => {
                vec![(format!("{cell}: given"), Zero(product(list)))]
            }
            (_, Primitive::AnyOf(list)) => vec![(format!("{origin}: any of"), Zero(product(list)))],
            (_, Primitive::NoneOf(list)) => {
                vec![(format!("{origin}: none of"), NotZero(product(list)))]
            }
        };
        primitives.iter().flat_map(conditions).collect()
    }

    fn unit(&self, name: &str, cells: &[Fr], distinct_at: &[usize]) -> Vec<(String, Fr)> {
        assert_eq!(cells.len(), self.side);
        let digits: Vec<Fr> = (1..=self.side).map(number).collect();
        let polynomial = |of: &[Fr], z| of.iter().map(|x| number(z) + x).product::<Fr>();
        let at = |z| polynomial(cells, z) - polynomial(&digits, z);
        let sum = cells.iter().sum::<Fr>() - digits.iter().sum::<Fr>();
        let rules = [("sum", sum), ("product", at(0))].into_iter();
        let rules = rules.chain(distinct_at.iter().map(|&z| ("distinct", at(z))));
        rules.map(|(rule, value)| (format!("{name}: {rule}"), value)).collect()
    }

    pub fn pack(&self, givens: &[Fr]) -> Vec<Fr> {
        let mut packed = vec![number(0); self.packed_inputs()];
        for (i, given) in givens.iter().enumerate() {
            let weight = number(self.side + 1).pow([(i % self.cells_per_input) as u64]);
            packed[i / self.cells_per_input] += weight * given;
        }
        *packed.last_mut().unwrap() += number(self.side) * number(2).pow([224]);
        packed
    }
}
