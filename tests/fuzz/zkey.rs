//! Any proving key that is accepted gives a true proof or none.

#![no_main]

use zk_sudoku_proof::{KeyFile, Statement, SudokuCircuit};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(key) = KeyFile::read(bytes).and_then(|file| file.proving_key()) else { return };
    let statement = Statement::new("1.4..3.1.4.22.3.".parse().unwrap(), Default::default());
    let circuit = SudokuCircuit::new(statement, "1243432134122134".parse().unwrap()).unwrap();
    if let Ok(proof) = key.prove(&circuit) {
        assert_eq!(key.verifying_key().verify(&proof), Ok(()));
    }
});
