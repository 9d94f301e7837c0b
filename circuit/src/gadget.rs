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
use crate::packing::{enforce_packing, packed_count};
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
