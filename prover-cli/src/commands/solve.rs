use std::num::NonZeroU64;
use std::path::PathBuf;

use zeroize::Zeroizing;
use zk_sudoku_puzzle::variant::Variant;
use zk_sudoku_puzzle::{Format, Puzzle, Size, Solution, Solutions, solutions};

use crate::input::{self, FormatArgs, Given, Located, Puzzles, ReadArgs};
use crate::output::Output;
use crate::progress::Progress;
use crate::status::{Failure, Outcome, Status};
use crate::{batch, report};

const EXAMPLES: &str = "\
Examples:
  zk-sudoku solve puzzle.txt
  zk-sudoku solve collection.sdm --format line > solutions.txt
  zk-sudoku solve ................ --count
  zk-sudoku solve sparse.txt --all --limit 10

Exits with 1 if a puzzle has no solution.";

/// How many of a puzzle's solutions are found ahead, while other threads do the same for theirs.
const LOOKAHEAD: u64 = 16;

/// How many solutions are counted between two updates of the progress line.
const COUNT_STRIDE: u64 = 10_000;

/// Print each puzzle's first solution, all of them, or their number
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A file of one or many puzzles, `-` for standard input, a link, or a puzzle's own line
    puzzles: PathBuf,

    #[command(flatten)]
    print: FormatArgs,

    /// Print every solution
    #[arg(long, conflicts_with = "count")]
    all: bool,

    /// Print the number of solutions, followed by + if there are more than --limit
    #[arg(long)]
    count: bool,

    /// Print or count at most N solutions of each puzzle
    #[arg(long, value_name = "N")]
    limit: Option<NonZeroU64>,

    #[command(flatten)]
    read: ReadArgs,
}

pub fn run(args: &Args) -> Outcome {
    let unless_limited = if args.all || args.count { u64::MAX } else { 1 };
    let limit = args.limit.map_or(unless_limited, NonZeroU64::get);
    let mut output = Output::stdout();
    let status = match input::all(&args.puzzles, &args.read)? {
        Given::Classic(puzzles) if args.count => count_each(puzzles, limit, &mut output)?,
        Given::Classic(puzzles) => print_each(puzzles, args.print.format, limit, &mut output)?,
        Given::Variant { place, variant } => {
            solve_variant(args, &place, &variant, limit, &mut output)?
        }
    };
    output.finish()?;
    Ok(status)
}

fn solve_variant(
    args: &Args,
    place: &str,
    variant: &Variant,
    limit: u64,
    output: &mut Output,
) -> Outcome {
    if variant.has_unenforced() {
        report::note(format_args!(
            "{place}: its text and drawings are not enforced; `show` lists the rules that are"
        ));
    }
    let (progress, format) = (Progress::start(), args.print.format);
    let (mut all, mut count) = (variant.solutions(), 0);
    let mut next = all.next();
    while count < limit
        && let Some(Ok(solution)) = &next
    {
        let (separator, grid) =
            (if count == 0 { "" } else { format.separator() }, solution.reveal());
        count += 1;
        match format {
            _ if args.count => progress.show(count, None, || format!("{place}: {count} so far")),
            Format::Grid => output
                .line(format_args!("{separator}{}", *Zeroizing::new(variant.draw_text(grid))))?,
            // The givens are left out, since alone they would read as a classic puzzle.
            Format::Json => output.line(serde_json::json!({ "solution": rows(grid) }))?,
            _ => output.line(format.puzzle(grid))?,
        }
        next = all.next();
    }
    let has_more = next.is_some();
    if args.count && (count > 0 || !has_more) {
        output.line(format_args!("{count}{}", if has_more { "+" } else { "" }))?;
    }
    if let Some(Err(error)) = next {
        return Err(Failure::trouble(error).at(place));
    } else if args.count {
        return Ok(if count == 0 { Status::No } else { Status::Yes });
    } else if count == 0 {
        return Err(Failure::no("no solution").at(place));
    } else if has_more {
        note_more(place, limit);
    }
    Ok(Status::Yes)
}

