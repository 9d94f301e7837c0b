//! Reading puzzles from the files that people have. `docs/reading.md` gives the rules.
//!
//! `lines` decodes the input, and `scanner` hands each line to `one_line`, `row` and `block`,
//! `document` or `markup`. These find marks, `alphabet` makes grids of them, and `pairing`
//! gives each puzzle its solution.

mod alphabet;
mod block;
mod document;
mod error;
mod found;
mod lines;
mod mark;
mod markup;
mod one_line;
mod open;
mod pairing;
mod role;
mod row;
mod scanner;
mod table;
mod tokens;
mod wiped;

use std::io::BufRead;
use std::iter::FusedIterator;

pub use alphabet::Alphabet;
pub use error::{ReadError, ReadErrorKind};
pub use open::{Opened, Opener, expected_puzzles, open};

use crate::{Puzzle, Size, Solution};
use error::MAX_IDLE_ERRORS;
use pairing::Neighbours;
use scanner::Scanner;

/// What settles a file that could be read in more than one way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The size of every grid in the file. Errors call it `--size`.
    pub size: Option<Size>,
    /// The alphabet of every grid in the file. Errors call it `--alphabet`.
    pub alphabet: Option<Alphabet>,
}

/// A puzzle that was read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The line that the puzzle starts on, counting from 1.
    pub line: usize,
    /// The puzzle. It has no blank if the file held only a filled grid.
    pub puzzle: Puzzle,
    /// The solution that the file gave for it, which may be wrong.
    pub solution: Option<Solution>,
}

impl Entry {
    /// The solution that came with the puzzle, or else the grid itself, which must have no blank.
    pub fn into_solution(self) -> Result<Solution, ReadError> {
        let Entry { line, puzzle, solution } = self;
        let solution = solution.map_or_else(|| pairing::into_solution(puzzle), Ok);
        solution.map_err(|kind| ReadError { line, kind })
    }
}

/// The puzzles of a file, in order and in flat memory. The format is told from the content.
///
/// A damaged item is an error, and reading goes on after it where that is safe. A file with no
/// puzzle yields nothing. The reader wipes its own buffers, but not those of `input`.
///
/// ```
/// use zk_sudoku_puzzle::{ReadOptions, Reader};
///
/// let file = "puzzle,solution\n1.4..3.1.4.22.3.,1243432134122134\n";
/// let entry = Reader::new(file.as_bytes(), ReadOptions::default()).next().unwrap()?;
/// assert_eq!((entry.line, entry.puzzle.given_count()), (2, 8));
/// assert!(entry.solution.is_some());
/// # Ok::<(), zk_sudoku_puzzle::ReadError>(())
/// ```
pub struct Reader<R> {
    scanner: Scanner<R>,
    neighbours: Neighbours,
    errors_in_a_row: usize,
}

impl<R: BufRead> Reader<R> {
    /// A reader of `input`.
    pub fn new(input: R, options: ReadOptions) -> Reader<R> {
        let scanner = Scanner::new(input, options);
        Reader { scanner, neighbours: Neighbours::default(), errors_in_a_row: 0 }
    }

    fn next_item(&mut self) -> Option<Result<Entry, ReadError>> {
        while let Some(found) = self.scanner.next_grid() {
            if found.grid.is_ok() {
                self.scanner.lines.note_progress();
            }
            if self.scanner.grids.has_pair_columns {
                self.neighbours.expect_pairs();
            }
            if let Some(item) = self.neighbours.push(found) {
                return Some(item);
            }
        }
        self.neighbours.finish()
    }
}

impl<R: BufRead> Iterator for Reader<R> {
    type Item = Result<Entry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.errors_in_a_row > MAX_IDLE_ERRORS {
            return None;
        }
        let mut item = self.next_item()?;
        self.errors_in_a_row = if item.is_ok() { 0 } else { self.errors_in_a_row + 1 };
        if let Err(error) = &mut item
            && self.errors_in_a_row > MAX_IDLE_ERRORS
        {
            error.kind = ReadErrorKind::NoProgress;
        }
        Some(item)
    }
}

impl<R: BufRead> FusedIterator for Reader<R> {}
