//! The `data` attributes of OpenSudoku's XML.

use super::alphabet::Decoder;
use super::error::ReadErrorKind;
use super::found::Found;
use super::mark;
use super::role::Role;
use super::wiped::Wiped;

pub(super) fn find(text: &[u8], needle: &[u8]) -> Option<usize> {
    text.windows(needle.len()).position(|window| window == needle)
}

/// The games in a stretch of XML.
pub(super) fn games(text: &[u8], line: usize, decoder: &mut Decoder) -> Vec<Found> {
    let tags = text.split(|&byte| byte == b'<').filter(|tag| tag.starts_with(b"game "));
    let game = |tag: &[u8]| {
        let found = match data(tag) {
            Some(data) => decoder.grid(line, &givens(data)),
            None if tag.contains(&b'>') => Found::fault(line, ReadErrorKind::NotAGrid),
            // The tag goes on, and its data is read with a later line.
            None => return None,
        };
        Some(found.named(Role::Puzzle))
    };
    tags.filter_map(game).collect()
}

fn data(tag: &[u8]) -> Option<&[u8]> {
    let after_name = &tag[find(tag, b" data")? + b" data".len()..];
    let (quote, value) =
        after_name.trim_ascii_start().strip_prefix(b"=")?.trim_ascii_start().split_first()?;
    value.split(|byte| byte == quote).next()
}

/// A saved game starts with its version, and then gives each cell as `value|notes|editable|`.
fn givens(data: &[u8]) -> Wiped {
    let cells = data.strip_prefix(b"version").and_then(|rest| {
        let line_end = find(rest, b"&#10;").or_else(|| find(rest, b"&#xA;"))?;
        Some(&rest[line_end + b"&#10;".len()..])
    });
    let Some(cells) = cells else {
        return data.iter().map(|&character| mark::of_character(character)).collect();
    };
    let mut fields = cells.split(|&byte| byte == b'|');
    std::iter::from_fn(|| {
        let (value, _notes, editable) = (fields.next()?, fields.next()?, fields.next()?);
        Some(match editable {
            b"0" => mark::of_field(value),
            b"1" => 0,
            _ => mark::BAD,
        })
    })
    .collect()
}
