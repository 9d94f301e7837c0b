//! The one interface to both engines.

use super::bands::BandSearch;
use super::domains::Domains;
use super::learning::LearningSearch;
use crate::{Puzzle, Size, Solution};

/// A budget of work that runs out at the same point on every machine.
///
/// A step is about one visit to a literal or a clause, some 10 ns.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Steps(pub(crate) u64);

impl Steps {
    pub(crate) fn unlimited() -> Steps {
        Steps(u64::MAX)
    }

    pub(crate) fn spend(&mut self, steps: u64) {
        self.0 = self.0.saturating_sub(steps);
    }

    pub(crate) fn are_spent(self) -> bool {
        self.0 == 0
    }
}

/// Where a search stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Found,
    Exhausted,
    OutOfSteps,
}

/// A resumable walk through a puzzle's solutions.
pub(crate) enum Search {
    Bands(BandSearch),
    Learning(Box<LearningSearch>),
}

impl Search {
    pub(crate) fn new(puzzle: &Puzzle) -> Search {
        if puzzle.size() == Size::CLASSIC {
            Search::Bands(BandSearch::new(puzzle.cells()))
        } else {
            Search::Learning(Box::new(LearningSearch::new(&Domains::of(puzzle))))
        }
    }

    /// Goes on to the next solution.
    pub(crate) fn advance(&mut self, steps: &mut Steps) -> Outcome {
        match self {
            Search::Bands(search) => search.advance(steps),
            Search::Learning(search) => search.advance(steps),
        }
    }

    /// The solution at which [`Search::advance`] has just stopped.
    pub(crate) fn solution(&self) -> Solution {
        let digits = match self {
            Search::Bands(search) => search.digits(),
            Search::Learning(search) => search.digits(),
        };
        Solution::new(digits).expect("a search stops only at a full grid")
    }
}
