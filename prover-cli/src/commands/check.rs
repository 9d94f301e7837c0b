use std::fmt::Display;
use std::iter;
use std::path::PathBuf;

use zk_sudoku_proof::escape;
use zk_sudoku_puzzle::variant::Variant;
use zk_sudoku_puzzle::{
    Mistake, OriginalError, Puzzle, Solved, difficulty, mistakes, open, solutions,
};

use super::solve::per_thread;
use crate::input::{self, Given, Located, Origin, Puzzles, ReadArgs};
use crate::output::Output;
use crate::progress::Progress;
use crate::source::ByteCount;
use crate::status::{Failure, Outcome, Status};
use crate::{batch, report};

const EXAMPLES: &str = "\
Examples:
  zk-sudoku check puzzle.txt
  zk-sudoku check attempt.txt --puzzle puzzle.txt
  zk-sudoku check answer.txt --puzzle killer.txt

Exits with 1 if a grid has a conflict, a wrong entry or no solution. It never prints a digit.";

/// Name each grid's conflicts, and say whether it is complete, solvable and unique, and how hard
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A file of one or many grids, `-` for standard input, a link, or a grid's own line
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
    let originals =
        match args.puzzle.as_deref().map(|path| input::all(path, &args.read)).transpose()? {
            Some(Given::Variant { variant, .. }) => {
                let byte_count = ByteCount::over([args.grids.as_path()]);
                let (origin, bytes) = Origin::open(&args.grids, &byte_count)?;
                let findings = open(bytes, args.read.for_answers()).map(|item| {
                    let opened = item.map_err(|error| origin.failure(&error))?;
                    examine_attempt(origin.place(opened.line()), &opened.into_grid(), &variant)
                });
                return print(findings, &byte_count);
            }
            Some(Given::Classic(originals)) => Some(originals),
            None => None,
        };
    let grids = match input::all(&args.grids, &args.read)? {
        Given::Classic(grids) => grids,
        Given::Variant { place, .. } if originals.is_some() => {
            return Err(Failure::trouble("this is a variant, but --puzzle gives a classic puzzle")
                .at(place));
        }
        Given::Variant { place, variant } => {
            return print([examine_variant(place, &variant)], &ByteCount::default());
        }
    };
    let byte_count = grids.byte_count();
    let mut grids = grids.peekable();
    let per_thread = per_thread(&mut grids);
    print(batch::map(with_originals(grids, originals)?, per_thread, examine), &byte_count)
}

fn print(
    findings: impl IntoIterator<Item = Result<Findings, Failure>>,
    byte_count: &ByteCount,
) -> Outcome {
    let progress = Progress::start();
    let mut output = Output::stdout();
    let mut status = Status::Yes;
    for (done, findings) in findings.into_iter().enumerate() {
        byte_count.show(&progress, || report::count(done, "grid"));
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
    originals: Option<Puzzles>,
) -> Result<Box<dyn Iterator<Item = Pair>>, Failure> {
    const REMEDY: &str = "give --puzzle one puzzle, or one for each grid";
    let Some(originals) = originals else {
        return Ok(Box::new(grids.map(|grid| Ok((grid?, None)))));
    };
    let mut originals = originals.peekable();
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
    let (item, own) = item.into_attempt();
    let original = original.or(own);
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

fn examine_variant(place: String, variant: &Variant) -> Result<Findings, Failure> {
    let mut faults = broken_rules(variant, variant.givens());
    let solved = variant.solve().map_err(|error| Failure::trouble(error).at(&place))?;
    faults.extend(variant.check_unenforced().err().map(|error| error.to_string()));
    if let Some(Err(error)) = variant.embedded_solution().map(|held| variant.check(&held)) {
        faults.push(format!("the solution that comes with it is wrong: {error}"));
    }
    let (verdict, status) = match solved {
        Solved::None => ("no solution", Status::No),
        Solved::Unique(_) => ("solvable, unique", Status::Yes),
        Solved::Several(_) => ("solvable, not unique: several solutions", Status::Yes),
    };
    let status = if faults.is_empty() { status } else { Status::No };
    Ok(Findings {
        place,
        faults,
        summary: format!("a {} variant, {verdict}", variant.size()),
        status,
    })
}

/// Judges a filled or partly filled grid by a variant's rules.
fn examine_attempt(place: String, grid: &Puzzle, variant: &Variant) -> Result<Findings, Failure> {
    let trouble = |error: &dyn Display| Failure::trouble(error).at(&place);
    if grid.size() != variant.size() {
        return Err(trouble(&format_args!(
            "the puzzle is {} but the grid is {}",
            variant.size(),
            grid.size()
        )));
    }
    // Else a grid could be called right that breaks a rule which is only written or drawn.
    let solved = (variant.has_unenforced() || !grid.is_complete()).then(|| variant.solve_checked());
    let mut faults = broken_rules(variant, grid);
    let blanks = report::count(grid.size().cell_count() - grid.given_count(), "blank");
    let summary = match solved.transpose().map_err(|error| trouble(&error))? {
        _ if grid.is_complete() && faults.is_empty() => {
            "complete and valid; it solves the puzzle".into()
        }
        _ if grid.is_complete() => "complete, but does not solve the puzzle".into(),
        Some(Solved::Unique(solution)) => {
            let entries = grid.cells().iter().zip(solution.reveal().cells()).enumerate();
            let wrong = entries.filter(|(_, (own, right))| **own != 0 && own != right);
            faults.extend(wrong.map(|(at, _)| Mistake::Entry(grid.size().cell(at)).to_string()));
            format!("{blanks}, {}", if faults.is_empty() { "right so far" } else { "no solution" })
        }
        _ if faults.is_empty() => format!("{blanks}, no rule broken so far"),
        _ => format!("{blanks}, no solution"),
    };
    let status = if faults.is_empty() { Status::Yes } else { Status::No };
    Ok(Findings { place, faults, summary, status })
}

fn broken_rules(variant: &Variant, grid: &Puzzle) -> Vec<String> {
    variant.broken(grid).iter().map(|broken| broken.why.to_string()).collect()
}
