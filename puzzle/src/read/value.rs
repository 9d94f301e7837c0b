//! Strings and lists, in whatever format, as cells, rows or grids.

use super::ReadOptions;
use super::error::ReadErrorKind;
use super::mark::{self, BAD, LONGEST_ROW, Marks, SHORTEST_GRID};
use super::name::Name;
use super::plain::{self, Row, Rows, Style};
use super::record::{Field, Record};
use super::unread::Candidates;

/// A string, a list or an object, by the part of a grid that it holds.
pub(super) enum Value {
    Cell(u8),
    /// An object that describes one cell.
    CellObject,
    /// A row, or a whole grid in row order.
    Cells(Marks, Style),
    Records(Vec<Record>),
}

impl Value {
    /// A string or a number.
    pub fn of_text(text: &str, line: usize, options: ReadOptions) -> Value {
        if let Some(marks) = plain::bare_classic(text) {
            return Value::Cells(marks, Style::Bare);
        }
        let folded = plain::fold(text);
        match mark::of_field(folded.trim()) {
            // In a list, an empty string is surely a blank and not a margin.
            mark::EMPTY if folded.len() <= 1 => return Value::Cell(b'.'),
            BAD | mark::EMPTY => {}
            mark::PENCIL if folded.len() >= 4 => {}
            mark => return Value::Cell(mark),
        }
        let is_one_line = !text.trim().contains(['\n', '[']);
        match plain::cells(&folded, options).filter(|_| is_one_line) {
            Some(row) if row.marks.len() <= LONGEST_ROW => Value::Cells(row.marks, row.style),
            _ if text.len() < SHORTEST_GRID => Value::Cell(BAD),
            _ => {
                let mut records = plain::read_all(text, line, options);
                // A description may have a line of figures, but not as many as a grid.
                records.retain(|record| record.iter().any(|f| f.marks.len() >= SHORTEST_GRID));
                if records.is_empty() { Value::Cell(BAD) } else { Value::Records(records) }
            }
        }
    }

    /// The grids of a value that stands under a name, and not as a row among others.
    pub fn into_records(self, line: usize, name: Name, options: ReadOptions) -> Vec<Record> {
        let is_named = matches!(name, Name::Puzzle | Name::Solution);
        let records = match self {
            Value::Records(records) => records,
            Value::Cells(marks, style) => {
                let is_serial_number = style == Style::Number && marks.iter().any(|&mark| mark > 4);
                let is_grid = is_named && style == Style::List
                    || marks.len() >= SHORTEST_GRID
                        && plain::is_row_like(&marks, options)
                        && (is_named || !is_serial_number);
                Vec::from_iter(is_grid.then(|| vec![Field::new(line, marks)]))
            }
            Value::Cell(_) | Value::CellObject => Vec::new(),
        };
        // A key such as `entries` or `state` may hold a whole collection.
        let name = if name == Name::Work && records.len() > 1 { Name::None } else { name };
        let named = |record: Record| match record.len() {
            1 => record.into_iter().map(|field| field.named(name)).collect(),
            _ => record,
        };
        records.into_iter().map(named).collect()
    }
}

/// The elements of a list so far: cells, rows or grids.
#[derive(Default)]
pub(super) struct List {
    options: ReadOptions,
    cells: Marks,
    rows: Rows,
    /// The line of the first cell that is an object, and the number of them.
    cell_objects: Option<(usize, usize)>,
    candidates: Candidates,
    has_grids: bool,
    pub records: Vec<Record>,
}

impl List {
    pub fn new(options: ReadOptions) -> List {
        List { options, rows: Rows::new(options), ..List::default() }
    }

    pub fn push(&mut self, line: usize, value: Value) {
        self.candidates.push(line, &value);
        match value {
            Value::Cell(mark) => self.cells.push(mark),
            Value::CellObject => self.cell_objects.get_or_insert((line, 0)).1 += 1,
            // A number that is too large for a cell, among cells.
            Value::Cells(_, Style::Number) if !self.cells.is_empty() && self.rows.is_empty() => {
                self.cells.push(BAD);
            }
            Value::Cells(marks, style) if marks.len() <= LONGEST_ROW => {
                if !self.rows.is_empty() || plain::is_row_like(&marks, self.options) {
                    let style = if style == Style::List { style } else { Style::Bare };
                    self.rows.push(Row::new(line, marks, style), &mut self.records);
                }
            }
            grids => {
                self.rows.finish(&mut self.records);
                self.records.extend(grids.into_records(line, Name::None, self.options));
            }
        }
        self.has_grids |= !self.records.is_empty();
    }

    pub fn finish(&mut self) -> Vec<Record> {
        self.rows.finish(&mut self.records);
        std::mem::take(&mut self.records)
    }

    /// The value of the whole list. Under the key `puzzle`, sixteen lists of sixteen cells are the
    /// rows of one 16x16 grid, and never sixteen 4x4 grids.
    pub fn close(mut self, key: &str) -> Value {
        if key == "puzzle" {
            self.rows.frame();
        }
        let mut records = self.finish();
        records.dedup_by(|a, b| {
            [a, b].iter().all(|r| matches!(r[0].fault, Some(ReadErrorKind::UnreadForm(_))))
        });
        // Named as work so that, in a record with a puzzle, these pass for a player's notes or moves.
        let unread = |line, form| {
            let field = Field::faulty(line, ReadErrorKind::UnreadForm(form));
            Value::Records(vec![vec![field.named(Name::Work)]])
        };
        match self.cell_objects {
            _ if self.candidates.are_found() => unread(self.candidates.first_line, "pencil marks"),
            _ if self.has_grids || !records.is_empty() => Value::Records(records),
            // No puzzle has under four givens.
            Some((line, 4..)) => unread(line, "cells written as objects"),
            _ if self.cells.is_empty() => Value::Records(records),
            _ => Value::Cells(self.cells, Style::List),
        }
    }
}
