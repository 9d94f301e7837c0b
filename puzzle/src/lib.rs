//! Sudoku grids of sizes 4, 6, 8, 9, 12, 16 and 25. No cryptography, no printing.

mod bits;
mod geometry;
mod grid;
mod print;
mod read;
mod rules;
mod solve;

pub use geometry::{Cell, Size, SizeError, Unit};
pub use grid::{GridError, Puzzle, Solution};
pub use print::Format;
pub use read::{Alphabet, Entry, ReadError, ReadOptions, Reader};
pub use rules::{Conflict, WrongSolution};
pub use solve::{Solutions, Solved, solutions, solve};
