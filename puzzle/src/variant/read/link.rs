//! Finding a puzzle link in a text.

use percent_encoding::percent_decode_str;
use zeroize::Zeroizing;

use super::unpack::unpack;
use crate::variant::error::VariantError;

/// How lz-string packs the `{` that every JSON object starts with.
const DATA_START: &str = "N4";
const SMALLEST_GRID: usize = 16;
const MAX_COPIES: usize = 8;
const SITES: [&str; 5] =
    ["f-puzzles.", "sudokupad.", "crackingthecryptic.", "sudokumaker.", "tinyurl."];

pub(super) fn is_in(text: &str) -> bool {
    find_data(&content(text)) != Err(VariantError::NotAVariant)
}

/// The JSON in the text's one link, which may be written again, as Markdown and mail do.
pub(super) fn json(text: &str) -> Result<Zeroizing<String>, VariantError> {
    let text = content(text);
    let (mut rest, mut first) = (&text[..], None);
    for _ in 0..MAX_COPIES {
        let (before, data) = rest.split_at(find_data(rest)?);
        let (json, after) = unpack(data)?;
        rest = after.trim_start();
        if *first.get_or_insert_with(|| json.clone()) != json || holds_grid(before) {
            break;
        } else if find_data(rest) == Err(VariantError::NotAVariant) {
            return if holds_grid(rest) { Err(VariantError::NotAlone) } else { Ok(json) };
        }
    }
    Err(VariantError::NotAlone)
}

/// The lines that are no comments, without mail's `>` and without percent-encoding. A mail
/// filter that wraps a link encodes it a second time.
fn content(text: &str) -> Zeroizing<String> {
    let lines = text.split(['\n', '\r']).map(|line| line.trim().trim_start_matches(['>', ' ']));
    let lines = Vec::from_iter(lines.filter(|line| !line.starts_with('#')));
    let decoded = |text: Zeroizing<String>| {
        Zeroizing::new(percent_decode_str(&text).decode_utf8_lossy().trim().to_owned())
    };
    decoded(decoded(Zeroizing::new(lines.join("\n"))))
}

/// Where the first link's data starts.
fn find_data(text: &str) -> Result<usize, VariantError> {
    for (at, _) in text.match_indices(DATA_START) {
        let follows = |prefixes: &[&str]| prefixes.iter().any(|word| text[..at].ends_with(word));
        if follows(&["load=", "fpuzzles", "fpuz"]) || at == 0 && text.starts_with("N4Ig") {
            return Ok(at);
        } else if follows(&["/scl", "=scl", "/ctc", "=ctc"]) {
            return Err(VariantError::DrawingsOnly);
        } else if follows(&["sudokumaker.app/?puzzle="]) {
            return Err(VariantError::SudokuMaker);
        }
    }
    // A classic puzzle may stand beside a link to its source, or in a link as plain digits.
    let is_cell = |c: char| matches!(c, '.' | '0'..='9' | 'A'..='P');
    let has_cells = text.split(|c| !is_cell(c)).any(|run| run.len() >= SMALLEST_GRID);
    let alone = !text.contains(|c: char| c.is_whitespace() || ",;|\"".contains(c));
    let site = text.split_once("://").map_or(text, |(_, rest)| rest).split('/').next();
    match site.filter(|site| alone && SITES.iter().any(|name| site.contains(name))) {
        Some(_) if text.contains("load=") => Err(VariantError::DamagedLink),
        Some(_) if !has_cells => Err(VariantError::ShortLink),
        _ => Err(VariantError::NotAVariant),
    }
}

/// Whether the lines that are no prose have enough cells for the smallest grid.
fn holds_grid(text: &str) -> bool {
    let rows = text.lines().filter(|line| !line.contains(char::is_lowercase));
    rows.flat_map(str::chars).filter(|symbol| matches!(symbol, '0'..='9' | '.')).count()
        >= SMALLEST_GRID
}
