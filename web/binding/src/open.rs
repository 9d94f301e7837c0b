//! Puzzles from files, pasted text and links.

use zk_sudoku_puzzle::game::Game;
use zk_sudoku_puzzle::{
    Alphabet, Opened, Puzzle, ReadError, ReadErrorKind, ReadOptions, Size, open,
};

use crate::message;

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

/// The saved game, or a game of the first puzzle, with what is to be said of it.
pub fn game(bytes: &[u8], options: ReadOptions) -> Result<(Game, &'static str), String> {
    let mut all = open(bytes, options);
    let first = all.next().expect("the opener yields at least one item").map_err(explain)?;
    let note = match first {
        Opened::Game(_) => "Resumed your game.",
        _ if all.next().is_some() => "Opened the first puzzle of several.",
        _ => "",
    };
    Ok((first.into_game().map_err(explain)?, note))
}

/// The one grid, full or not, that a text gives for this puzzle.
pub fn answer(text: &str, puzzle: &Puzzle) -> Result<Puzzle, String> {
    let mut grids = Vec::new();
    for opened in open(text.as_bytes(), options(puzzle.size().side(), "")) {
        match opened.map_err(|error| reword(error, "write the digits as the board shows them"))? {
            // Its link may hold the setter's solution, which nobody asked to see.
            Opened::Variant(_) => return Err("this is a puzzle; give your digits instead".into()),
            other => grids.push(other.into_grid()),
        }
    }
    grids.retain(|grid| grid != puzzle);
    match <[Puzzle; 1]>::try_from(grids) {
        Ok([grid]) => Ok(grid),
        Err(_) => Err("give one grid, with your digits in it".into()),
    }
}

/// A read error, with what to do about it on the page.
pub fn explain(error: ReadError) -> String {
    if matches!(error.kind(), ReadErrorKind::NotClassic) {
        return "this is a variant Sudoku, which the page plays only in a contest; ask its setter \
                for a contest file"
            .into();
    }
    reword(error, "correct the text, or open it under New game with its size and digits chosen")
}

/// The reader's own remedies for these are command-line flags.
fn reword(error: ReadError, remedy: &str) -> String {
    let problem = match error.kind() {
        ReadErrorKind::NotADigit(cell, size) => {
            format!("{cell} holds neither a blank nor a digit of a {size} grid")
        }
        ReadErrorKind::OtherSize(size) => format!("this grid is {size}, not the size chosen"),
        ReadErrorKind::AmbiguousSize => "this could be one 16x16 grid or sixteen 4x4 grids".into(),
        ReadErrorKind::AmbiguousAlphabet => "the digits could start from 0 or from 1".into(),
        _ => return message(error),
    };
    format!("line {}: {problem}; {remedy}", error.line())
}

/// Blanks are zeros, because chat programs cut dots off the end of a link.
pub fn to_link(puzzle: &Puzzle) -> String {
    puzzle.to_line().replace('.', "0")
}

/// A link in a sentence gets the punctuation that follows it. A dot may also be a blank.
pub fn from_link(text: &str) -> Result<Puzzle, String> {
    let digits = text.trim_end_matches(|c: char| !c.is_alphanumeric()).len();
    let dots = text[digits..].bytes().take_while(|&byte| byte == b'.').count();
    let parse = |end: usize| text[..end].replace('0', ".").parse::<Puzzle>();
    let longest = Size::ALL
        .iter()
        .map(|size| size.cell_count())
        .rfind(|&end| (digits..=digits + dots).contains(&end));
    parse(longest.unwrap_or(digits)).map_err(|error| format!("{error}; ask for the link again"))
}
