//! The gadgets, over plain cell variables.

use ark_ff::PrimeField;
use ark_r1cs_std::GR1CSVar;
use ark_r1cs_std::fields::fp::FpVar;
use ark_relations::gr1cs::{ConstraintSystem, SynthesisError};
use zeroize::Zeroizing;
use zk_sudoku_puzzle::Size;
use zk_sudoku_puzzle::variant::Variant;

use crate::Label;
use crate::backend::Wires;
use crate::classic::enforce_rules;
use crate::label::without_repeats;
use crate::packing::{enforce_packing, pack, packed_count};
use crate::primitives::enforce_primitives;
use crate::r1cs::{Combination, R1cs};

/// The names of the constraints that a gadget added.
#[derive(Clone, Debug)]
pub struct Constraints {
    labels: Vec<Label>,
    broken: Vec<Label>,
}

impl Constraints {
    /// One label a constraint, in the order they were added.
    pub fn labels(&self) -> &[Label] {
        &self.labels
    }

    /// The first constraint that the cells break, such as `row 3: distinct`. It is `None` for
    /// a true solution, and during set-up.
    pub fn first_broken(&self) -> Option<Label> {
        self.broken.first().copied()
    }

    /// The label of every constraint that the cells break, each label once.
    pub fn broken(&self) -> Vec<Label> {
        without_repeats(&self.broken)
    }
}

/// Enforces that `solution` solves `puzzle`: 450 constraints at size 9.
///
/// Both are cells in row order, as inputs, witnesses or constants. A blank is 0. Nothing is
/// assumed of their values: in any satisfying assignment the solution's cells are in 1..=n and
/// the puzzle's in 0..=n. The field must have more than 140 bits, or the call does not compile.
///
/// ```
/// # use ark_bn254::Fr;
/// # use ark_r1cs_std::{alloc::AllocVar, fields::fp::FpVar};
/// # use ark_relations::gr1cs::ConstraintSystem;
/// # use zk_sudoku_circuit::{Size, enforce_solution};
/// let cs = ConstraintSystem::<Fr>::new_ref();
/// let puzzle = [1, 0, 4, 0, 0, 3, 0, 1, 0, 4, 0, 2, 2, 0, 3, 0].map(Fr::from);
/// let solution = [1, 2, 4, 3, 4, 3, 2, 1, 3, 4, 1, 2, 2, 1, 3, 4].map(Fr::from);
/// let puzzle = Vec::<FpVar<Fr>>::new_input(cs.clone(), || Ok(puzzle))?;
/// let solution = Vec::<FpVar<Fr>>::new_witness(cs.clone(), || Ok(solution))?;
///
/// let constraints = enforce_solution(Size::new(4)?, &puzzle, &solution)?;
/// assert_eq!(constraints.first_broken(), None);
/// assert_eq!(cs.num_constraints(), 72);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// [`SynthesisError::ArityMismatch`] if a grid has the wrong number of cells, and
/// [`SynthesisError::Unsatisfiable`] if every cell is a constant and a rule is broken.
pub fn enforce_solution<F: PrimeField>(
    size: Size,
    puzzle: &[FpVar<F>],
    solution: &[FpVar<F>],
) -> Result<Constraints, SynthesisError> {
    let cells = size.cell_count();
    run([(puzzle, cells), (solution, cells)], |backend, [puzzle, solution]| {
        enforce_rules(backend, size, puzzle, solution)
    })
}

/// As [`enforce_solution`], and enforces that `packed` is [`pack_puzzle`](crate::pack_puzzle)
/// of `puzzle`, at one constraint an element.
///
/// Make `packed` the public inputs and `puzzle` witnesses: a 9x9 then takes 2 inputs, not 81.
///
/// ```
/// # use ark_bn254::Fr;
/// # use ark_r1cs_std::{alloc::AllocVar, fields::fp::FpVar};
/// # use ark_relations::gr1cs::ConstraintSystem;
/// # use zk_sudoku_circuit::{Puzzle, enforce_packed_solution, pack_puzzle};
/// let cs = ConstraintSystem::<Fr>::new_ref();
/// let (puzzle, solved): (Puzzle, Puzzle) = ("1.4..3.1.4.22.3.".parse()?, "1243432134122134".parse()?);
/// let packed = Vec::<FpVar<Fr>>::new_input(cs.clone(), || Ok(pack_puzzle::<Fr>(&puzzle)))?;
/// let cells = |grid: &Puzzle| {
///     let digits: Vec<Fr> = grid.cells().iter().map(|&digit| digit.into()).collect();
///     Vec::<FpVar<Fr>>::new_witness(cs.clone(), || Ok(digits))
/// };
///
/// enforce_packed_solution(puzzle.size(), &packed, &cells(&puzzle)?, &cells(&solved)?)?;
/// assert!(cs.is_satisfied()?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// As [`enforce_solution`], and [`SynthesisError::ArityMismatch`] if `packed` has the wrong length.
pub fn enforce_packed_solution<F: PrimeField>(
    size: Size,
    packed: &[FpVar<F>],
    puzzle: &[FpVar<F>],
    solution: &[FpVar<F>],
) -> Result<Constraints, SynthesisError> {
    let cells = size.cell_count();
    let lists = [(packed, packed_count::<F>(size)), (puzzle, cells), (solution, cells)];
    run(lists, |backend, [packed, puzzle, solution]| {
        // The rules keep the puzzle's cells in 0..=n, as the packing needs.
        enforce_rules(backend, size, puzzle, solution)?;
        enforce_packing(backend, size, puzzle, packed)
    })
}

