//! `zk-sudoku contest`.

mod enter;
pub mod file;
mod new;
mod results;
mod show;

use crate::status::Outcome;

const EXAMPLES: &str = "\
Examples:
  zk-sudoku contest new round.txt killer.txt --name \"Spring cup\" -o spring.contest
  zk-sudoku contest show spring.contest
  zk-sudoku contest enter spring.contest --solution mine.txt --name Alice
  zk-sudoku contest results spring.contest chat-export.txt inbox/";

/// Run a contest: make its one public file, enter it, and list who solved what
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(subcommand)]
    step: Step,
}

#[derive(clap::Subcommand)]
enum Step {
    New(new::Args),
    Show(show::Args),
    Enter(enter::Args),
    Results(results::Args),
}

pub fn run(args: &Args) -> Outcome {
    match &args.step {
        Step::New(args) => new::run(args),
        Step::Show(args) => show::run(args),
        Step::Enter(args) => enter::run(args),
        Step::Results(args) => results::run(args),
    }
}
