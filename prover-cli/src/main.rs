//! The `zk-sudoku` command: parse arguments, call a library, report.

mod batch;
mod choice;
mod commands;
mod destination;
mod input;
mod keys;
mod output;
mod progress;
mod proofs;
mod report;
mod signals;
mod source;
mod status;
mod subject;
mod usage;
mod witness;

use std::num::NonZeroUsize;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use status::{Failure, Outcome};

const HELP: &str = "\
Examples:
  zk-sudoku generate > puzzle.txt
  zk-sudoku prove puzzle.txt --context alice -o proof.json
  zk-sudoku verify proof.json --puzzle puzzle.txt --context alice

Exit codes:
  0  yes
  1  no: a rejected proof, no solution, a wrong solution
  2  the question could not be put: usage, a malformed file, an unfit key";

/// Prove that you know a Sudoku's solution without showing it.
#[derive(Parser)]
#[command(name = "zk-sudoku", version, after_help = HELP, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Command,

    /// Use at most N threads [default: one a core]
    #[arg(long, global = true, value_name = "N", display_order = 100)]
    threads: Option<NonZeroUsize>,
}

#[derive(Subcommand)]
enum Command {
    Prove(commands::prove::Args),
    Verify(commands::verify::Args),
    Contest(commands::contest::Args),
    Setup(commands::setup::Args),
    Stats(commands::stats::Args),
    Inspect(commands::inspect::Args),
    Show(commands::show::Args),
    Solve(commands::solve::Args),
    Check(commands::check::Args),
    Hint(commands::hint::Args),
    Generate(commands::generate::Args),
    Play(commands::play::Args),
    Export(commands::export::Args),
    Completions(commands::manual::CompletionsArgs),
    Man(commands::manual::ManArgs),
}

/// The commands that are over so soon that building all the others' flags would show.
#[derive(Parser)]
enum Quick {
    Prove(commands::prove::Args),
    Verify(commands::verify::Args),
}

fn parse() -> Result<Cli, clap::Error> {
    match Quick::try_parse() {
        Ok(Quick::Prove(args)) => Ok(Cli { command: Command::Prove(args), threads: None }),
        Ok(Quick::Verify(args)) => Ok(Cli { command: Command::Verify(args), threads: None }),
        Err(_) => Cli::try_parse(),
    }
}

fn run(cli: Cli) -> Outcome {
    batch::limit_threads(cli.threads)?;
    match cli.command {
        Command::Prove(args) => commands::prove::run(&args),
        Command::Verify(args) => commands::verify::run(&args),
        Command::Contest(args) => commands::contest::run(&args),
        Command::Setup(args) => commands::setup::run(&args),
        Command::Stats(args) => commands::stats::run(&args),
        Command::Inspect(args) => commands::inspect::run(&args),
        Command::Show(args) => commands::show::run(&args),
        Command::Solve(args) => commands::solve::run(&args),
        Command::Check(args) => commands::check::run(&args),
        Command::Hint(args) => commands::hint::run(&args),
        Command::Generate(args) => commands::generate::run(&args),
        Command::Play(args) => commands::play::run(&args),
        Command::Export(args) => commands::export::run(&args),
        Command::Completions(args) => commands::manual::completions(&args, Cli::command()),
        Command::Man(args) => commands::manual::man(&args, Cli::command()),
    }
}

fn main() -> ExitCode {
    let outcome = parse().map_or_else(usage::print, run);
    let status = outcome.unwrap_or_else(Failure::report);
    signals::obey();
    status.into()
}
