//! Reading an f-puzzles link or its JSON.

mod board;
mod entries;
mod json;
mod link;
mod unpack;

use std::str::FromStr;

use zeroize::Zeroizing;

use super::error::{MAX_BYTES, VariantError};
use super::model::Variant;

/// Whether a text, or its start, is meant as a variant, so that parsing it gives the variant or
/// the reason against it.
///
/// That is f-puzzles' JSON, a link with a puzzle in it on a line that is no `#` comment, or a
/// short link that stands alone.
pub fn detect(text: &str) -> bool {
    let text = unwrapped(text);
    if is_json(text) {
        let dense: Zeroizing<String> = Zeroizing::new(text.split_whitespace().collect());
        dense.contains(r#""grid":[[{"#)
    } else {
        link::is_in(text)
    }
}

/// Reads one link or one JSON object, of at most [`MAX_BYTES`]. A link may stand in prose, and be
/// wrapped over lines.
impl FromStr for Variant {
    type Err = VariantError;

    fn from_str(text: &str) -> Result<Variant, VariantError> {
        if text.len() > MAX_BYTES {
            return Err(VariantError::TooLong);
        }
        let text = unwrapped(text);
        if is_json(text) {
            board::read(&json::parse(text)?)
        } else {
            // A link can be damaged and still unpack.
            board::read(&json::parse(&link::json(text)?).map_err(|error| match error {
                VariantError::Json(..) => VariantError::DamagedLink,
                other => other,
            })?)
        }
    }
}

/// Without a byte-order mark or a Markdown fence. Every line keeps its number.
fn unwrapped(text: &str) -> &str {
    let text = text.trim_start_matches('\u{feff}').trim_end();
    match text.strip_prefix("```") {
        Some(fenced) => fenced.trim_start_matches("json").trim_end_matches('`'),
        None => text,
    }
}

/// JSON has no comments, and the parser says so best.
fn is_json(text: &str) -> bool {
    let first =
        text.lines().map(str::trim).find(|line| !line.is_empty() && !line.starts_with("//"));
    first.is_some_and(|line| line.starts_with('{'))
}
