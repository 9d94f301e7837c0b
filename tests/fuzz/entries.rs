//! No mail hides the entry in the next mail, and no chat's message the one in the next message.

#![no_main]

use zk_sudoku_proof::{ProofFile, find_proofs};

const CODE: &str = include_str!("../../fixtures/v1/proof.code");
const FROM_LINE: &[u8] = b"From a@example.org Mon Jan  4 09:00:00 2027\n";

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let code = CODE.trim().as_bytes();
    let mbox = [FROM_LINE, bytes, b"\n", FROM_LINE, b"\n", code].concat();
    let chat =
        [b"{\"messages\":[", bytes, b"\n{\"date\":\"\",\"text\":\"", code, b"\"}]}"].concat();
    for input in [mbox, chat] {
        let mut proofs =
            find_proofs(&input[..]).flat_map(|(_, file)| file.and_then(ProofFile::into_whole));
        assert!(proofs.any(|proof| proof.to_code() == CODE.trim()));
    }
    find_proofs(&[b"\xFF\xFE", bytes].concat()[..]).for_each(drop);
});
