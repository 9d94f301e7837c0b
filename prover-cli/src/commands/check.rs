use std::iter;
use std::path::{Path, PathBuf};

use zk_sudoku_proof::escape;
use zk_sudoku_puzzle::{Mistake, OriginalError, Puzzle, difficulty, mistakes, solutions};

use super::solve::per_thread;
use crate::input::{self, Located, ReadArgs};
use crate::output::Output;
use crate::progress::Progress;
use crate::status::{Failure, Outcome, Status};
use crate::{batch, report};

const EXAMPLES: &str = "\
Examples:
  zk-sudoku check puzzle.txt
  zk-sudoku check attempt.txt --puzzle puzzle.txt

Exits with 1 if a grid has a conflict, a wrong entry or no solution. It never prints a digit.";

/// Name each grid's conflicts, and say whether it is complete, solvable and unique, and how hard
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A file of one or many grids, `-` for standard input, or a grid's own line
    grids: PathBuf,

    /// The original puzzle, or one for each grid in order, to find wrong entries
    #[arg(long, value_name = "PUZZLES")]
    puzzle: Option<PathBuf>,

    #[command(flatten)]
    read: ReadArgs,
}

type Item = Result<Located, Failure>;

/// A grid and its original, if there are originals.
type Pair = Result<(Located, Option<Puzzle>), Failure>;

struct Findings {
    place: String,
    faults: Vec<String>,
    summary: String,
    status: Status,
}

pub fn run(args: &Args) -> Outcome {
    let grids = input::puzzles(&args.grids, &args.read)?;
    let (progress, gauge) = (Progress::start(), grids.gauge());
    let mut grids = grids.peekable();
    let per_thread = per_thread(&mut grids);
    let pairs = with_originals(grids, args.puzzle.as_deref(), &args.read)?;

    let mut output = Output::stdout();
    let mut status = Status::Yes;
    for (done, findings) in batch::map(pairs, per_thread, examine).enumerate() {
        progress.follow(&gauge, || report::count(done, "grid"));
        status = status.max(match findings {
            Ok(Findings { place, faults, summary, status }) => {
                for line in faults.iter().chain([&summary]) {
                    output.line(format_args!("{}: {line}", escape(&place)))?;
                }
                status
            }
            Err(failure) => failure.report(),
        });
    }
    output.finish()?;
    Ok(status)
}

fn with_originals(
    mut grids: impl Iterator<Item = Item> + 'static,
    originals: Option<&Path>,
    flags: &ReadArgs,
) -> Result<Box<dyn Iterator<Item = Pair>>, Failure> {
    const REMEDY: &str = "give --puzzle one puzzle, or one for each grid";
    let Some(originals) = originals else {
        return Ok(Box::new(grids.map(|grid| Ok((grid?, None)))));
    };
    let mut originals = input::puzzles(originals, flags)?.peekable();
    let mut first = originals.next();
    if let Some(only) = first.take_if(|_| originals.peek().is_none()) {
        let only = only?.puzzle;
        return Ok(Box::new(grids.map(move |grid| Ok((grid?, Some(only.clone()))))));
    }
    let mut originals = first.into_iter().chain(originals);
    let unpaired = |item: Item, what: &str| {
        item.and_then(|item| Err(Failure::trouble(format!("{what}; {REMEDY}")).at(item.place)))
    };
    Ok(Box::new(iter::from_fn(move || match (grids.next(), originals.next()) {
        (Some(grid), Some(original)) => {
            Some(grid.and_then(|grid| Ok((grid, Some(original?.puzzle)))))
        }
        (Some(grid), None) => Some(unpaired(grid, "this grid has no puzzle")),
        (None, Some(original)) => Some(unpaired(original, "this puzzle has no grid")),
        (None, None) => None,
    })))
}

/// The wrong entries of a grid, or why the two cannot be compared.
pub fn wrong_entries(original: &Puzzle, grid: &Located) -> Result<Vec<Mistake>, Failure> {
    mistakes(original, &grid.puzzle).map_err(|error| {
        let message = format!("{error}; check the puzzle given to --puzzle");
        let fail = if error == OriginalError::Unsolvable { Failure::no } else { Failure::trouble };
        fail(message).at(&grid.place)
    })
}

fn examine(pair: Pair) -> Result<Findings, Failure> {
    let (item, original) = pair?;
    let grid = &item.puzzle;
    let mut faults: Vec<String> =
        grid.conflicts().iter().map(|conflict| format!("conflict: {conflict}")).collect();
    if let Some(original) = &original {
        faults.extend(wrong_entries(original, &item)?.iter().map(Mistake::to_string));
    }
    let held = item.solution.as_ref().map(|solution| grid.check(solution));
    if let Some(Err(error)) = held {
        faults.push(format!("the solution that comes with it is wrong: {error}"));
    }

    let rating = difficulty(grid);
    let is_solvable = rating.is_some() || solutions(grid).count_up_to(1) == 1;
    let blanks = report::count(grid.size().cell_count() - grid.given_count(), "blank");
    let mut summary = match (grid.is_complete(), rating) {
        (true, _) if !is_solvable => "complete, but breaks the rules".into(),
        (true, _) if original.is_none() => "complete and valid".into(),
        (true, _) if faults.is_empty() => "complete and valid; it solves the puzzle".into(),
        (true, _) => "complete, but does not solve the puzzle".into(),
        (false, Some(rating)) => format!("{blanks}, solvable, unique, difficulty {rating}"),
        (false, None) if is_solvable => {
            format!("{blanks}, solvable, not unique: several solutions")
        }
        (false, None) => format!("{blanks}, no solution"),
    };
    if held == Some(Ok(())) {
        summary += "; the solution that comes with it is right";
    }
    let status = if is_solvable && faults.is_empty() { Status::Yes } else { Status::No };
    Ok(Findings { place: item.place, faults, summary, status })
}
