//! The rules of classic Sudoku as constraints.

use ark_ff::PrimeField;
use ark_relations::gr1cs::Result;
use zk_sudoku_puzzle::{Size, Unit};

use crate::backend::{Backend, Linear};
use crate::units::Digits;
use crate::{Place, Rule};

/// Enforces that `solution` solves `puzzle`, whatever field elements they hold.
pub(crate) fn enforce_rules<F: PrimeField, B: Backend<F>>(
    backend: &mut B,
    size: Size,
    puzzle: &[B::Wire],
    solution: &[B::Wire],
) -> Result<()> {
    let digits = Digits::enforce_rows(backend, size, solution)?;
    for number in 0..size.side() {
        digits.enforce_box(backend, number)?;
    }
    for column in (0..size.side()).map(Unit::Column) {
        digits.enforce_unit(backend, Place::Unit(column), &Vec::from_iter(column.cells(size)))?;
    }

    // `(g - x) * g = 0`: a blank leaves the cell free, and any other given equals it.
    // As x is a digit, g lies in 0..=n, which is what makes unpacking unique.
    for (index, given) in puzzle.iter().enumerate() {
        let cell = size.cell(index);
        let difference = digits.at(cell).clone().times(-F::ONE).plus(given);
        let label = Rule::Given.at(Place::Cell(cell));
        backend.enforce(label, difference, given.clone(), Linear::constant(F::ZERO))?;
    }
    Ok(())
}
