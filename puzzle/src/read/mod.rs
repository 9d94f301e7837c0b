//! Reading puzzles from the files that people have.

use std::io::BufRead;

use crate::{GridError, Puzzle, Size, Solution};

/// The characters that stand for the digits of a grid larger than 9x9, in either letter case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Alphabet {
    /// 1-9, then A for 10, B for 11 and so on; 0 is a blank.
    FromOne,
    /// 0 for 1, up to 9 for 10, then A for 11 and so on: 0-F at size 16.
    FromZero,
    /// A for 1, B for 2 and so on.
    Letters,
}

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
        solution.map_or_else(|| puzzle.try_into(), Ok).map_err(|cause| ReadError { line, cause })
    }
}

/// An item that could not be read. It gives the line, and never the file's content.
#[derive(Debug, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct ReadError {
    line: usize,
    cause: GridError,
}

impl ReadError {
    /// The line of the fault, counting from 1.
    pub fn line(&self) -> usize {
        self.line
    }
}

/// The puzzles of a file, in order.
pub struct Reader<R> {
    lines: std::io::Lines<R>,
    line: usize,
    options: ReadOptions,
}

impl<R: BufRead> Reader<R> {
    /// A reader of `input`.
    pub fn new(input: R, options: ReadOptions) -> Reader<R> {
        Reader { lines: input.lines(), line: 0, options }
    }
}

impl<R: BufRead> Iterator for Reader<R> {
    type Item = Result<Entry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let (mut cells, mut line, mut wanted) = (String::new(), 0, 0);
        while let Some(Ok(text)) = self.lines.next() {
            self.line += 1;
            if text.starts_with(['+', '#']) || text.trim().is_empty() {
                continue;
            }
            let row = text.replace(['|', ' '], "").replace('0', ".");
            if cells.is_empty() {
                let side = self.options.size.map_or(row.len(), Size::side);
                line = self.line;
                wanted = if text.starts_with('|') { side * side } else { row.len() };
            }
            cells += &row;
            if cells.len() >= wanted {
                break;
            }
        }
        (!cells.is_empty()).then(|| match cells.parse() {
            Ok(puzzle) => Ok(Entry { line, puzzle, solution: None }),
            Err(cause) => Err(ReadError { line, cause }),
        })
    }
}
