use ark_bn254::Fr;
use ark_r1cs_std::fields::fp::FpVar;
use ark_r1cs_std::prelude::{AllocVar, FieldVar};
use ark_relations::gr1cs::ConstraintSystem;
use zk_sudoku_circuit::{Size, enforce_solution};

#[test]
fn a_4x4_takes_72_constraints_and_plain_ranges_48_more() -> Result<(), Box<dyn std::error::Error>> {
    let cs = ConstraintSystem::<Fr>::new_ref();
    let puzzle = [1, 0, 4, 0, 0, 3, 0, 1, 0, 4, 0, 2, 2, 0, 3, 0].map(Fr::from);
    let answer = [1, 2, 4, 3, 4, 3, 2, 1, 3, 4, 1, 2, 2, 1, 3, 4].map(Fr::from);
    let puzzle = Vec::<FpVar<Fr>>::new_input(cs.clone(), || Ok(puzzle))?;
    let answer = Vec::<FpVar<Fr>>::new_witness(cs.clone(), || Ok(answer))?;

    enforce_solution(Size::new(4)?, &puzzle, &answer)?;
    assert_eq!(cs.num_constraints(), 4 * 6 + 4 * 3 + 4 * 5 + 16);

    for cell in &answer {
        let [a, b, c, d] = [1, 2, 3, 4].map(|digit| cell - Fr::from(digit));
        (a * b).mul_equals(&(c * d), &FpVar::zero())?;
    }
    assert_eq!(cs.num_constraints(), 72 + 16 * 3);
    assert!(cs.is_satisfied()?);
    Ok(())
}
