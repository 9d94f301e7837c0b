//! Groth16 proofs of Sudoku solutions.

mod escape;

pub use escape::escape;
