//! Groth16 for any circuit: wires, public inputs and points, with no notion of a puzzle.
//!
//! The rest of the crate says which circuit a key is for and what the inputs mean.

mod prover;
#[cfg(test)]
mod tests;
mod verifier;

pub(crate) use prover::{Prover, Witness};
pub(crate) use verifier::Verifier;
