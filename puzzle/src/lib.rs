//! Sudoku grids of sizes 4, 6, 8, 9, 12, 16 and 25. No cryptography, no printing.

mod bits;
pub mod game;
mod generate;
mod geometry;
mod grid;
mod hint;
mod print;
mod random;
mod read;
mod rules;
mod solve;
mod text;
pub mod variant;

pub use generate::{Generated, Generator, Progress, Request, RequestError, Shortfall, Symmetry};
pub use geometry::{Cell, Size, SizeError, Unit};
pub use grid::{GridError, Puzzle, Solution};
pub use hint::{
    Action, Candidate, Candidates, Difficulty, Mistake, OriginalError, Step, Technique, difficulty,
    mistakes,
};
pub use print::Format;
pub use read::{
    Alphabet, Entry, Opened, Opener, ReadError, ReadErrorKind, ReadOptions, Reader,
    expected_puzzles, open,
};
pub use rules::{Conflict, WrongSolution};
pub use solve::{Solutions, Solved, cancellable, solutions, solve};
pub use text::{Decoded, decode};
