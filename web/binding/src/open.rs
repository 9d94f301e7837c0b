//! Puzzles from files, pasted text and links.

use zk_sudoku_puzzle::{
    Alphabet, Opened, Puzzle, ReadError, ReadErrorKind, ReadOptions, Size, open,
};

use crate::message;

pub const NO_PUZZLE: &str =
    "no puzzle was found; give its cells in row order, with . or 0 for a blank";

/// Anything but a known side or alphabet leaves the choice to the reader.
pub fn options(side: usize, alphabet: &str) -> ReadOptions {
    let mut options = ReadOptions::default();
    options.size = Size::new(side).ok();
    options.alphabet = match alphabet {
        "1" => Some(Alphabet::FromOne),
        "0" => Some(Alphabet::FromZero),
        "A" => Some(Alphabet::Letters),
        _ => None,
    };
    options
}

pub fn puzzles(bytes: &[u8], options: ReadOptions) -> impl Iterator<Item = Result<Puzzle, String>> {
    open(bytes, options).map(|item| Ok(item.and_then(Opened::into_entry).map_err(explain)?.puzzle))
}

/// The reader's own remedies for these are command-line flags.
pub fn explain(error: ReadError) -> String {
    let problem = match error.kind() {
        ReadErrorKind::NotADigit(cell, size) => {
            format!("{cell} holds neither a blank nor a digit of a {size} grid")
        }
        ReadErrorKind::OtherSize(size) => format!("this grid is {size}, not the size chosen"),
        ReadErrorKind::AmbiguousSize => "this could be one 16x16 grid or sixteen 4x4 grids".into(),
        ReadErrorKind::AmbiguousAlphabet => "the digits could start from 0 or from 1".into(),
        _ => return message(error),
    };
    format!(
        "line {}: {problem}; correct the text, or open it under New game with its size and \
         digits chosen",
        error.line()
    )
}

/// Blanks are zeros, because chat programs cut dots off the end of a link.
pub fn to_link(puzzle: &Puzzle) -> String {
    puzzle.to_line().replace('.', "0")
}

pub fn from_link(text: &str) -> Result<Puzzle, String> {
    text.replace('0', ".").parse().map_err(|error| format!("{error}; ask for the link again"))
}
