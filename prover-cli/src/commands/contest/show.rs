//! `zk-sudoku contest show`.

use std::path::PathBuf;

use zk_sudoku_proof::contest::Contest;
use zk_sudoku_proof::escape;

use super::file;
use crate::output::Output;
use crate::status::{Failure, Outcome, Status};

const EXAMPLES: &str = "\
Compare the id with the one that the organiser announced.

Examples:
  zk-sudoku contest show spring.contest";

/// Check a contest file, and print its name, id, puzzles and keys
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The contest file, or `-` for standard input
    contest: PathBuf,
}

pub fn run(args: &Args) -> Outcome {
    print(&file::open(&args.contest)?)?;
    Ok(Status::Yes)
}

pub fn print(contest: &Contest) -> Result<(), Failure> {
    let mut output = Output::stdout();
    output.line(format_args!("Contest: {}\nId: {}", escape(contest.name()), contest.id()))?;
    let keys = contest.keys().map_err(Failure::trouble)?;
    for (number, (puzzle, key)) in (1..).zip(contest.puzzles().iter().zip(keys)) {
        output.line(format_args!("\nPuzzle {number}: {}", escape(puzzle.title())))?;
        output.line(puzzle.sudoku().draw_text(puzzle.givens()))?;
        puzzle.variant().map_or(Ok(()), |variant| output.line(variant.describe()))?;
        output.line(format_args!("Key: {}", key.fingerprint()))?;
    }
    output.finish()
}
