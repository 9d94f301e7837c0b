//! Proof files named on the command line.

use std::fmt;
use std::iter;
use std::path::Path;
use std::sync::Arc;

use zk_sudoku_proof::ProofReader;

use crate::source::{self, Gauge};
use crate::status::Failure;

/// Where a proof starts. A fault of the whole file has no line.
#[derive(Clone)]
pub struct Place {
    pub file: Arc<str>,
    pub line: Option<usize>,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.file)?;
        self.line.map_or(Ok(()), |line| write!(f, ":{line}"))
    }
}

/// A proof's text, not yet parsed, since that is worth doing on all threads.
/// A failure already names its place.
pub type Text = (Place, Result<Vec<u8>, Failure>);

/// At least one item: a file with no proof in it is a failure.
pub fn texts(path: &Path, gauge: &Gauge) -> Box<dyn Iterator<Item = Text>> {
    let name = source::name(path);
    let input = source::open(path, gauge);
    // What names no file may be a grid typed in the wrong place.
    let shown = if input.is_ok() { &name } else { crate::report::unless_digits(&name) };
    let whole_file = Place { file: shown.into(), line: None };
    let mut reader = match input {
        Ok(input) => ProofReader::new(input).peekable(),
        Err(failure) => return Box::new(iter::once((whole_file, Err(failure)))),
    };
    if reader.peek().is_none() {
        let failure = Failure::trouble("there is no proof in it").at(&whole_file);
        return Box::new(iter::once((whole_file, Err(failure))));
    }
    Box::new(reader.map(move |(line, text)| {
        let place = Place { file: whole_file.file.clone(), line: Some(line) };
        let text = text.map_err(|error| Failure::trouble(error).at(&place));
        (place, text)
    }))
}
