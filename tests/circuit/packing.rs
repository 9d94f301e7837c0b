//! A packed puzzle inside another circuit, over several fields.

#![allow(unexpected_cfgs, reason = "MontConfig's derive asks for a feature of ark-ff's own")]

use ark_ff::{Fp192, MontBackend, MontConfig, PrimeField};
use ark_r1cs_std::fields::fp::FpVar;
use ark_r1cs_std::prelude::{AllocVar, EqGadget, GR1CSVar};
use ark_relations::gr1cs::{ConstraintSystem, SynthesisError, SynthesisMode};
use num_bigint::BigUint;
use zk_sudoku_circuit::{
    Puzzle, Size, Statement, enforce_packed_solution, pack_cells_unchecked, pack_puzzle,
};

use crate::samples;

/// The smallest field that the gadget takes, of order 2^140 + 37. Nothing here uses the generator.
#[derive(MontConfig)]
#[modulus = "1393796574908163946345982392040522594123813"]
#[generator = "2"]
struct SmallestConfig;
type Smallest = Fp192<MontBackend<SmallestConfig, 3>>;

/// The broken labels, the public inputs and the constraints of a circuit that is only the gadget.
fn outcome<F: PrimeField>(
    packed: &[F],
    puzzle: &Puzzle,
    grid: &Puzzle,
) -> Result<(Vec<String>, usize, usize), SynthesisError> {
    let cs = ConstraintSystem::<F>::new_ref();
    let packed = Vec::<FpVar<F>>::new_input(cs.clone(), || Ok(packed))?;
    let [puzzle_cells, cells] = [puzzle, grid].map(|grid| {
        let values = Vec::from_iter(grid.cells().iter().map(|&digit| F::from(digit)));
        Vec::<FpVar<F>>::new_witness(cs.clone(), || Ok(values)).unwrap()
    });
    let broken = enforce_packed_solution(puzzle.size(), &packed, &puzzle_cells, &cells)?.broken();
    assert_eq!(cs.is_satisfied()?, broken.is_empty());
    let names = broken.iter().map(ToString::to_string).collect();
    Ok((names, cs.num_instance_variables() - 1, cs.num_constraints()))
}

fn numbers<F: PrimeField>(puzzle: &Puzzle) -> Vec<BigUint> {
    pack_puzzle::<F>(puzzle).into_iter().map(Into::into).collect()
}

/// Needs nothing but the numbers and the field's width, so no two puzzles share them.
fn unpack(mut packed: Vec<BigUint>, bits: u32) -> Vec<u8> {
    let last = packed.last_mut().unwrap();
    let side: usize = (&*last >> (bits - 29)).try_into().unwrap();
    *last -= BigUint::from(side) << (bits - 29);
    let base = BigUint::from(side + 1);
    let per_element = (1..).take_while(|&k| base.pow(k).bits() <= bits.into()).count();
    let digits = |number: &BigUint| {
        let mut digits = number.to_radix_le(side as u32 + 1);
        digits.resize(per_element, 0);
        digits
    };
    packed.iter().flat_map(digits).take(side * side).collect()
}

fn binds_the_puzzle<F: PrimeField>(bits: u32) -> Vec<usize> {
    let mut rng = samples::rng(8);
    let count = |&size: &Size| {
        let solution = samples::solution(size, &mut rng);
        let (puzzle, grid) = (samples::puzzle(&solution, &mut rng), solution.reveal());
        let fullest = Puzzle::new(vec![size.side() as u8; size.cell_count()]).unwrap();
        for puzzle in [&puzzle, &fullest, &Puzzle::empty(size)] {
            assert_eq!(unpack(numbers::<F>(puzzle), bits), puzzle.cells());
        }

        let packed = pack_puzzle::<F>(&puzzle);
        let (broken, inputs, _) = outcome(&packed, &puzzle, grid).unwrap();
        assert_eq!((broken.len(), inputs), (0, packed.len()));
        // The sample leaves the first cell blank, and this public puzzle does not.
        let public = Puzzle::new([&[1], &puzzle.cells()[1..]].concat()).unwrap();
        assert_eq!(
            outcome(&pack_puzzle::<F>(&public), &puzzle, grid).unwrap().0,
            ["input 1: packing"]
        );
        assert_eq!(outcome(&packed[1..], &puzzle, grid), Err(SynthesisError::ArityMismatch));
        inputs
    };
    Size::ALL.iter().map(count).collect()
}

