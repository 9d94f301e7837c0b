//! From marks to digits.

use super::ReadOptions;
use super::error::ReadErrorKind;
use super::found::Found;
use super::mark::{self, LARGEST};
use super::wiped::Wiped;
use crate::{Puzzle, Size};

/// The characters that stand for a grid's digits, in either letter case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Alphabet {
    /// 1-9, then A for 10, B for 11 and so on; 0 is a blank.
    FromOne,
    /// 0 for 1, up to 9 for 10, then A for 11 and so on: 0-F at size 16.
    FromZero,
    /// A for 1, B for 2 and so on.
    Letters,
}

impl Alphabet {
    /// The digit of a mark, 0 for a blank.
    fn digit(self, mark: u8, size: Size) -> Option<u8> {
        let digit = match (self, mark) {
            (Alphabet::Letters, b'X') if size.side() == 25 => 24,
            _ if mark::is_blank_sign(mark) => 0,
            (Alphabet::FromOne, 0..=LARGEST) | (Alphabet::Letters, 0) => mark,
            (Alphabet::FromOne, b'A'..=b'Z') => mark - b'A' + 10,
            (Alphabet::FromZero, 0..=LARGEST) => mark + 1,
            (Alphabet::FromZero, b'A'..=b'Z') => mark - b'A' + 11,
            (Alphabet::Letters, b'A'..=b'Z') => mark - b'A' + 1,
            _ => return None,
        };
        (usize::from(digit) <= size.side()).then_some(digit)
    }
}

/// What one grid says about its alphabet.
enum Evidence {
    Shows(Alphabet),
    /// It holds neither the lowest nor the highest character of any alphabet.
    Silent,
    Mixed,
}

/// Turns marks into grids, and remembers the file's alphabet for grids that do not show theirs.
pub(super) struct Decoder {
    pub options: ReadOptions,
    shown: Option<(Size, Alphabet)>,
    /// The size at which a grid was taken to start from 1 for want of evidence.
    assumed: Option<Size>,
}

impl Decoder {
    pub fn new(options: ReadOptions) -> Decoder {
        Decoder { options, shown: None, assumed: None }
    }

    pub fn grid(&mut self, line: usize, marks: &[u8]) -> Found {
        match self.decode(marks) {
            Ok(grid) => Found::grid(line, grid),
            Err(kind) => Found::damaged(line, kind, marks),
        }
    }

    /// The fast path for large collections: 81 digits with one kind of blank, and nothing else.
    pub fn plain_classic(&self, text: &[u8]) -> Option<Puzzle> {
        let all = |test: fn(u8) -> bool| text.iter().fold(true, |all, &byte| all & test(byte));
        let is_plain = text.len() == Size::CLASSIC.cell_count()
            && self.options == ReadOptions::default()
            && (all(|byte| matches!(byte, b'.' | b'1'..=b'9'))
                || all(|byte| byte.is_ascii_digit()));
        is_plain.then(|| {
            Puzzle::new(text.iter().map(|byte| byte.saturating_sub(b'0')).collect()).ok()
        })?
    }

    /// Whether a mark could be a cell in a row of this length.
    pub fn could_be_cell(&self, mark: u8, length: usize) -> bool {
        // A 9x9 row with its label is 10 long.
        let lettered = length > 10 || self.options.alphabet == Some(Alphabet::Letters);
        mark::is_plain(mark)
            || lettered && mark::is_letter(mark) && usize::from(mark - b'A') < length
    }

    fn decode(&mut self, marks: &[u8]) -> Result<Puzzle, ReadErrorKind> {
        let wrong_count = || ReadErrorKind::CellCount(marks.len());
        let size = Size::with_cell_count(marks.len()).ok_or_else(wrong_count)?;
        if self.options.size.is_some_and(|wanted| wanted != size) {
            return Err(ReadErrorKind::OtherSize(size));
        }
        let in_decimal = marks.iter().any(|mark| (10..=LARGEST).contains(mark));
        let alphabet = match self.options.alphabet {
            Some(alphabet) => alphabet,
            None => self.choose(marks, size, in_decimal)?,
        };
        let digit = |&mark: &u8| {
            alphabet.digit(mark, size).filter(|_| !(in_decimal && mark::is_letter(mark)))
        };
        let digits: Wiped = marks.iter().map(|mark| digit(mark).unwrap_or(mark::BAD)).collect();
        match digits.iter().position(|&digit| digit == mark::BAD) {
            Some(index) => Err(ReadErrorKind::NotADigit(size.cell(index), size)),
            None => Puzzle::new(digits.into_vec()).map_err(|_| wrong_count()),
        }
    }

    fn choose(
        &mut self,
        marks: &[u8],
        size: Size,
        in_decimal: bool,
    ) -> Result<Alphabet, ReadErrorKind> {
        let earlier = self.shown.filter(|&(at, _)| at == size).map(|(_, alphabet)| alphabet);
        let lettered = size.side() > 9 && !in_decimal && marks.iter().any(|&m| mark::is_letter(m));
        match (evidence(marks, size, lettered), earlier) {
            (Evidence::Shows(Alphabet::FromZero), _) if self.assumed == Some(size) => {
                Err(ReadErrorKind::AmbiguousAlphabet)
            }
            (Evidence::Shows(alphabet), _) => {
                if lettered {
                    self.shown = Some((size, alphabet));
                }
                Ok(alphabet)
            }
            (Evidence::Silent, Some(alphabet)) if !in_decimal => Ok(alphabet),
            (Evidence::Silent, _) => {
                if lettered {
                    self.assumed = Some(size);
                }
                Ok(Alphabet::FromOne)
            }
            (Evidence::Mixed, _) => Err(ReadErrorKind::AmbiguousAlphabet),
        }
    }
}

fn evidence(marks: &[u8], size: Size, lettered: bool) -> Evidence {
    let side = size.side() as u8;
    let highest = if lettered { b'A' + side - 10 } else { side };
    let has_digit = || marks.iter().any(|mark| (1..=9).contains(mark));
    if lettered && !has_digit() && marks.iter().any(|&m| mark::is_letter(m) && m > highest) {
        return Evidence::Shows(Alphabet::Letters);
    }
    let has_highest = marks.contains(&highest);
    let zeros = mark::count(marks, |mark| mark == 0);
    if zeros == 0 {
        return if has_highest { Evidence::Shows(Alphabet::FromOne) } else { Evidence::Silent };
    }
    let zero_repeats = || mark::repeats(marks, size, |mark| mark == 0);
    if !marks.iter().any(|&mark| mark::is_blank_sign(mark)) {
        // Either 0 is the blank, or this is a filled grid with about one 0 a row.
        return match lettered && !has_highest && zeros < 2 * size.side() {
            false => Evidence::Shows(Alphabet::FromOne),
            true if zeros == size.side() && !zero_repeats() => Evidence::Shows(Alphabet::FromZero),
            true => Evidence::Mixed,
        };
    }
    match (has_highest, zero_repeats(), lettered) {
        (false, false, true) => Evidence::Shows(Alphabet::FromZero),
        (true, true, _) | (true, _, false) | (_, true, false) => Evidence::Shows(Alphabet::FromOne),
        _ => Evidence::Mixed,
    }
}
