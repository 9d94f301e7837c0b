//! A classic puzzle as a variant, so that it can be drawn as one.

use super::model::Variant;
use super::notes::Notes;
use crate::{Puzzle, Unit};

/// The variant with these givens, the classic boxes and no other rule.
impl From<&Puzzle> for Variant {
    fn from(puzzle: &Puzzle) -> Variant {
        let size = puzzle.size();
        let regions =
            (0..size.side()).map(|number| Unit::Box(number).cells(size).collect()).collect();
        Variant { givens: puzzle.clone(), regions, rules: Vec::new(), notes: Notes::default() }
    }
}