#[test]
fn it_binds_the_puzzle_over_bn254_bls12_381_and_the_smallest_field() {
    assert_eq!(binds_the_puzzle::<ark_bn254::Fr>(253), [1, 1, 1, 2, 3, 5, 12]);
    assert_eq!(binds_the_puzzle::<ark_bls12_381::Fr>(253), [1, 1, 1, 2, 3, 5, 12]);
    // At size 9, two elements hold the cells and leave no room for the size.
    assert_eq!(binds_the_puzzle::<Smallest>(140), [1, 1, 2, 3, 5, 8, 22]);
}

#[test]
fn over_bls12_381_the_numbers_are_the_statements_own_and_a_9x9_takes_452_constraints() {
    let mut rng = samples::rng(9);
    let solution = samples::solution(Size::CLASSIC, &mut rng);
    let puzzle = samples::puzzle(&solution, &mut rng);
    let inputs = Statement::new(puzzle.clone(), Default::default()).public_inputs();
    assert_eq!(numbers::<ark_bls12_381::Fr>(&puzzle), [inputs[0].into(), inputs[1].into()]);

    let packed = pack_puzzle::<ark_bls12_381::Fr>(&puzzle);
    assert_eq!(outcome(&packed, &puzzle, solution.reveal()), Ok((vec![], 2, 452)));
}

fn packs_cells_as_a_puzzle<F: PrimeField>(size: Size) {
    let solution = samples::solution(size, &mut samples::rng(10));
    let values = Vec::from_iter(solution.reveal().cells().iter().map(|&digit| F::from(digit)));
    let expected = pack_puzzle::<F>(solution.reveal());
    let constants = Vec::from_iter(values.iter().copied().map(FpVar::Constant));
    assert_eq!(pack_cells_unchecked(size, &constants).unwrap().value().unwrap(), expected);
    assert_eq!(
        pack_cells_unchecked(size, &constants[1..]).err(),
        Some(SynthesisError::ArityMismatch)
    );

    let is_satisfied = |public: &[F]| {
        let cs = ConstraintSystem::<F>::new_ref();
        let public = Vec::<FpVar<F>>::new_input(cs.clone(), || Ok(public)).unwrap();
        let cells = Vec::<FpVar<F>>::new_witness(cs.clone(), || Ok(&values[..])).unwrap();
        let packed = pack_cells_unchecked(size, &cells).unwrap();
        assert_eq!((cs.num_constraints(), packed.value().unwrap()), (0, expected.clone()));
        packed.enforce_equal(&public).unwrap();
        cs.is_satisfied().unwrap()
    };
    assert!(is_satisfied(&expected));
    assert!(!is_satisfied(&pack_puzzle(&Puzzle::empty(size))));

    let cs = ConstraintSystem::<F>::new_ref();
    cs.set_mode(SynthesisMode::Setup);
    let cells = Vec::<FpVar<F>>::new_witness(cs, || Ok(values)).unwrap();
    assert!(pack_cells_unchecked(size, &cells).unwrap().iter().all(|part| part.value().is_err()));
}

#[test]
fn cells_in_a_circuit_pack_as_a_puzzle_does_at_no_constraint() {
    for &size in Size::ALL.iter() {
        packs_cells_as_a_puzzle::<ark_bn254::Fr>(size);
        packs_cells_as_a_puzzle::<Smallest>(size);
    }
}
