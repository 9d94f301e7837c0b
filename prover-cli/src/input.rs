//! Puzzles and solutions named on the command line.

use std::io::BufRead;
use std::path::Path;

use zk_sudoku_puzzle::{Puzzle, Size, Solution};

use crate::source::{self, Gauge};
use crate::status::Failure;

/// The flags that settle an ambiguous file.
#[derive(clap::Args)]
pub struct ReadArgs {
    /// The grid's side, for a file whose size is ambiguous
    #[arg(long, value_name = "N")]
    pub size: Option<Size>,
}

/// A puzzle, and where it was read.
pub struct Located {
    /// For messages, such as `puzzles.txt:3`.
    pub place: String,
    pub puzzle: Puzzle,
    /// The solution that the file holds for it.
    pub solution: Option<Solution>,
}

/// The puzzles of one argument. A failure already names its place, and an input with no
/// puzzle yields one failure.
pub struct Puzzles {
    items: Box<dyn Iterator<Item = Result<Located, Failure>>>,
    gauge: Gauge,
}

impl Puzzles {
    pub fn gauge(&self) -> Gauge {
        self.gauge.clone()
    }
}

impl Iterator for Puzzles {
    type Item = Result<Located, Failure>;

    fn next(&mut self) -> Option<Self::Item> {
        self.items.next()
    }
}

/// Opens a file, `-`, or a puzzle's own line.
pub fn puzzles(argument: &Path, _flags: &ReadArgs) -> Result<Puzzles, Failure> {
    let gauge = Gauge::over([argument]);
    let name = source::name(argument);
    let items = source::open(argument, &gauge)?.lines().zip(1..).map(move |(line, number)| {
        let place = format!("{name}:{number}");
        let line = line.map_err(|error| Failure::trouble(error).at(&place))?;
        let puzzle = line.parse().map_err(|error| Failure::trouble(error).at(&place))?;
        Ok(Located { place, puzzle, solution: None })
    });
    Ok(Puzzles { items: Box::new(items), gauge })
}

/// As [`puzzles`], for a command that takes exactly one.
pub fn one_puzzle(argument: &Path, flags: &ReadArgs) -> Result<Located, Failure> {
    let mut puzzles = puzzles(argument, flags)?;
    let first = puzzles.next().ok_or_else(|| Failure::trouble("no puzzle"))??;
    match puzzles.next() {
        Some(second) => {
            Err(Failure::trouble("a second puzzle; this command takes one").at(second?.place))
        }
        None => Ok(first),
    }
}

/// The solutions in the file given to `--solution`, in order.
pub fn solutions(
    path: &Path,
    flags: &ReadArgs,
) -> Result<Box<dyn Iterator<Item = Result<Solution, Failure>>>, Failure> {
    Ok(Box::new(puzzles(path, flags)?.map(|item| {
        let Located { place, puzzle, .. } = item?;
        puzzle.try_into().map_err(|error| Failure::no(error).at(place))
    })))
}
