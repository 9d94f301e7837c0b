use std::path::PathBuf;

use crate::input::{self, FormatArgs, ReadArgs};
use crate::output::Output;
use crate::status::{Outcome, Status};

const EXAMPLES: &str = "\
Examples:
  zk-sudoku show puzzle.csv
  zk-sudoku show collection.opensudoku --format line
  zk-sudoku show 1.4..3.1.4.22.3.";

/// Print the puzzles that a file holds, as they were read
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A file of one or many puzzles, `-` for standard input, or a puzzle's own line
    puzzles: PathBuf,

    #[command(flatten)]
    print: FormatArgs,

    #[command(flatten)]
    read: ReadArgs,
}

pub fn run(args: &Args) -> Outcome {
    let mut output = Output::stdout();
    let mut status = Status::Yes;
    let (format, mut separator) = (args.print.format, "");
    for item in input::puzzles(&args.puzzles, &args.read)? {
        match item {
            Ok(item) => {
                output.line(format_args!("{separator}{}", format.puzzle(&item.puzzle)))?;
                separator = format.separator();
            }
            Err(failure) => status = status.max(failure.report()),
        }
    }
    output.finish()?;
    Ok(status)
}
