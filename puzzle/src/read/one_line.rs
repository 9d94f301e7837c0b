//! Grids written as one unbroken run of characters, among other fields.

use super::Alphabet;
use super::alphabet::Decoder;
use super::error::ReadErrorKind;
use super::found::Found;
use super::mark;
use super::pairing::pair_record;
use super::role::Role;
use super::wiped::Wiped;
use crate::Size;

/// More cells than this are a whole grid, not a row with its label.
pub(super) const LONGEST_ROW: usize = 29;
/// Longer than a 9x9 grid and than the usual hashes, so letters may be digits.
pub(super) const LETTERS_FROM: usize = 130;
const SMALLEST_GRID: usize = 16;

struct Run<'a> {
    /// The text since the previous run that looked like a grid.
    label: &'a [u8],
    text: &'a [u8],
}

/// The grids of size 6 and above on a line, damaged ones too.
pub(super) fn large_grids(text: &[u8], line: usize, decoder: &mut Decoder) -> Vec<Found> {
    let lettered = decoder.options.alphabet == Some(Alphabet::Letters);
    grids(
        &runs(text, |run| run.len() > LONGEST_ROW && looks_like_grid(run, lettered)),
        line,
        decoder,
    )
}

/// The 4x4 grids on a line. They are as short as dates and serial numbers, so the test is stricter.
pub(super) fn small_grids(text: &[u8], line: usize, decoder: &mut Decoder) -> Vec<Found> {
    let looks_small = |run: &[u8]| {
        let marks = || run.iter().map(|&character| mark::of_character(character));
        let strays = marks().filter(|&mark| mark > 4 && !mark::is_blank(mark)).count();
        run.len().abs_diff(SMALLEST_GRID) <= 2
            && strays <= usize::from(run.len() == SMALLEST_GRID)
            && !is_ruler(run)
    };
    grids(&runs(text, looks_small), line, decoder)
}

/// Whether the line holds one run of cells and no other field.
pub(super) fn is_alone(text: &[u8]) -> bool {
    let mut runs = without_comment(text).split(|c| !in_run(c)).filter(|run| !run.is_empty());
    runs.next().is_some_and(|run| run.len() + 2 >= SMALLEST_GRID) && runs.next().is_none()
}

fn in_run(&character: &u8) -> bool {
    character == b'+' || character != b' ' && mark::of_character(character) != mark::BAD
}

/// Whether a field reads like `4.30021E+78`, which is what a spreadsheet makes of a grid.
fn has_rounded_grid(text: &[u8]) -> bool {
    text.windows(5).any(|window| match *window {
        [b'0'..=b'9', b'E' | b'e', b'+', tens @ b'1'..=b'9', ones @ b'0'..=b'9'] => {
            (tens, ones) >= (b'1', b'2')
        }
        _ => false,
    })
}

fn grids(runs: &[Run], line: usize, decoder: &mut Decoder) -> Vec<Found> {
    let longest = runs.iter().map(|run| run.text.len()).max().unwrap_or(0);
    // Beside a grid, a much shorter run is an identifier, unless it has a puzzle's many blanks.
    let counts = |run: &&Run| {
        let blanks =
            mark::count(run.text, |character| mark::is_blank(mark::of_character(character)));
        8 * run.text.len() >= 7 * longest || 3 * blanks >= run.text.len()
    };
    let found = runs.iter().filter(counts).map(|run| {
        let marks: Wiped =
            run.text.iter().map(|&character| mark::of_character(character)).collect();
        decoder.grid(line, &marks).named(Role::of(run.label))
    });
    pair_record(found.collect())
}

/// The runs of cell characters that pass `test`, up to a comment after the first of them.
fn runs(text: &[u8], test: impl Fn(&[u8]) -> bool) -> Vec<Run<'_>> {
    let (mut runs, mut label_start, mut start) = (Vec::new(), 0, 0);
    for piece in text.chunk_by(|a, b| in_run(a) == in_run(b)) {
        let end = start + piece.len();
        if !piece.first().is_some_and(in_run) {
            if !runs.is_empty() && without_comment(piece).len() < piece.len() {
                break;
            }
        } else if test(piece) {
            runs.push(Run { label: &text[label_start..start], text: piece });
            label_start = end;
        }
        start = end;
    }
    runs
}

pub(super) fn without_comment(text: &[u8]) -> &[u8] {
    let starts_comment = |&at: &usize| text[at] == b'#' || text[at..].starts_with(b"//");
    &text[..(0..text.len()).find(starts_comment).unwrap_or(text.len())]
}

/// Tells a grid, even a damaged one, from a hash, an address or a ruler.
pub(super) fn looks_like_grid(run: &[u8], lettered: bool) -> bool {
    let plain = mark::count(run, |character| mark::is_plain(mark::of_character(character)));
    let dots = mark::count(run, |character| character == b'.');
    let may_have_letters = run.len() >= LETTERS_FROM
        || 3 * dots >= run.len()
        || lettered && Size::with_cell_count(run.len()).is_some();
    let is_hex_number = run.starts_with(b"0x") && run[2..].iter().all(u8::is_ascii_hexdigit);
    let mostly_plain = Size::with_cell_count(run.len()).is_some() && 2 * plain >= run.len();
    let large = run.len() >= LETTERS_FROM && mostly_plain;
    // Digits and one other character: a grid with a blank that is not known.
    let mut others = run.iter().filter(|character| !character.is_ascii_digit());
    let has_one_sign = others.next().is_none_or(|sign| others.all(|other| other == sign));
    !is_ruler(run)
        && !is_hex_number
        && (8 * plain >= 7 * run.len()
            || has_one_sign && plain > 0
            || large
            || may_have_letters && is_one_case(run))
}

fn is_ruler(run: &[u8]) -> bool {
    !run.iter().any(u8::is_ascii_alphanumeric) && run.iter().any(|&character| character != b'.')
}

/// Whether the letters, the blank `x` aside, are all upper or all lower case, unlike a name's.
pub(super) fn is_one_case(text: &[u8]) -> bool {
    let has =
        |test: fn(&u8) -> bool| text.iter().any(|c| test(c) && !c.eq_ignore_ascii_case(&b'x'));
    !(has(u8::is_ascii_lowercase) && has(u8::is_ascii_uppercase))
}

/// Names rounding as the cause where it has damaged a grid or taken the puzzle away.
pub(super) fn check_rounding(text: &[u8], line: usize, found: &mut Vec<Found>) {
    let is_damaged = found.iter().any(|found| found.grid.is_err());
    if (is_damaged || found.iter().all(Found::could_be_solution)) && has_rounded_grid(text) {
        *found = vec![Found::fault(line, ReadErrorKind::Rounded)];
    }
}
