//! Sudoku grids of sizes 4, 6, 8, 9, 12, 16 and 25. No cryptography, no printing.

mod geometry;
mod grid;
mod rules;

pub use geometry::{Cell, Size, SizeError, Unit};
pub use grid::{GridError, Puzzle, Solution};
pub use rules::{Conflict, WrongSolution};
