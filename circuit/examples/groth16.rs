//! The circuit with stock ark-groth16, through ark-snark's trait.
//!
//!     cargo run --release --example groth16

use std::error::Error;

use ark_bn254::Bn254;
use ark_groth16::Groth16;
use ark_snark::SNARK;
use rand::rngs::OsRng;
use zk_sudoku_circuit::{Puzzle, Size, Statement, SudokuCircuit};

const PUZZLE: &str =
    "7...95....2...6....148.....2.....519.3.....2.496.....8.....147....9...8....23...5";
const SOLUTION: &str =
    "763195842829476351514823967278364519135789624496512738982651473351947286647238195";

fn main() -> Result<(), Box<dyn Error>> {
    // Whoever runs this step can forge proofs, so the verifier runs it.
    let blank = SudokuCircuit::blank(Size::CLASSIC);
    let (proving_key, verifying_key) = Groth16::<Bn254>::circuit_specific_setup(blank, &mut OsRng)?;

    let puzzle: Puzzle = PUZZLE.parse()?;
    let statement = Statement::new(puzzle.clone(), "alice".parse()?);
    let circuit = SudokuCircuit::new(statement.clone(), SOLUTION.parse()?)?;
    let proof = Groth16::<Bn254>::prove(&proving_key, circuit, &mut OsRng)?;

    // ark-groth16 does not count the inputs, so always take them from a `Statement`.
    let verify = |statement: &Statement| {
        Groth16::<Bn254>::verify(&verifying_key, &statement.public_inputs(), &proof)
    };
    assert!(verify(&statement)?);
    println!("alice's proof verifies");
    assert!(!verify(&Statement::new(puzzle, "mallory".parse()?))?);
    println!("mallory cannot claim it");
    Ok(())
}