pub fn rows(grid: &Puzzle) -> Vec<&[u8]> {
    grid.cells().chunks(grid.size().side()).collect()
}

fn note_more(place: &str, limit: u64) {
    let shown = report::count(limit as usize, "solution");
    report::note(format_args!("{place}: has more than {shown}; --count says how many"));
}

/// How many puzzles a thread takes at once: enough to hide the cost of handing them out, and
/// few enough that results keep coming.
pub fn per_thread(puzzles: &mut std::iter::Peekable<Puzzles>) -> usize {
    match puzzles.peek() {
        Some(Ok(first)) if first.puzzle.size().side() <= Size::CLASSIC.side() => 256,
        _ => 8,
    }
}

pub fn no_solution(puzzle: &Puzzle) -> Failure {
    match puzzle.conflicts().first() {
        Some(conflict) => Failure::no(format!("no solution: {conflict}")),
        None => Failure::no("no solution"),
    }
}

fn count_each(puzzles: Puzzles, limit: u64, output: &mut Output) -> Outcome {
    let progress = Progress::start();
    let mut puzzles = puzzles.peekable();
    let per_thread = per_thread(&mut puzzles);
    let counts =
        batch::map(puzzles, per_thread, |item| item.map(|item| count(&item, limit, &progress)));
    let mut status = Status::Yes;
    for counted in counts {
        status = status.max(match counted {
            Ok((count, has_more)) => {
                output.line(format_args!("{count}{}", if has_more { "+" } else { "" }))?;
                if count == 0 { Status::No } else { Status::Yes }
            }
            Err(failure) => failure.report(),
        });
    }
    Ok(status)
}

/// The number of solutions up to `limit`, and whether there are more.
fn count(item: &Located, limit: u64, progress: &Progress) -> (u64, bool) {
    let mut all = solutions(&item.puzzle);
    let mut count = 0;
    loop {
        let found = all.count_up_to(COUNT_STRIDE.min(limit - count));
        count += found;
        progress.show(count, None, || format!("{}: {count} so far", item.place));
        if found < COUNT_STRIDE {
            return (count, all.count_up_to(1) == 1);
        }
    }
}

/// A puzzle whose search has begun.
struct Started {
    item: Located,
    found: Vec<Solution>,
    /// Kept only if it may still be needed.
    rest: Option<Box<Solutions>>,
}

fn start(item: Located, limit: u64) -> Started {
    let mut all = solutions(&item.puzzle);
    // One beyond the limit tells whether the limit cut anything off.
    let found: Vec<Solution> = all.by_ref().take(limit.min(LOOKAHEAD) as usize + 1).collect();
    Started { item, rest: (found.len() as u64 > LOOKAHEAD).then(|| Box::new(all)), found }
}

fn print_each(puzzles: Puzzles, format: Format, limit: u64, output: &mut Output) -> Outcome {
    let (progress, byte_count) = (Progress::start(), puzzles.byte_count());
    let mut puzzles = puzzles.peekable();
    let per_thread = per_thread(&mut puzzles);
    let (mut status, mut separator) = (Status::Yes, "");
    let searches = batch::map(puzzles, per_thread, |item| item.map(|item| start(item, limit)));
    for (done, started) in searches.enumerate() {
        byte_count.show(&progress, || report::count(done, "puzzle"));
        let Started { item: Located { place, puzzle, .. }, found, rest } = match started {
            Ok(started) => started,
            Err(failure) => {
                status = status.max(failure.report());
                continue;
            }
        };
        if found.is_empty() {
            status = status.max(no_solution(&puzzle).at(&place).report());
        }
        let mut all = found.into_iter().chain(rest.into_iter().flatten());
        for (_, solution) in (0..limit).zip(&mut all) {
            output.line(format_args!("{separator}{}", format.solved(&puzzle, &solution)))?;
            separator = format.separator();
        }
        if all.next().is_some() {
            note_more(&place, limit);
        }
    }
    Ok(status)
}
