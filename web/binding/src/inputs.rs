//! Files and pasted text, and what each holds.

use std::io;

#[cfg(target_arch = "wasm32")]
use wasm_bindgen::prelude::wasm_bindgen;
use zk_sudoku_proof::contest::is_contest;
use zk_sudoku_proof::{FileErrorKind, find_proofs};
use zk_sudoku_puzzle::{Opened, ReadOptions, decode, expected_puzzles};

/// Named inputs, each of which is read alone.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
#[derive(Default)]
pub struct Inputs(Vec<(String, Vec<u8>)>);

#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
impl Inputs {
    /// No inputs.
    #[cfg_attr(target_arch = "wasm32", wasm_bindgen(constructor))]
    pub fn new() -> Inputs {
        Inputs::default()
    }

    /// Adds one.
    pub fn add(&mut self, name: String, bytes: Vec<u8>) {
        self.0.push((name, bytes));
    }
}

impl Inputs {
    pub(crate) fn iter(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.0.iter().map(|(name, bytes)| (name.as_str(), bytes.as_slice()))
    }

    /// As the review takes them.
    pub(crate) fn readers(&self) -> impl Iterator<Item = (String, io::Result<&[u8]>)> {
        self.iter().map(|(name, bytes)| (name.to_owned(), Ok(bytes)))
    }
}

/// A `FileKind`: what the file is meant as, so that a damaged one is refused for the right reason.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
pub fn kind_of(bytes: &[u8]) -> String {
    let kind = if is_contest(bytes) {
        "contest"
    } else if bytes.starts_with(b"zkey") {
        "provingKey"
    } else if holds_proof(bytes) {
        "proofs"
    } else if is_verifying_key(bytes) {
        "verifyingKey"
    } else if holds_puzzles(bytes) {
        "puzzle"
    } else {
        "other"
    };
    kind.into()
}

fn holds_proof(bytes: &[u8]) -> bool {
    find_proofs(bytes).any(|(_, found)| !found.is_err_and(|e| e.kind() == FileErrorKind::NoProof))
}

fn is_verifying_key(bytes: &[u8]) -> bool {
    io::read_to_string(decode(bytes)).is_ok_and(|text| text.contains("\"vk_alpha_1\""))
}

/// Only what a review would accept, so that a stray solution or draft cannot stop one.
fn holds_puzzles(bytes: &[u8]) -> bool {
    expected_puzzles(bytes, ReadOptions::default()).all(|opened| match opened {
        Ok(Opened::Puzzle(entry)) => !entry.puzzle.is_complete(),
        other => other.is_ok(),
    })
}
