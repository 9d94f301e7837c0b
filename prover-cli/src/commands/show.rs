use std::path::PathBuf;

use crate::input::{self, ReadArgs};
use crate::output::Output;
use crate::status::{Outcome, Status};

const EXAMPLES: &str = "\
Examples:
  zk-sudoku show puzzle.csv";

/// Print the puzzles that a file holds, as they were read
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A file of one or many puzzles, `-` for standard input, or a puzzle's own line
    puzzles: PathBuf,

    #[command(flatten)]
    read: ReadArgs,
}

pub fn run(args: &Args) -> Outcome {
    let mut output = Output::stdout();
    let mut status = Status::Yes;
    for item in input::puzzles(&args.puzzles, &args.read)? {
        match item {
            Ok(item) => output.line(item.puzzle.to_line())?,
            Err(failure) => status = status.max(failure.report()),
        }
    }
    output.finish()?;
    Ok(status)
}
