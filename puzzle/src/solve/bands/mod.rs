//! Depth-first search at size 9.

mod board;

use zeroize::Zeroize;

use super::learning::LearningSearch;
use super::{Outcome, Steps};
use board::{Board, Settled};

/// Boards visited without a solution before the search counts as stalled. The hardest known
/// puzzles stay below it; a sparse grid with a buried contradiction takes millions.
const STALL: u32 = 4096;

/// What visiting a board costs, in [`Steps`].
const STEPS_PER_BOARD: u64 = 40;

/// Every pending board but the first comes from a guess that fills another cell.
const MOST_PENDING: usize = 82;

pub(crate) struct BandSearch {
    /// Disjoint parts of the search space, of which the first `pending` are still to be searched.
    /// It never shrinks or moves, so that dropping can wipe all that was written.
    boards: Vec<Board>,
    pending: usize,
    /// The first `vetted` pending boards are known to hold a solution.
    vetted: usize,
}

impl BandSearch {
    pub(super) fn new(cells: &[u8]) -> BandSearch {
        let mut boards = Vec::with_capacity(MOST_PENDING);
        boards.push(Board::new(cells));
        BandSearch { boards, pending: 1, vetted: 0 }
    }

    /// Rules out a candidate before the search begins.
    pub(super) fn exclude(&mut self, index: usize, digit: u8) {
        self.boards[0].exclude(index, usize::from(digit) - 1);
    }

    pub(super) fn advance(&mut self, steps: &mut Steps) -> Outcome {
        let mut fruitless = 0;
        while let Some(top) = self.pending.checked_sub(1) {
            if steps.are_spent() {
                return Outcome::OutOfSteps;
            }
            if fruitless == STALL {
                self.drop_barren_boards(steps);
                fruitless = 0;
                continue;
            }
            fruitless += 1;
            steps.spend(STEPS_PER_BOARD);
            self.vetted = self.vetted.min(top);
            match self.boards[top].settle() {
                Settled::Contradiction => self.pending = top,
                Settled::Solved => {
                    self.pending = top;
                    return Outcome::Found;
                }
                Settled::Open => {
                    let guess = self.boards[top].split();
                    match self.boards.get_mut(self.pending) {
                        Some(slot) => *slot = guess,
                        None => self.boards.push(guess),
                    }
                    self.pending += 1;
                }
            }
        }
        Outcome::Exhausted
    }

    /// Asks the learning engine which pending boards hold no solution. The order of the
    /// solutions stays as it was.
    fn drop_barren_boards(&mut self, steps: &mut Steps) {
        let mut kept = self.vetted;
        for index in self.vetted..self.pending {
            let mut search = LearningSearch::new(&self.boards[index].domains());
            if search.advance(steps) != Outcome::Exhausted {
                self.boards.swap(kept, index);
                kept += 1;
            }
        }
        (self.pending, self.vetted) = (kept, kept);
    }

    pub(super) fn digits(&self) -> Vec<u8> {
        self.boards[self.pending].digits()
    }
}

impl Drop for BandSearch {
    fn drop(&mut self) {
        self.boards.iter_mut().zeroize();
    }
}
