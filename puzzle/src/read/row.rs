//! Splitting a line into cells, and telling a row from a rule or a title.

use super::alphabet::Decoder;
use super::mark::{self, BAD, EMPTY};
use super::one_line::{LETTERS_FROM, LONGEST_ROW, is_one_case, without_comment};
use super::wiped::Wiped;
use crate::Size;

pub(super) const SHORTEST_ROW: usize = 4;

/// How a row's cells were set apart.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Style {
    /// By spaces, or not at all.
    Bare,
    /// Nothing but digits, so it could also be a title's number.
    Number,
    /// By commas, semicolons or tabs.
    Fields,
    /// Surely a row: within `|` on both sides, or in the list of one puzzle.
    Framed,
    /// As a list in brackets.
    List,
}

pub(super) enum Line {
    Blank,
    Rule,
    Text,
    /// A row or a whole grid, with perhaps a few bad cells.
    Cells(Wiped, Style),
}

pub(super) fn classify(text: &[u8], decoder: &Decoder) -> Line {
    if text.trim_ascii().is_empty() && mark::count(text, |byte| byte == b'\t') + 1 < SHORTEST_ROW {
        return Line::Blank;
    }
    // A comment follows a space, unlike a spreadsheet's `#N/A`.
    let uncommented = without_comment(text);
    let commented = uncommented.len() < text.len() && uncommented.ends_with(b" ");
    let text = if commented { uncommented } else { text };
    let cells = split(text, decoder);
    if !text.iter().any(u8::is_ascii_alphanumeric) {
        return match cells {
            Some((marks, style)) if is_blank_row(&marks) => Line::Cells(marks, style),
            _ => Line::Rule,
        };
    }
    let among_words = || {
        let quoted = text
            .split(|&byte| byte == b'"')
            .max_by_key(|part| part.len())
            .filter(|part| part.len() < text.len());
        let parts = quoted.into_iter().chain([without_outer_words(text)]);
        parts.filter_map(|part| split(part, decoder)).find(|(marks, _)| marks.len() > LONGEST_ROW)
    };
    let cells = match cells {
        Some((marks, style)) if marks.len() <= LONGEST_ROW => Some((marks, style)),
        whole if text.len() > LONGEST_ROW => among_words().or(whole),
        whole => whole,
    };
    cells.map_or(Line::Text, |(marks, style)| Line::Cells(marks, style))
}

/// Drops a label such as `r3:` or `Row 3,`.
pub(super) fn without_row_label(text: &[u8]) -> &[u8] {
    let start = text.iter().take_while(|&&byte| byte == b' ' || byte == b'"').count();
    let letters = text[start..].iter().take_while(|byte| byte.is_ascii_alphabetic()).count();
    let (word, rest) = text[start..].split_at(letters);
    if !(word.eq_ignore_ascii_case(b"r") || word.eq_ignore_ascii_case(b"row")) {
        return text;
    }
    let rest = rest.strip_prefix(b" ").or_else(|| rest.strip_prefix(b"_")).unwrap_or(rest);
    let (number, rest) = rest.split_at(rest.iter().take_while(|b| b.is_ascii_digit()).count());
    let spaces = rest.iter().take_while(|&&byte| byte == b' ' || byte == b'"').count();
    match (number.len(), &rest[spaces..]) {
        (1..=2, [b':' | b'=' | b',' | b';' | b'\t', cells @ ..]) => cells,
        (1..=2, cells) if spaces > 0 => cells,
        _ => text,
    }
}

fn is_blank_row(marks: &[u8]) -> bool {
    let mut signs = marks.iter().filter(|&&mark| mark != EMPTY);
    let sign = signs.next().copied().unwrap_or(EMPTY);
    let fits = marks.len() <= LONGEST_ROW || sign == b'.';
    fits && sign != BAD && signs.all(|&mark| mark == sign)
}

fn split(text: &[u8], decoder: &Decoder) -> Option<(Wiped, Style)> {
    let trimmed = text.trim_ascii();
    let inside_frame = trimmed.strip_prefix(b"|").and_then(|rest| rest.strip_suffix(b"|"));
    let style = match inside_frame {
        Some(_) => Style::Framed,
        None if trimmed.iter().all(u8::is_ascii_digit) => Style::Number,
        None => Style::Bare,
    };
    if let Some(marks) = with_spaces_for_blanks(text) {
        return Some((marks, Style::Bare));
    }
    let row_like = |marks: &Wiped| is_row_like(marks, decoder);
    if let Some(marks) = delimited(text).filter(row_like) {
        return Some((marks, Style::Fields));
    }
    let between_bars = inside_frame.unwrap_or(trimmed);
    let marks = fields(between_bars, b'|')
        .filter(|marks| !marks.contains(&BAD))
        .or_else(|| boxes_by_position(inside_frame?))
        .filter(row_like)
        .or_else(|| spaced(trimmed, decoder));
    Some((marks?, style))
}

