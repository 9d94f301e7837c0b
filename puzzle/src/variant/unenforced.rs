//! Whether text and drawings, which cannot be enforced, may carry rules of their own.

use super::clauses::TooHard;
use super::model::Variant;
use crate::{Puzzle, Solved};

const CAUSE: &str = "the puzzle has rule text or drawings, which cannot be enforced";
const REMEDY: &str = "set each of its rules with f-puzzles' own constraints";

/// Why a variant's text or drawings may carry a rule that its typed rules lack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unenforced {
    /// The typed rules have no solution.
    #[error("{CAUSE}, and its typed rules have no solution; {REMEDY}")]
    NoSolution,
    /// The typed rules leave several solutions.
    #[error("{CAUSE}, and its typed rules alone leave several solutions; {REMEDY}")]
    SeveralSolutions,
    /// The typed rules leave one solution, and the file holds another.
    #[error("{CAUSE}, and its typed rules lead to another solution than the setter's; {REMEDY}")]
    OtherSolution,
    /// The solver could not tell.
    #[error(transparent)]
    TooHard(#[from] TooHard),
}

impl Variant {
    /// Whether the file has rule text or drawings.
    pub fn has_unenforced(&self) -> bool {
        !self.notes.text.is_empty() || !self.notes.drawings.is_empty()
    }

    /// The test to pass before a variant gets keys or a proof.
    ///
    /// Text and drawings are harmless only if the typed rules leave exactly one solution, the
    /// embedded one if there is one. A variant with neither passes without being solved.
    pub fn check_unenforced(&self) -> Result<(), Unenforced> {
        if self.has_unenforced() { self.solve_checked().map(drop) } else { Ok(()) }
    }

    /// [`Variant::solve`] and [`Variant::check_unenforced`] in one search.
    pub fn solve_checked(&self) -> Result<Solved, Unenforced> {
        let solved = self.solve()?;
        if self.has_unenforced() {
            self.pins_the_answer(&solved)?;
        }
        Ok(solved)
    }

    /// The givens, if they are the whole puzzle: there are boxes, no typed rule, and no text or
    /// drawings that may carry one.
    pub fn classic(&self) -> Option<&Puzzle> {
        let harmless =
            || !self.has_unenforced() || self.pins_the_answer(&crate::solve(&self.givens)).is_ok();
        (self.rules.is_empty() && self.has_boxes() && harmless()).then_some(&self.givens)
    }

    fn pins_the_answer(&self, solved: &Solved) -> Result<(), Unenforced> {
        let found = match solved {
            Solved::None => return Err(Unenforced::NoSolution),
            Solved::Several(_) => return Err(Unenforced::SeveralSolutions),
            Solved::Unique(solution) => solution.reveal().cells(),
        };
        let mut pairs =
            self.notes.answer.iter().flat_map(|answer| answer.cells().iter().zip(found));
        match pairs.all(|(&embedded, &digit)| embedded == 0 || embedded == digit) {
            true => Ok(()),
            false => Err(Unenforced::OtherSolution),
        }
    }
}
