//! Noticing grids in forms that are not read, so that none is dropped in silence.

use super::error::{ReadError, ReadErrorKind};
use super::mark::BAD;
use super::plain::Style;
use super::record::Record;
use super::value::Value;

/// Counts the cells that have tags of their own, as in an HTML table, since the last grid.
#[derive(Default)]
pub(super) struct TaggedCells {
    count: usize,
    first_line: usize,
}

impl TaggedCells {
    /// The fewest givens of a 9x9. Fewer digits than that are some other data.
    const GRID: usize = 17;

    /// Gives the error once, when the cells become as many as a grid has.
    pub fn add(&mut self, count: usize, line: usize) -> Option<Record> {
        if self.count == 0 {
            self.first_line = line;
        }
        self.count += count;
        let kind = ReadErrorKind::UnreadForm("rows or cells in tags of their own");
        let is_reached = (self.count - count + 1..=self.count).contains(&Self::GRID);
        is_reached.then(|| vec![ReadError::new(self.first_line, kind).into()])
    }
}

/// Tells a row or a grid whose cells are lists of candidates, as in `[5, [1, 2], [], [2, 4, 7]]`.
#[derive(Default)]
pub(super) struct Candidates {
    pub first_line: usize,
    cells: usize,
    /// How many of the cells are lists of rising digits.
    lists: usize,
    digits_in_lists: usize,
    has_other_elements: bool,
}

impl Candidates {
    pub fn push(&mut self, line: usize, value: &Value) {
        if self.cells == 0 {
            self.first_line = line;
        }
        self.cells += 1;
        match value {
            Value::Cells(marks, Style::List) => {
                self.lists += 1;
                self.digits_in_lists += marks.len();
                self.has_other_elements |= !marks.is_sorted_by(|a, b| a < b)
                    || marks.iter().any(|digit| !(1..=9).contains(digit));
            }
            Value::Records(records) => self.has_other_elements |= !records.is_empty(),
            Value::Cell(BAD) | Value::Cells(..) | Value::CellObject => {
                self.has_other_elements = true
            }
            Value::Cell(_) => {}
        }
    }

    /// Four rising lists could be anything, so a 4x4 is told only when it is one flat list.
    pub fn are_found(&self) -> bool {
        let are_rows = self.digits_in_lists.isqrt() == self.cells;
        !self.has_other_elements
            && !are_rows
            && self.lists > 1
            && [6, 9, 16, 36, 81].contains(&self.cells)
    }
}
