//! Sudoku grids of sizes 4, 6, 8, 9, 12, 16 and 25. No cryptography, no printing.

mod geometry;
mod grid;
mod print;
mod read;
mod rules;

pub use geometry::{Cell, Size, SizeError, Unit};
pub use grid::{GridError, Puzzle, Solution};
pub use print::Format;
pub use read::{Alphabet, Entry, ReadError, ReadOptions, Reader};
pub use rules::{Conflict, WrongSolution};
