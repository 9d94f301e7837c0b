//! The gadget in a larger statement: "this Poseidon commitment hides a solution of this puzzle".
//! A setter publishes both with the proof, and opens the commitment when the contest is over.
//!
//!     cargo run --example commitment

use std::error::Error;

use ark_bn254::{Bn254, Fr};
use ark_crypto_primitives::crh::poseidon::CRH;
use ark_crypto_primitives::crh::poseidon::constraints::{CRHGadget, CRHParametersVar};
use ark_crypto_primitives::crh::{CRHScheme, CRHSchemeGadget};
use ark_crypto_primitives::sponge::poseidon::{PoseidonConfig, find_poseidon_ark_and_mds};
use ark_ff::UniformRand;
use ark_groth16::Groth16;
use ark_r1cs_std::fields::fp::FpVar;
use ark_r1cs_std::prelude::{AllocVar, EqGadget};
use ark_relations::gr1cs::{ConstraintSynthesizer, ConstraintSystemRef, SynthesisError};
use ark_snark::SNARK;
use rand::rngs::OsRng;
use zk_sudoku_circuit::{Puzzle, Size, enforce_packed_solution, pack_cells_unchecked, pack_puzzle};

const PUZZLE: &str =
    "7...95....2...6....148.....2.....519.3.....2.496.....8.....147....9...8....23...5";
const SOLUTION: &str =
    "763195842829476351514823967278364519135789624496512738982651473351947286647238195";

/// Poseidon on BN254 for three elements, with 8 full and 56 partial rounds of x^5.
fn poseidon() -> PoseidonConfig<Fr> {
    let (round_constants, matrix) = find_poseidon_ark_and_mds(254, 3, 8, 56, 0);
    PoseidonConfig::new(8, 56, 5, matrix, round_constants, 3, 1)
}

/// Without a random salt, anyone could test a guess at the solution against the commitment.
fn commit(solution: &Puzzle, salt: Fr) -> Result<Fr, Box<dyn Error>> {
    Ok(CRH::evaluate(&poseidon(), [pack_puzzle(solution), vec![salt]].concat())?)
}

struct Committed {
    // Public.
    puzzle: Puzzle,
    commitment: Fr,
    // Secret.
    solution: Puzzle,
    salt: Fr,
}

impl ConstraintSynthesizer<Fr> for Committed {
    fn generate_constraints(self, cs: ConstraintSystemRef<Fr>) -> Result<(), SynthesisError> {
        let size = self.puzzle.size();
        let packed = Vec::new_input(cs.clone(), || Ok(pack_puzzle::<Fr>(&self.puzzle)))?;
        let commitment = FpVar::new_input(cs.clone(), || Ok(self.commitment))?;
        let cells = |grid: &Puzzle| -> Result<Vec<_>, _> {
            let cell = |&digit: &u8| FpVar::new_witness(cs.clone(), || Ok(Fr::from(digit)));
            grid.cells().iter().map(cell).collect()
        };
        let (puzzle, solution) = (cells(&self.puzzle)?, cells(&self.solution)?);
        enforce_packed_solution(size, &packed, &puzzle, &solution)?;

        // The gadget has made these cells digits, so no other grid packs to the same elements.
        let mut opening = pack_cells_unchecked(size, &solution)?;
        opening.push(FpVar::new_witness(cs.clone(), || Ok(self.salt))?);
        CRHGadget::evaluate(&CRHParametersVar { parameters: poseidon() }, &opening)?
            .enforce_equal(&commitment)?;

        // Any change to the circuit voids its keys, so the count is pinned.
        assert_eq!(cs.num_constraints(), 714);
        Ok(())
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    // Set-up reads no values, so any will do. Whoever runs it can forge proofs.
    let (empty, zero) = (Puzzle::empty(Size::CLASSIC), Fr::from(0));
    let blank = Committed { puzzle: empty.clone(), commitment: zero, solution: empty, salt: zero };
    let (proving_key, verifying_key) = Groth16::<Bn254>::circuit_specific_setup(blank, &mut OsRng)?;

    let (puzzle, solution): (Puzzle, Puzzle) = (PUZZLE.parse()?, SOLUTION.parse()?);
    let salt = Fr::rand(&mut OsRng);
    let commitment = commit(&solution, salt)?;
    let wrong_commitment = commit(&SOLUTION.replacen("76", "67", 1).parse()?, salt)?;
    let circuit = Committed { puzzle: puzzle.clone(), commitment, solution, salt };
    let proof = Groth16::<Bn254>::prove(&proving_key, circuit, &mut OsRng)?;

    // The verifier lists the inputs itself, in the circuit's order. ark-groth16 does not count them.
    let verify = |commitment: Fr| {
        let inputs = [pack_puzzle(&puzzle), vec![commitment]].concat();
        Groth16::<Bn254>::verify(&verifying_key, &inputs, &proof)
    };
    assert!(verify(commitment)?);
    println!("the commitment {commitment} hides a solution");
    assert!(!verify(wrong_commitment)?);
    println!("a commitment to another grid is rejected");
    Ok(())
}
