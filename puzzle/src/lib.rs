//! Sudoku grids of sizes 4, 6, 8, 9, 12, 16 and 25. No cryptography, no printing.
//!
//! # Features
//!
//! Without either, the crate has only grids, variants' rules and their checks.
//!
//! - `solve` (default): the solvers, hints and the generator.
//! - `files` (default): reading puzzles, the gate, the game, pictures and words. It needs `solve`.

// Only the readers build clues and notes.
#![cfg_attr(not(feature = "files"), allow(dead_code))]

mod bits;
#[cfg(feature = "files")]
pub mod game;
#[cfg(feature = "files")]
mod gate;
#[cfg(feature = "files")]
mod gate_error;
#[cfg(feature = "solve")]
mod generate;
mod geometry;
mod grid;
#[cfg(feature = "solve")]
mod hint;
#[cfg(feature = "files")]
mod json;
mod print;
#[cfg(feature = "solve")]
mod random;
#[cfg(feature = "files")]
mod read;
mod rules;
#[cfg(feature = "solve")]
mod solve;
mod sudoku;
#[cfg(feature = "files")]
mod text;
pub mod variant;

#[cfg(feature = "files")]
pub use gate::{Publishable, expected_puzzles, gate};
#[cfg(feature = "files")]
pub use gate_error::{GateError, GateWarning};
#[cfg(feature = "solve")]
pub use generate::{Generated, Generator, Progress, Request, RequestError, Shortfall, Symmetry};
pub use geometry::{Cell, Size, SizeError, Unit};
pub use grid::{GridError, Puzzle, Solution};
#[cfg(feature = "solve")]
pub use hint::{
    Action, Candidate, Candidates, Difficulty, Mistake, OriginalError, Step, Technique, difficulty,
    mistakes,
};
pub use print::Format;
#[cfg(feature = "files")]
pub use read::{
    Alphabet, Entry, Opened, Opener, ReadError, ReadErrorKind, ReadOptions, Reader, open,
};
pub use rules::{Conflict, WrongSolution};
#[cfg(feature = "solve")]
pub use solve::{Solutions, Solved, cancellable, solutions, solve};
pub use sudoku::Sudoku;
#[cfg(feature = "files")]
pub use text::{Decoded, decode};