/// Whether most of what is written could be cells.
pub(super) fn is_row_like(marks: &[u8], decoder: &Decoder) -> bool {
    let written = mark::count(marks, |mark| mark != EMPTY);
    let bad = mark::count(marks, |mark| !decoder.could_be_cell(mark, marks.len()));
    // A label's letter does not count against a sparse row.
    let label = marks.first().is_some_and(|&first| mark::is_letter(first)) && bad > 0;
    marks.len() >= SHORTEST_ROW && 3 * (bad - usize::from(label)) <= written
}

fn delimited(text: &[u8]) -> Option<Wiped> {
    // A row in brackets may end with its list's comma, and start with YAML's dash.
    let trimmed = text.trim_ascii();
    let opening = trimmed.strip_prefix(b"- ").unwrap_or(trimmed);
    let bracketed = opening.strip_suffix(b",").unwrap_or(opening);
    let start = bracketed.iter().position(|byte| !b"[{(".contains(byte)).unwrap_or(0);
    let end = bracketed.iter().rposition(|byte| !b"]})".contains(byte)).map_or(0, |last| last + 1);
    let text = bracketed.get(start..end).filter(|_| start > 0).unwrap_or(text);
    // With semicolons, a comma is a decimal point.
    b";\t,]".iter().find_map(|&separator| fields(text, separator))
}

fn fields(text: &[u8], separator: u8) -> Option<Wiped> {
    let fields = || text.split(move |&byte| byte == separator);
    (fields().count() >= SHORTEST_ROW)
        .then(|| fields().map(|field| mark::of_field(unquoted(field))).collect())
}

fn unquoted(field: &[u8]) -> &[u8] {
    match field.trim_ascii() {
        [b'"', inside @ .., b'"'] | [b'\'', inside @ .., b'\''] => inside.trim_ascii(),
        // Each cell in brackets of its own, as in `[5][ ][3]`.
        [b'[', inside @ ..] | [inside @ .., b']'] => inside.trim_ascii(),
        // Markdown's bold type, often used for givens.
        [b'*', b'*', inside @ .., b'*', b'*'] if !inside.is_empty() => inside,
        bare => bare,
    }
}

/// Reads `53  7    `, a row or whole grid of size 9 that only its exact length gives away.
fn with_spaces_for_blanks(text: &[u8]) -> Option<Wiped> {
    if ![9, 81].contains(&text.len()) || !text.iter().all(|b| matches!(b, b' ' | b'1'..=b'9')) {
        return None;
    }
    let digits = mark::count(text, |byte| byte != b' ');
    let side = text.iter().max().map_or(0, |largest| usize::from(largest.saturating_sub(b'0')));
    let is_smaller_and_filled = Size::new(side).is_ok() && [side, side * side].contains(&digits);
    let marks = text.iter().map(|&byte| if byte == b' ' { b'.' } else { mark::of_character(byte) });
    let is_spaced_out = text.windows(2).all(|pair| (pair[0] == b' ') != (pair[1] == b' '));
    (digits > 0 && !is_smaller_and_filled && !is_spaced_out).then(|| marks.collect())
}

/// Reads `| 5 3   |   7   |       |`, where a blank is a space and only its place tells.
fn boxes_by_position(text: &[u8]) -> Option<Wiped> {
    let boxes = || text.split(|&byte| byte == b'|');
    let (count, width) = (boxes().count(), boxes().next()?.len());
    if boxes().any(|cells| cells.len() != width) {
        return None;
    }
    let has_boxes_of = |columns: usize| {
        Size::ALL.iter().any(|size| size.box_rows() == count && size.box_columns() == columns)
    };
    let padded = boxes().all(|cells| cells.iter().step_by(2).all(|&byte| byte == b' '));
    let (skip, step) = match width {
        _ if padded && width % 2 == 1 && has_boxes_of(width / 2) => (1, 2),
        _ if has_boxes_of(width) => (0, 1),
        _ => return None,
    };
    let characters = boxes().flat_map(|cells| cells.iter().skip(skip).step_by(step));
    Some(characters.map(|&character| mark::of_character(character)).collect())
}

fn is_space(byte: &u8) -> bool {
    b" \t|!:,;/\"'`[](){}".contains(byte)
}

fn tokens(text: &[u8]) -> impl DoubleEndedIterator<Item = &[u8]> {
    text.split(is_space).filter(|token| !token.is_empty())
}

