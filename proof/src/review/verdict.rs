//! What the review says of one proof, or of an input that holds none.

use std::fmt;
use std::sync::Arc;

use crate::{FileError, Proof, Rejection, Size};

/// Where a proof starts. It is displayed as `input:line`, not yet [escaped](crate::escape).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Location {
    /// The input's name.
    pub input: Arc<str>,
    /// The line, counting from 1. A fault of the whole input has none.
    pub line: Option<usize>,
}

/// The released name of [`Location`].
pub type Place = Location;

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.input)?;
        self.line.map_or(Ok(()), |line| write!(f, ":{line}"))
    }
}

/// The finding on one proof, or on an input that holds none.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Verdict {
    /// Where it is.
    pub place: Location,
    /// `Ok` only if the proof holds and is what was expected.
    pub result: Result<(), Fault>,
    /// The proof, if it could be read. Unless it is valid, its statement is only a claim.
    pub proof: Option<Proof>,
    /// The expected puzzle that it names, counting from 0 in the order that they were added.
    pub puzzle: Option<usize>,
    /// Whether no key was given, or the proof was checked with a key that is a built-in one.
    pub builtin_key: bool,
    /// For a valid proof, an earlier valid one of the same puzzle and context.
    pub repeat_of: Option<Location>,
    /// Who posted it and when, as far as the input tells. It is for people to read, and decides
    /// nothing. [Escape](crate::escape) it before showing it.
    pub posted: Option<String>,
}

impl Verdict {
    /// It is not valid until a pairing check says so.
    pub(super) fn new(place: Location, posted: Option<String>) -> Verdict {
        let result = Err(Fault::Rejected(Rejection::Invalid));
        Verdict {
            place,
            result,
            proof: None,
            puzzle: None,
            builtin_key: false,
            repeat_of: None,
            posted,
        }
    }

    /// Whether this is about a proof, even a damaged one, and not about a whole input.
    pub fn is_proof(&self) -> bool {
        self.place.line.is_some()
    }
}

/// Why a verdict is not "valid". Where the remedy is a flag or a button, the caller adds it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// The input could not be opened. This is the text of the caller's own error.
    #[error("{0}")]
    Unopened(String),
    /// The proof is damaged, or the input holds none.
    #[error(transparent)]
    Unreadable(#[from] FileError),
    /// The proof fails, and its context has a character that stands for one that was lost.
    #[error(
        "the context lost a letter when the text was saved in another encoding than UTF-8; ask \
         for the file itself, or for the entry code"
    )]
    LostLetters,
    /// The proof is bare, and not exactly one puzzle is expected.
    #[error("a bare proof.json does not say what it proves")]
    Bare,
    /// No key was given, and this size has no built-in one.
    #[error("there is no built-in key for {0}")]
    NoKey(Size),
    /// No key was given, and the proof is of a variant.
    #[error("a variant has keys of its own, and none is built in")]
    NoVariantKey,
    /// The proof is of none of the expected puzzles.
    #[error("the proof is for another puzzle than expected")]
    OtherPuzzle,
    /// The proof was not made in the expected context.
    #[error("the proof is for another context than expected")]
    OtherContext,
    /// A bare proof came with `publicSignals` that are not the expected statement's.
    #[error("the proof's publicSignals are for another puzzle or context than expected")]
    OtherSignals,
    /// The key does not accept the proof.
    #[error(transparent)]
    Rejected(Rejection),
}

impl Fault {
    /// Whether the answer is no. Otherwise the proof could not be checked, and may be true.
    pub fn is_rejection(&self) -> bool {
        use Fault::{OtherContext, OtherPuzzle, OtherSignals, Rejected};
        matches!(self, OtherPuzzle | OtherContext | OtherSignals | Rejected(_))
    }
}
