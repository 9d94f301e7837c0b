//! The gadget inside a larger circuit: a Sudoku whose main diagonal also has a public sum.
//!
//!     cargo run --release --example gadget

use std::error::Error;

use ark_bn254::Fr;
use ark_r1cs_std::fields::fp::FpVar;
use ark_r1cs_std::prelude::{AllocVar, AllocationMode, EqGadget};
use ark_relations::gr1cs::{ConstraintSystem, ConstraintSystemRef, SynthesisError};
use zk_sudoku_circuit::{Constraints, Puzzle, Size, enforce_solution};

fn allocate(
    cs: &ConstraintSystemRef<Fr>,
    grid: &Puzzle,
    mode: AllocationMode,
) -> Result<Vec<FpVar<Fr>>, SynthesisError> {
    let cell = |&digit: &u8| FpVar::new_variable(cs.clone(), || Ok(Fr::from(digit)), mode);
    grid.cells().iter().map(cell).collect()
}

fn diagonal_sudoku(
    cs: &ConstraintSystemRef<Fr>,
    puzzle: &Puzzle,
    solution: &Puzzle,
    diagonal_sum: u64,
) -> Result<Constraints, SynthesisError> {
    let size: Size = puzzle.size();
    let puzzle = allocate(cs, puzzle, AllocationMode::Input)?;
    let solution = allocate(cs, solution, AllocationMode::Witness)?;
    let constraints = enforce_solution(size, &puzzle, &solution)?;

    // The cells are now known to be digits, so their sum cannot wrap.
    let diagonal: FpVar<Fr> = solution.iter().step_by(size.side() + 1).sum();
    diagonal.enforce_equal(&FpVar::new_input(cs.clone(), || Ok(Fr::from(diagonal_sum)))?)?;
    Ok(constraints)
}

fn main() -> Result<(), Box<dyn Error>> {
    let puzzle: Puzzle = "1.4..3.1.4.22.3.".parse()?;

    let cs = ConstraintSystem::new_ref();
    diagonal_sudoku(&cs, &puzzle, &"1243432134122134".parse()?, 9)?;
    assert!(cs.is_satisfied()?);
    println!("the solution meets all {} constraints", cs.num_constraints());

    let cs = ConstraintSystem::new_ref();
    let constraints = diagonal_sudoku(&cs, &puzzle, &"1243432134122234".parse()?, 9)?;
    let broken = constraints.first_broken().ok_or("a false grid passed")?;
    println!("a false grid fails at {broken}");
    Ok(())
}
