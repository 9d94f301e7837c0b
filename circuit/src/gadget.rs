//! The gadget over plain cell variables.

use ark_ff::PrimeField;
use ark_r1cs_std::GR1CSVar;
use ark_r1cs_std::fields::fp::FpVar;
use ark_relations::gr1cs::{ConstraintSystem, SynthesisError};
use zeroize::Zeroizing;
use zk_sudoku_puzzle::Size;

use crate::Label;
use crate::r1cs::{Combination, R1cs};
use crate::rules::enforce_rules;

/// The names of the constraints that [`enforce_solution`] added.
#[derive(Clone, Debug)]
pub struct Constraints {
    labels: Vec<Label>,
    broken: Option<Label>,
}

impl Constraints {
    /// One label a constraint, in the order they were added.
    pub fn labels(&self) -> &[Label] {
        &self.labels
    }

    /// The first constraint that the cells break, such as `row 3: distinct`. It is `None` for
    /// a true solution, and during set-up.
    pub fn first_broken(&self) -> Option<Label> {
        self.broken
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
    if puzzle.len() != size.cell_count() || solution.len() != size.cell_count() {
        return Err(SynthesisError::ArityMismatch);
    }
    let cs = puzzle.cs().or(solution.cs());
    let all_constant = cs.is_none();
    let has_values = puzzle.iter().chain(solution).all(|cell| cell.value().is_ok());
    // Constants belong to no system, so they are checked in one that is thrown away.
    let cs = if all_constant { ConstraintSystem::new_ref() } else { cs };

    let wires =
        |cells: &[FpVar<F>]| Zeroizing::new(Vec::from_iter(cells.iter().map(Combination::from)));
    let mut backend = R1cs::new(cs, has_values);
    enforce_rules(&mut backend, size, &wires(puzzle), &wires(solution))?;

    match (all_constant, backend.broken) {
        (true, Some(_)) => Err(SynthesisError::Unsatisfiable),
        (true, None) => Ok(Constraints { labels: Vec::new(), broken: None }),
        (false, broken) => Ok(Constraints { labels: backend.labels, broken }),
    }
}
