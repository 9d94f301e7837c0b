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
    let text = trim(text);
    if text.starts_with('{') {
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
            Err(VariantError::TooLong)
        } else if trim(text).starts_with('{') {
            board::read(text.trim_start_matches('\u{feff}'))
        } else {
            // A link can be damaged and still unpack.
            board::read(&link::json(trim(text))?).map_err(|error| match error {
                VariantError::Json(..) => VariantError::DamagedLink,
                other => other,
            })
        }
    }
}

fn trim(text: &str) -> &str {
    text.trim_start_matches('\u{feff}').trim()
}
