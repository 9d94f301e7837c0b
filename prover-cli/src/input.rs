//! Puzzles and solutions named on the command line.

use std::io::{self, BufRead};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

use zeroize::Zeroizing;
use zk_sudoku_proof::contest::is_contest;
use zk_sudoku_puzzle::variant::Variant;
use zk_sudoku_puzzle::{
    Alphabet, Entry, Format, Opened, Puzzle, ReadError, ReadErrorKind, ReadOptions, Size, Solution,
    open,
};

use crate::choice::one_of;
use crate::source::{self, ByteCount, Source};
use crate::status::Failure;

static HAS_STOPPED_EARLY: AtomicBool = AtomicBool::new(false);

const ALPHABETS: &[(&str, Alphabet, &str)] = &[
    ("1", Alphabet::FromOne, "1-9, then A-P; 0 is a blank"),
    ("0", Alphabet::FromZero, "0-9, then A-O"),
    ("a", Alphabet::Letters, "A-Y"),
];

pub const FORMATS: &[(&str, Format, &str)] = &[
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

impl ReadArgs {
    pub fn options(&self) -> ReadOptions {
        let mut options = ReadOptions::default();
        (options.size, options.alphabet) = (self.size, self.alphabet);
        options
    }

    pub fn for_answers(&self) -> ReadOptions {
        let mut options = self.options();
        options.holds_answers = true;
        options
    }
}

/// The `--format` flag of the commands that print grids.
#[derive(clap::Args)]
pub struct FormatArgs {
    /// How grids are printed
    #[arg(long, value_name = "F", default_value = "grid", value_parser = one_of(FORMATS))]
    pub format: Format,
}

/// A classic grid, and where it was read.
pub struct Located {
    /// For messages, such as `puzzles.txt:3`.
    pub place: String,
    pub puzzle: Puzzle,
    /// The solution that the file holds for it.
    pub solution: Option<Solution>,
    /// A saved game's givens and entries.
    pub attempt: Option<Puzzle>,
    /// It may be work on a puzzle or a template, so it can be listed but not proved.
    pub is_unclear: bool,
}

impl Located {
    fn new(opened: Opened, origin: &Origin) -> Result<Located, ReadError> {
        let attempt = matches!(opened, Opened::Game(_)).then(|| opened.clone().into_grid());
        let (Entry { line, puzzle, solution, .. }, is_unclear) = match opened {
            Opened::Unclear(entry) => (entry, true),
            sure => (sure.into_entry()?, false),
        };
        Ok(Located { place: origin.place(line), puzzle, solution, attempt, is_unclear })
    }

    /// The grid to work on, and for a saved game the puzzle that it started from.
    pub fn into_attempt(mut self) -> (Located, Option<Puzzle>) {
        match self.attempt.take() {
            Some(puzzle) => {
                (Located { puzzle, solution: None, place: self.place, ..self }, Some(self.puzzle))
            }
            None => (self, None),
        }
    }
}

/// The classic grids of one argument. A failure already names its place, and an input with no
/// puzzle yields one failure.
pub struct Puzzles {
    items: Box<dyn Iterator<Item = Result<Located, Failure>>>,
    byte_count: ByteCount,
}

impl Puzzles {
    pub fn byte_count(&self) -> ByteCount {
        self.byte_count.clone()
    }

    /// The grid, for a command that takes exactly one.
    pub fn only(mut self) -> Result<Located, Failure> {
        let first = self.next().ok_or_else(|| Failure::trouble(ReadErrorKind::NoPuzzle))??;
        match self.next() {
            Some(second) => {
                Err(Failure::trouble("a second puzzle; this command takes one").at(second?.place))
            }
            None => Ok(first),
        }
    }
}

impl Iterator for Puzzles {
    type Item = Result<Located, Failure>;

    fn next(&mut self) -> Option<Self::Item> {
        self.items.next()
    }
}

/// What an argument holds. A variant is always alone in its file.
pub enum Given<C = Located> {
    Classic(C),
    Variant { place: String, variant: Box<Variant> },
}

/// Opens a file, `-`, a link, or a puzzle's own line.
pub fn all(argument: &Path, flags: &ReadArgs) -> Result<Given<Puzzles>, Failure> {
    let byte_count = ByteCount::over([argument]);
    let (origin, bytes) = Origin::open(argument, &byte_count)?;
    let mut items = open(bytes, flags.options());
    let first = match items.next() {
        Some(Ok(Opened::Variant(variant))) => {
            return Ok(Given::Variant { place: origin.name, variant });
        }
        first => first,
    };
    let items = first.into_iter().chain(items).map(move |item| {
        item.and_then(|opened| Located::new(opened, &origin))
            .map_err(|error| origin.failure(&error))
    });
    Ok(Given::Classic(Puzzles { items: Box::new(items), byte_count }))
}

/// As [`all`], for a command that takes exactly one puzzle.
pub fn one(argument: &Path, flags: &ReadArgs) -> Result<Given, Failure> {
    Ok(match all(argument, flags)? {
        Given::Classic(puzzles) => Given::Classic(puzzles.only()?),
        Given::Variant { place, variant } => Given::Variant { place, variant },
    })
}

/// As [`all`], for a command that takes no variant.
pub fn puzzles(argument: &Path, flags: &ReadArgs) -> Result<Puzzles, Failure> {
    match all(argument, flags)? {
        Given::Classic(puzzles) => Ok(puzzles),
        Given::Variant { place, .. } => Err(Failure::trouble(
            "this is a variant, and this command is for classic puzzles; show, solve, check and \
             prove take variants",
        )
        .at(place)),
    }
}

/// As [`puzzles`], for a command that takes exactly one.
pub fn one_puzzle(argument: &Path, flags: &ReadArgs) -> Result<Located, Failure> {
    puzzles(argument, flags)?.only()
}

/// The solutions in the file given to `--solution`, in order.
pub fn solutions(
    path: &Path,
    flags: &ReadArgs,
) -> Result<Box<dyn Iterator<Item = Result<Solution, Failure>>>, Failure> {
    let (origin, bytes) = Origin::open_secret(path)?;
    Ok(Box::new(open(bytes, flags.for_answers()).map(move |item| {
        item.and_then(Opened::into_solution).map_err(|error| origin.failure(&error))
    })))
}

/// Whether the rest of some input was left unread, so that what the command made is only a part.
pub fn has_stopped_early() -> bool {
    HAS_STOPPED_EARLY.load(Ordering::Relaxed)
}

/// What messages call an argument and the places in it.
pub struct Origin {
    pub name: String,
    has_lines: bool,
}

impl Origin {
    /// Opens a file, `-`, a link, or a puzzle's own line.
    pub fn open(argument: &Path, byte_count: &ByteCount) -> Result<(Origin, Source), Failure> {
        if !is_literal(argument) {
            let origin = Origin { name: source::name(argument), has_lines: true };
            let mut bytes = source::open(argument, byte_count)?;
            // A stream is not looked into, since that would wait for it.
            if argument.is_file() && bytes.fill_buf().is_ok_and(is_contest) {
                let problem = "this is a contest; use `contest show`, `enter` or `results`";
                return Err(Failure::trouble(problem).at(origin.name));
            }
            return Ok((origin, bytes));
        }
        let text = Zeroizing::new(argument.as_os_str().as_encoded_bytes().to_vec());
        let bytes = Source::new(Box::new(io::Cursor::new(text)), byte_count);
        let name =
            format!("the {} on the command line", if is_link(argument) { "link" } else { "grid" });
        Ok((Origin { name, has_lines: false }, bytes))
    }

    /// Opens the file given to `--solution`, or `-`.
    pub fn open_secret(path: &Path) -> Result<(Origin, Source), Failure> {
        if is_literal(path) {
            return Err(Failure::trouble(
                "--solution takes a file, or `-` for standard input, since other users can see a \
                 command line",
            ));
        }
        Origin::open(path, &ByteCount::default())
    }

    /// Such as `puzzles.txt:3`.
    pub fn place(&self, line: usize) -> String {
        if self.has_lines { format!("{}:{line}", self.name) } else { self.name.clone() }
    }

    /// The error at its place, with the command line's remedy.
    pub fn failure(&self, error: &ReadError) -> Failure {
        HAS_STOPPED_EARLY.fetch_or(error.stops_reading(), Ordering::Relaxed);
        match error.kind().is_at_a_line() {
            true => failure(error).at(self.place(error.line())),
            false => failure(error).at(&self.name),
        }
    }
}

/// The error with the command line's remedy, and no place.
pub fn failure(error: &ReadError) -> Failure {
    match error.kind() {
        // It was read well enough; it is a wrong solution.
        kind @ ReadErrorKind::IncompleteSolution(_) => Failure::no(kind),
        kind => Failure::trouble(kind),
    }
}

/// Whether an argument is a link or a grid, perhaps mistyped, and not the name of a missing file.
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
    (is_small || is_large || is_link(argument)) && argument.symlink_metadata().is_err()
}

/// A variant's link also travels without its address, as the data that starts with `N4Ig`.
fn is_link(argument: &Path) -> bool {
    let text = argument.as_os_str().as_encoded_bytes();
    [&b"http://"[..], b"https://", b"www.", b"N4Ig"].iter().any(|start| text.starts_with(start))
        || text.contains(&b'?') && text.contains(&b'=')
}
