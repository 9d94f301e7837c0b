//! What every format is turned into.

use super::error::{ReadError, ReadErrorKind};
use super::mark::Marks;
use super::name::Name;

/// The grids of one line, one JSON object or one table row, or a single grid in rows.
pub(super) type Record = Vec<Field>;

/// A grid as it was written, whole or damaged.
pub(super) struct Field {
    pub line: usize,
    pub name: Name,
    /// Even a damaged grid keeps its cells: they show whether it was a puzzle or a solution.
    pub marks: Marks,
    pub fault: Option<ReadErrorKind>,
}

impl Field {
    pub fn new(line: usize, marks: Marks) -> Field {
        Field { line, name: Name::None, marks, fault: None }
    }

    pub fn faulty(line: usize, kind: ReadErrorKind) -> Field {
        Field { fault: Some(kind), ..Field::new(line, Marks::default()) }
    }

    /// Gives it the name, unless a nearer one has already said what it is.
    pub fn named(mut self, name: Name) -> Field {
        if !self.name.tells_role() && name != Name::None {
            self.name = name;
        }
        self
    }
}

/// A fault that takes the place of a record's puzzle.
impl From<ReadError> for Field {
    fn from(error: ReadError) -> Field {
        Field::faulty(error.line, error.kind).named(Name::Puzzle)
    }
}