/// Reads cells with spaces between them, or else groups of one-character cells.
fn spaced(text: &[u8], decoder: &Decoder) -> Option<Wiped> {
    if is_date_or_time(text) || are_column_names(text) {
        return None;
    }
    let one_each: Wiped = tokens(text).map(mark::of_field).collect();
    let has_word = tokens(text).any(|token| is_word(token) && mark::of_field(token) == BAD);
    if is_row_like(&one_each, decoder) && (!has_word || one_each.len() > 8) {
        return Some(one_each);
    }
    let characters = tokens(text).flatten().map(|&character| mark::of_character(character));
    let marks: Wiped = characters.collect();
    let letters = mark::count(&marks, mark::is_letter);
    let is_row = if letters == 0 {
        // A lone sign, as in `17 +`, makes a short line a remark.
        marks.len() > 5 || !marks.contains(&BAD)
    } else {
        let lengths = || tokens(text).map(<[u8]>::len);
        let group = lengths().next_back();
        let even = lengths().skip(1).all(|length| Some(length) == group);
        let labelled_or_even = [Some(1), group].contains(&lengths().next());
        // Short ones are names such as `E6002`; in a filled row of letters, few repeat.
        let is_name = marks.len() <= 6
            && text.first().is_some_and(u8::is_ascii_alphabetic)
            && !marks.iter().all(|&mark| decoder.could_be_cell(mark, marks.len()));
        let is_prose = letters == marks.len() && letters <= LONGEST_ROW && repeats(&marks) > 1;
        let is_hash = marks.len() > LONGEST_ROW
            && (lengths().count() < SHORTEST_ROW
                || marks.len() < LETTERS_FROM && 8 * letters > marks.len());
        let is_written_evenly =
            even && labelled_or_even && is_one_case(text) && !marks.contains(&BAD);
        is_written_evenly && !is_name && !is_prose && !is_hash
    };
    (is_row && is_row_like(&marks, decoder)).then_some(marks)
}

/// Whether the line reads like `c1,c2,c3,c4`.
fn are_column_names(text: &[u8]) -> bool {
    let letter = tokens(text).next_back().and_then(<[u8]>::first);
    let is_name = |token: &[u8]| {
        token.len() > 1 && token.first() == letter && token[1..].iter().all(u8::is_ascii_digit)
    };
    letter.is_some_and(|letter| mark::is_letter(letter.to_ascii_uppercase()))
        && tokens(text).filter(|token| is_name(token)).count() >= SHORTEST_ROW
}

fn repeats(marks: &[u8]) -> usize {
    (0..marks.len()).filter(|&index| marks[..index].contains(&marks[index])).count()
}

fn is_word(token: &[u8]) -> bool {
    let is_letter = |byte: u8| mark::is_letter(byte.to_ascii_uppercase()) || !byte.is_ascii();
    token.len() >= 2
        && token.iter().all(|&byte| is_letter(byte) || byte.is_ascii_alphabetic())
        && token.iter().any(|&byte| is_letter(byte))
}

/// Drops the words before and after a grid that is written on one line with separators.
fn without_outer_words(text: &[u8]) -> &[u8] {
    let pieces = text.chunk_by(|a, b| is_space(a) == is_space(b));
    let (mut start, mut end, mut at) = (0, text.len(), 0);
    for piece in pieces {
        // A word in the first or last fifth belongs to a label; its separator goes with it.
        if is_word(piece) && 5 * at <= text.len() {
            start = text.len().min(at + piece.len() + 1);
        } else if is_word(piece) && 5 * (at + piece.len()) >= 4 * text.len() {
            end = end.min(at.saturating_sub(1));
        }
        at += piece.len();
    }
    let inner = text.get(start..end).unwrap_or_default();
    // What is left of a label such as `Puzzle 12:`.
    let colon = inner.iter().take(8).position(|&byte| byte == b':');
    colon.map_or(inner, |colon| &inner[colon + 1..])
}

/// Whether the line starts like `2024-01-15`, `15.01.2024` or `12:30:00`, and is no longer than both.
fn is_date_or_time(text: &[u8]) -> bool {
    let first = text.split(|&byte| byte == b' ' || byte == b'T').next().unwrap_or_default();
    let is_shaped = |&separator: &u8| {
        let mut lengths = first.split(|&byte| byte == separator).map(<[u8]>::len);
        let shape = [lengths.next(), lengths.next(), lengths.next(), lengths.next()];
        let only_digits = first.iter().all(|&byte| byte == separator || byte.is_ascii_digit());
        only_digits
            && match shape {
                [Some(4), Some(2), Some(2), None] | [Some(2), Some(2), Some(4), None] => true,
                [Some(1..=2), Some(1..=2), Some(2 | 4), None] => b"/:".contains(&separator),
                _ => false,
            }
    };
    text.len() <= LONGEST_ROW && b"-./:".iter().any(is_shaped)
}
