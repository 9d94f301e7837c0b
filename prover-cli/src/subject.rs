//! The circuit that `--size` or `--puzzle` names.

use std::path::{Path, PathBuf};

use zk_sudoku_puzzle::{Publishable, Puzzle, Size, Sudoku};

use crate::input::{Located, Puzzles};
use crate::status::Failure;

#[derive(clap::Args)]
pub struct SubjectArgs {
    /// The side of the classic puzzles that the circuit is for
    #[arg(long, value_name = "N", default_value = "9")]
    size: Size,

    /// A variant, which has a circuit of its own: a file, `-` for standard input, or a link
    #[arg(long, value_name = "VARIANT", conflicts_with = "size")]
    puzzle: Option<PathBuf>,
}

impl SubjectArgs {
    /// The empty grid stands for every classic puzzle of its size.
    pub fn read(&self) -> Result<Located, Failure> {
        let Some(path) = &self.puzzle else {
            let empty = Sudoku::Classic(Puzzle::empty(self.size));
            return Ok(Located { place: "--size".into(), item: empty.into() });
        };
        Puzzles::open(path, Default::default())?.only()
    }

    /// Keys for a puzzle that the gate refuses would accept a wrong answer.
    pub fn read_for_keys(&self) -> Result<Publishable, Failure> {
        let puzzle = self.read()?.gate()?;
        puzzle.warn();
        Ok(puzzle.item)
    }

    /// The file that is read.
    pub fn input(&self) -> Option<&Path> {
        self.puzzle.as_deref()
    }
}
