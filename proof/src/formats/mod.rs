//! The files that keys and proofs are kept in. `docs/formats.md` describes each.

pub(crate) mod circom;
mod code;
mod container;
mod evm;
pub(crate) mod find;
mod json;
pub(crate) mod key_file;
mod key_json;
mod proof_json;
pub(crate) mod proof_reader;
pub(crate) mod zkey;
mod zkey_writer;
