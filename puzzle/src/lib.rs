//! Sudoku grids of sizes 4, 6, 8, 9, 12, 16 and 25. No cryptography, no printing.

mod bits;
pub mod game;
mod gate;
mod gate_error;
mod generate;
mod geometry;
mod grid;
mod hint;
mod json;
mod print;
mod random;
mod read;
mod rules;
mod solve;
mod sudoku;
mod text;
pub mod variant;

pub use gate::{Publishable, expected_puzzles, gate};
pub use gate_error::{GateError, GateWarning};
pub use generate::{Generated, Generator, Progress, Request, RequestError, Shortfall, Symmetry};
pub use geometry::{Cell, Size, SizeError, Unit};
pub use grid::{GridError, Puzzle, Solution};
pub use hint::{
    Action, Candidate, Candidates, Difficulty, Mistake, OriginalError, Step, Technique, difficulty,
    mistakes,
};
pub use print::Format;
pub use read::{
    Alphabet, Entry, Opened, Opener, ReadError, ReadErrorKind, ReadOptions, Reader, open,
};
pub use rules::{Conflict, WrongSolution};
pub use solve::{Solutions, Solved, cancellable, solutions, solve};
pub use sudoku::Sudoku;
pub use text::{Decoded, decode};
