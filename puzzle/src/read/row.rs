//! Splitting a line into cells, and telling a row from a rule or a title.

use super::alphabet::Decoder;
use super::mark::{self, BAD, EMPTY};
use super::one_line::{LONGEST_ROW, is_one_case, without_comment};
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
    /// Within `|` on both sides.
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
    if text.trim_ascii().is_empty() {
        return Line::Blank;
    }
    // A comment may not eat a cell such as a spreadsheet's `#N/A`, nor start a title's number.
    let uncommented = without_comment(text);
    let commented = uncommented.last().is_some_and(u8::is_ascii_whitespace);
    let text = if commented { uncommented.trim_ascii_end() } else { text };
    let cells = split(text, decoder);
    if !text.iter().any(u8::is_ascii_alphanumeric) {
        return match cells {
            Some((marks, style)) if is_blank_row(&marks) => Line::Cells(marks, style),
            _ => Line::Rule,
        };
    }
    let among_words =
        || split(without_outer_words(text), decoder).filter(|(marks, _)| marks.len() > LONGEST_ROW);
    let cells = match cells {
        Some((marks, style)) if marks.len() <= LONGEST_ROW => Some((marks, style)),
        whole => among_words().or(whole),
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
    let text = match opening.strip_suffix(b",").unwrap_or(opening) {
        [b'[' | b'{' | b'(', inside @ .., b']' | b'}' | b')'] => inside,
        _ => text,
    };
    // With semicolons, a comma is a decimal point.
    b";\t,".iter().find_map(|&separator| {
        let marks = fields(text, separator)?;
        let is_box_gap = text.trim_ascii().split(|&byte| byte == separator).count() < SHORTEST_ROW;
        (separator != b'\t' || !is_box_gap || !marks.contains(&BAD)).then_some(marks)
    })
}

fn fields(text: &[u8], separator: u8) -> Option<Wiped> {
    let fields = || text.split(move |&byte| byte == separator);
    (fields().count() >= SHORTEST_ROW)
        .then(|| fields().map(|field| mark::of_field(unquoted(field))).collect())
}

fn unquoted(field: &[u8]) -> &[u8] {
    match field.trim_ascii() {
        [b'"', inside @ .., b'"'] | [b'\'', inside @ .., b'\''] => inside.trim_ascii(),
        // Markdown's bold type, often used for givens.
        [b'*', b'*', inside @ .., b'*', b'*'] if !inside.is_empty() => inside,
        bare => bare,
    }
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

fn tokens(text: &[u8]) -> impl Iterator<Item = &[u8]> + Clone {
    text.split(is_space).filter(|token| !token.is_empty())
}

/// Reads cells with spaces between them, or else groups of one-character cells.
fn spaced(text: &[u8], decoder: &Decoder) -> Option<Wiped> {
    if is_date_or_time(text) {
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
        let even = lengths().skip(1).all(|length| Some(length) == lengths().last());
        let labelled_or_even = lengths().next().is_some_and(|first| first == 1)
            || lengths().next() == lengths().last();
        // Short ones are names such as `E6002`; in a filled row of letters, few repeat.
        let is_name = marks.len() <= 6
            && text.first().is_some_and(u8::is_ascii_alphabetic)
            && !marks.iter().all(|&mark| decoder.could_be_cell(mark, marks.len()));
        let is_prose = letters == marks.len() && letters <= LONGEST_ROW && repeats(&marks) > 1;
        let is_hash = marks.len() > LONGEST_ROW && lengths().count() < SHORTEST_ROW;
        even && labelled_or_even && is_one_case(text) && !is_name && !is_prose && !is_hash
    };
    (is_row && is_row_like(&marks, decoder)).then_some(marks)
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