/// Enforces that `solution` solves `variant`, whose givens, regions and rules become constants.
///
/// `solution` is cells in row order, as for [`enforce_solution`], and in any satisfying
/// assignment they are in 1..=n. The variant's rule text and drawings are not enforced: see
/// [`Variant::check_unenforced`].
///
/// ```
/// # use ark_bn254::Fr;
/// # use ark_r1cs_std::{alloc::AllocVar, fields::fp::FpVar};
/// # use ark_relations::gr1cs::ConstraintSystem;
/// # use zk_sudoku_circuit::{Variant, enforce_variant};
/// let killer: Variant = r#"{"size": 4, "killercage": [{"cells": ["R1C1", "R1C2"], "value": "7"}],
///     "grid": [[{},{},{},{}], [{},{},{},{}], [{},{},{},{}], [{},{},{},{}]]}"#.parse()?;
/// let grid = [1, 2, 4, 3, 4, 3, 2, 1, 3, 4, 1, 2, 2, 1, 3, 4].map(Fr::from);
/// let grid = Vec::<FpVar<Fr>>::new_witness(ConstraintSystem::new_ref(), || Ok(grid))?;
///
/// let broken = enforce_variant(&killer, &grid)?.broken();
/// assert_eq!(broken[0].to_string(), "cage at r1c1: any of");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// As [`enforce_solution`].
pub fn enforce_variant<F: PrimeField>(
    variant: &Variant,
    solution: &[FpVar<F>],
) -> Result<Constraints, SynthesisError> {
    let size = variant.size();
    run([(solution, size.cell_count())], |backend, [solution]| {
        enforce_primitives(backend, size, &variant.lower(), solution)
    })
}

/// [`pack_puzzle`](crate::pack_puzzle) inside a circuit, at no constraint. Pack a solution before
/// you hash it: a 9x9 is then 2 elements, not 81.
///
/// Different grids pack differently only while their cells are in 0..=n. So the caller must also
/// pass these very cells to one of the `enforce_` gadgets.
///
/// ```
/// # use ark_bn254::Fr;
/// # use ark_r1cs_std::{GR1CSVar, alloc::AllocVar, fields::fp::FpVar};
/// # use ark_relations::gr1cs::ConstraintSystem;
/// # use zk_sudoku_circuit::{Size, enforce_solution, pack_cells_unchecked, pack_puzzle};
/// let (cs, size) = (ConstraintSystem::<Fr>::new_ref(), Size::new(4)?);
/// let solution = [1, 2, 4, 3, 4, 3, 2, 1, 3, 4, 1, 2, 2, 1, 3, 4].map(Fr::from);
/// let solution = Vec::<FpVar<Fr>>::new_witness(cs, || Ok(solution))?;
/// enforce_solution(size, &vec![FpVar::Constant(Fr::from(0)); 16], &solution)?;
///
/// let packed = pack_cells_unchecked(size, &solution)?;
/// assert_eq!(packed.value()?, pack_puzzle::<Fr>(&"1243432134122134".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// [`SynthesisError::ArityMismatch`] if the number of cells is wrong.
pub fn pack_cells_unchecked<F: PrimeField>(
    size: Size,
    cells: &[FpVar<F>],
) -> Result<Vec<FpVar<F>>, SynthesisError> {
    if cells.len() != size.cell_count() {
        return Err(SynthesisError::ArityMismatch);
    }
    let has_values = cells.iter().all(|cell| cell.value().is_ok());
    let wires: Wires<_> = Zeroizing::new(cells.iter().map(Combination::from).collect());
    let cs = cells.cs();
    pack(size, &wires).into_iter().map(|element| element.into_var(&cs, has_values)).collect()
}

/// Checks each list's length, and runs `enforce` in the lists' constraint system.
fn run<F: PrimeField, const N: usize>(
    lists: [(&[FpVar<F>], usize); N],
    enforce: impl FnOnce(&mut R1cs<F>, &[Wires<Combination<F>>; N]) -> Result<(), SynthesisError>,
) -> Result<Constraints, SynthesisError> {
    if lists.iter().any(|&(list, length)| list.len() != length) {
        return Err(SynthesisError::ArityMismatch);
    }
    let variables = || lists.iter().flat_map(|&(list, _)| list);
    let cs = variables().map(FpVar::cs).find(|cs| !cs.is_none());
    let all_constant = cs.is_none();
    let has_values = variables().all(|variable| variable.value().is_ok());
    // Constants belong to no system, so they are checked in one that is thrown away.
    let mut backend = R1cs::new(cs.unwrap_or_else(ConstraintSystem::new_ref), has_values);

    let wires = lists.map(|(list, _)| Zeroizing::new(list.iter().map(Combination::from).collect()));
    enforce(&mut backend, &wires)?;

    let R1cs { labels, broken, .. } = backend;
    match (all_constant, broken.is_empty()) {
        (true, false) => Err(SynthesisError::Unsatisfiable),
        (true, true) => Ok(Constraints { labels: Vec::new(), broken }),
        (false, _) => Ok(Constraints { labels, broken }),
    }
}
