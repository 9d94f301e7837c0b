//! A variant's rules inside a larger circuit: a killer whose top left digit is made public.
//!
//!     cargo run --release --example variant

use std::error::Error;

use ark_bn254::Fr;
use ark_r1cs_std::fields::fp::FpVar;
use ark_r1cs_std::prelude::{AllocVar, EqGadget};
use ark_relations::gr1cs::{ConstraintSystem, ConstraintSystemRef, SynthesisError};
use zk_sudoku_circuit::{Constraints, Solution, Variant, enforce_variant};

/// f-puzzles' JSON. A link parses in the same way.
const KILLER: &str = r#"{
    "size": 4,
    "grid": [[{},{},{},{}], [{},{},{},{}], [{},{},{},{}], [{},{},{},{}]],
    "thermometer": [{"lines": [["R1C1", "R1C2", "R1C3", "R1C4"]]}],
    "killercage": [{"cells": ["R2C1", "R3C1"], "value": "7"}]
}"#;

fn killer_with_corner(
    cs: &ConstraintSystemRef<Fr>,
    variant: &Variant,
    solution: &Solution,
    corner: u8,
) -> Result<Constraints, SynthesisError> {
    let witness = |&digit: &u8| FpVar::new_witness(cs.clone(), || Ok(Fr::from(digit)));
    let cells: Vec<FpVar<Fr>> =
        solution.reveal().cells().iter().map(witness).collect::<Result<_, _>>()?;
    let constraints = enforce_variant(variant, &cells)?;

    cells[0].enforce_equal(&FpVar::new_input(cs.clone(), || Ok(Fr::from(corner)))?)?;
    Ok(constraints)
}

fn main() -> Result<(), Box<dyn Error>> {
    let variant: Variant = KILLER.parse()?;
    // A rule that stands only in the setter's text or drawings would not reach the circuit.
    variant.check_unenforced()?;

    let cs = ConstraintSystem::new_ref();
    killer_with_corner(&cs, &variant, &"1234341243212143".parse()?, 1)?;
    assert!(cs.is_satisfied()?);
    println!("the solution meets all {} constraints", cs.num_constraints());

    let cs = ConstraintSystem::new_ref();
    let constraints = killer_with_corner(&cs, &variant, &"1234341221434321".parse()?, 1)?;
    let broken = constraints.first_broken().ok_or("a false grid passed")?;
    println!("a grid that only the classic rules allow fails at {broken}");
    Ok(())
}
