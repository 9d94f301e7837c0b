//! Any proof that is accepted is written back as an equal one.

#![no_main]

use zk_sudoku_proof::{Proof, ProofFile, ProofReader};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for (_, text) in ProofReader::new(bytes) {
        if let Ok(ProofFile::Whole(proof)) = text.and_then(ProofFile::from_json) {
            assert_eq!(Proof::from_json(proof.to_json()), Ok(proof));
        }
    }
});
