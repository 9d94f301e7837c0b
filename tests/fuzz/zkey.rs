//! Any proving key that is accepted is written back whole, and gives a true, blinded proof or none.
//!
//! The judge is stock arkworks, with its own subgroup check, pairing and sum of the inputs.

#![no_main]

use ark_bn254::Bn254;
use ark_groth16::{Groth16, prepare_verifying_key};
use ark_serialize::Valid;
use zk_sudoku_proof::{KeyFile, ProvingKey, Statement, SudokuCircuit};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(key) = KeyFile::read(bytes).and_then(|file| file.proving_key()) else { return };
    let points = ark_groth16::ProvingKey::from(&key);
    assert!(points.vk.check().is_ok());
    assert!(points == (&ProvingKey::from_zkey(&key.to_zkey()).unwrap()).into());

    let statement = |context: &str| {
        Statement::new("1.4..3.1.4.22.3.".parse().unwrap(), context.parse().unwrap())
    };
    let solution = "1243432134122134".parse().unwrap();
    let circuit = SudokuCircuit::new(statement("alice"), solution).unwrap();
    let Ok(first) = key.prove(&circuit) else { return };
    let second = key.prove(&circuit).expect("success does not depend on the blinding");
    let [first, second] = [&first, &second].map(ark_groth16::Proof::from);
    assert!(first.a != second.a && first.b != second.b);

    assert!(first.check().is_ok());
    let prepared = prepare_verifying_key(&points.vk);
    for (context, holds) in [("alice", true), ("bob", false)] {
        let inputs = statement(context).public_inputs();
        assert_eq!(Groth16::<Bn254>::verify_proof(&prepared, &first, &inputs), Ok(holds));
    }
});
