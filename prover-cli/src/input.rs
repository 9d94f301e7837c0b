//! Puzzles and solutions named on the command line.

use std::io;
use std::path::Path;

use zeroize::Zeroizing;
use zk_sudoku_puzzle::{
    Alphabet, Entry, Format, Puzzle, ReadError, ReadErrorKind, ReadOptions, Reader, Size, Solution,
};

use crate::choice::one_of;
use crate::source::{self, Gauge, Source};
use crate::status::Failure;

/// What messages call a puzzle that is given as an argument.
const LITERAL: &str = "the grid on the command line";

const ALPHABETS: &[(&str, Alphabet, &str)] = &[
    ("1", Alphabet::FromOne, "1-9, then A-P; 0 is a blank"),
    ("0", Alphabet::FromZero, "0-9, then A-O"),
    ("a", Alphabet::Letters, "A-Y"),
];

const FORMATS: &[(&str, Format, &str)] = &[
    ("grid", Format::Grid, "drawn"),
    ("line", Format::Line, "one line a grid: . for a blank, then 1-9 and A-P"),
    ("json", Format::Json, "one object a line, with rows of numbers and 0 for a blank"),
];

/// The flags that settle an ambiguous file.
#[derive(clap::Args)]
pub struct ReadArgs {
    /// The grid's side, for a file whose size is ambiguous
    #[arg(long, value_name = "N")]
    pub size: Option<Size>,

    /// The file's lowest digit, for a file whose alphabet is ambiguous
    #[arg(long, value_name = "FIRST", ignore_case = true, value_parser = one_of(ALPHABETS))]
    pub alphabet: Option<Alphabet>,
}

/// The `--format` flag of the commands that print grids.
#[derive(clap::Args)]
pub struct FormatArgs {
    /// How grids are printed
    #[arg(long, value_name = "F", default_value = "grid", value_parser = one_of(FORMATS))]
    pub format: Format,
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
pub fn puzzles(argument: &Path, flags: &ReadArgs) -> Result<Puzzles, Failure> {
    let gauge = Gauge::over([argument]);
    let items = entries(argument, flags, &gauge)?.map(|item| {
        let (place, Entry { puzzle, solution, .. }) = item?;
        Ok(Located { place, puzzle, solution })
    });
    Ok(Puzzles { items: Box::new(items), gauge })
}

/// As [`puzzles`], for a command that takes exactly one.
pub fn one_puzzle(argument: &Path, flags: &ReadArgs) -> Result<Located, Failure> {
    let mut puzzles = puzzles(argument, flags)?;
    let first = puzzles.next().ok_or_else(no_puzzle)??;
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
    if is_literal(path) {
        return Err(Failure::trouble(
            "--solution takes a file, or `-` for standard input, since other users can see a \
             command line",
        ));
    }
    Ok(Box::new(entries(path, flags, &Gauge::default())?.map(|item| {
        let (place, entry) = item?;
        entry.into_solution().map_err(|error| failure(&error).at(place))
    })))
}

/// Each entry with its place, or one failure if there is none.
fn entries(
    argument: &Path,
    flags: &ReadArgs,
    gauge: &Gauge,
) -> Result<impl Iterator<Item = Result<(String, Entry), Failure>> + use<>, Failure> {
    let is_literal = is_literal(argument);
    let (name, bytes) = if is_literal {
        let text = Zeroizing::new(argument.as_os_str().as_encoded_bytes().to_vec());
        (LITERAL.into(), Source::new(Box::new(io::Cursor::new(text)), gauge))
    } else {
        (source::name(argument), source::open(argument, gauge)?)
    };
    let mut options = ReadOptions::default();
    (options.size, options.alphabet) = (flags.size, flags.alphabet);
    let mut reader = Reader::new(bytes, options);
    let mut is_first = true;
    Ok(std::iter::from_fn(move || {
        let place = |line| if is_literal { name.clone() } else { format!("{name}:{line}") };
        match (reader.next(), std::mem::take(&mut is_first)) {
            (Some(Ok(entry)), _) => Some(Ok((place(entry.line), entry))),
            (Some(Err(error)), _) => Some(Err(failure(&error).at(place(error.line())))),
            (None, true) => Some(Err(no_puzzle().at(&name))),
            (None, false) => None,
        }
    }))
}

fn no_puzzle() -> Failure {
    Failure::trouble(
        "no puzzle found; write one as a line of cells or as rows, with . or 0 for a blank",
    )
}

fn failure(error: &ReadError) -> Failure {
    match error.kind() {
        // It was read well enough; it is a wrong solution.
        kind @ ReadErrorKind::IncompleteSolution(_) => Failure::no(kind),
        kind => Failure::trouble(kind),
    }
}

/// Whether an argument is a grid, perhaps mistyped, and not the name of a missing file.
fn is_literal(argument: &Path) -> bool {
    const FEWEST_CELLS: usize = 12;
    /// A grid with letters has at least 144 cells.
    const LETTERS_FROM: usize = 120;
    let text = argument.as_os_str().as_encoded_bytes();
    let count = |test: fn(&u8) -> bool| text.iter().filter(|byte| test(byte)).count();
    let cells = count(|byte| byte.is_ascii_digit() || b".-_*xX".contains(byte));
    let letters = count(|byte| byte.is_ascii_alphabetic() && !b"xX".contains(byte));
    let has_extension = argument.extension().is_some_and(|extension| {
        extension.len() >= 2 && extension.as_encoded_bytes().iter().all(u8::is_ascii_alphabetic)
    });
    let is_small = cells >= FEWEST_CELLS && 4 * letters <= cells && !has_extension;
    let is_large = text.len() >= LETTERS_FROM && !text.contains(&b'/');
    (is_small || is_large) && argument.symlink_metadata().is_err()
}
