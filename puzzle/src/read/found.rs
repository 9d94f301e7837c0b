//! A grid, whole or damaged, on its way from the text to an entry.

use super::error::{ReadError, ReadErrorKind};
use super::mark;
use super::role::Role;
use crate::{Puzzle, Solution};

pub(super) struct Found {
    pub line: usize,
    pub role: Role,
    pub grid: Result<Puzzle, ReadErrorKind>,
    pub solution: Option<Solution>,
    /// Whether it has no blank. Even a damaged grid shows by this which of a pair it was.
    pub filled: bool,
}

impl Found {
    pub fn grid(line: usize, grid: Puzzle) -> Found {
        let filled = grid.is_complete();
        Found { line, role: Role::Unnamed, grid: Ok(grid), solution: None, filled }
    }

    pub fn damaged(line: usize, kind: ReadErrorKind, marks: &[u8]) -> Found {
        let filled = !marks.is_empty() && !marks.iter().any(|&mark| mark::is_blank(mark));
        Found { line, role: Role::Unnamed, grid: Err(kind), solution: None, filled }
    }

    pub fn fault(line: usize, kind: ReadErrorKind) -> Found {
        Found::damaged(line, kind, &[])
    }

    /// Gives it a role, unless a nearer name has.
    pub fn named(mut self, role: Role) -> Found {
        if !self.role.is_named() && role != Role::Unnamed && self.solution.is_none() {
            self.role = role;
        }
        self
    }

    pub fn could_be_solution(&self) -> bool {
        self.role == Role::Solution || self.filled && self.role != Role::Puzzle
    }
}

impl From<ReadError> for Found {
    fn from(error: ReadError) -> Found {
        Found::fault(error.line, error.kind)
    }
}
