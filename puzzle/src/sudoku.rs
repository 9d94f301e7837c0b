//! A puzzle of either sort, so that nothing else has to ask which it is.

use std::borrow::Cow;

#[cfg(feature = "files")]
use crate::variant::Picture;
use crate::variant::{Broken, Variant};
use crate::{Puzzle, Size, Solution, WrongSolution};
#[cfg(feature = "solve")]
use crate::{Solved, solutions, solve, variant::TooHard};

/// A classic puzzle or a variant. To publish one, pass it through the [gate](crate::gate()).
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Sudoku {
    /// Givens, under the rules of rows, columns and boxes. One circuit serves all of a size.
    Classic(Puzzle),
    /// Givens, regions and typed rules. Each has a circuit of its own.
    Variant(Box<Variant>),
}

impl Sudoku {
    /// The grid's size.
    pub fn size(&self) -> Size {
        self.givens().size()
    }

    /// The givens, which are the whole puzzle only if it is a classic one.
    pub fn givens(&self) -> &Puzzle {
        match self {
            Sudoku::Classic(puzzle) => puzzle,
            Sudoku::Variant(variant) => variant.givens(),
        }
    }

    /// The variant, unless the puzzle is a classic one.
    pub fn variant(&self) -> Option<&Variant> {
        match self {
            Sudoku::Classic(_) => None,
            Sudoku::Variant(variant) => Some(variant),
        }
    }

    /// The same puzzle with only what its id covers: no title, text, drawings or answer.
    pub fn bare(&self) -> Sudoku {
        self.variant().map_or_else(|| self.clone(), |variant| variant.without_notes().into())
    }

    /// Whether `solution` keeps every given and every rule.
    pub fn check(&self, solution: &Solution) -> Result<(), WrongSolution> {
        self.variant().map_or_else(|| self.givens().check(solution), |it| it.check(solution))
    }

    /// The givens and rules that a partly filled grid already breaks: see [`Variant::broken`].
    pub fn broken(&self, grid: &Puzzle) -> Vec<Broken> {
        self.rules().broken(grid)
    }

    /// A classic puzzle has the rules of a variant with boxes and nothing more.
    fn rules(&self) -> Cow<'_, Variant> {
        self.variant().map_or_else(|| Cow::Owned(self.givens().into()), Cow::Borrowed)
    }
}

#[cfg(feature = "solve")]
impl Sudoku {
    /// Finds the first solution, and whether there is another. Only a variant can be too hard.
    pub fn solve(&self) -> Result<Solved, TooHard> {
        self.variant().map_or_else(|| Ok(solve(self.givens())), Variant::solve)
    }

    /// Every solution, once each. An error is the last item.
    pub fn solutions(&self) -> Box<dyn Iterator<Item = Result<Solution, TooHard>>> {
        match self {
            Sudoku::Classic(puzzle) => Box::new(solutions(puzzle).map(Ok)),
            Sudoku::Variant(variant) => Box::new(variant.solutions()),
        }
    }
}

#[cfg(feature = "files")]
impl Sudoku {
    /// The text that [`open`](crate::open) reads back as the same puzzle, with no final line end: a
    /// variant's text form, or a classic puzzle's line. It holds no answer, no rule text and no
    /// drawings, so the [gate](crate::gate()) is due first.
    pub fn to_text(&self) -> String {
        self.variant().map_or_else(|| self.givens().to_line(), Variant::to_text)
    }

    /// Draws `grid` in characters with this puzzle's boxes or regions, and no final line end.
    pub fn draw_text(&self, grid: &Puzzle) -> String {
        self.rules().draw_text(grid)
    }

    /// Draws the givens and the rules that are enforced.
    pub fn picture(&self) -> Picture {
        self.rules().picture()
    }
}

impl From<Puzzle> for Sudoku {
    fn from(puzzle: Puzzle) -> Sudoku {
        Sudoku::Classic(puzzle)
    }
}

impl From<Variant> for Sudoku {
    fn from(variant: Variant) -> Sudoku {
        Sudoku::Variant(Box::new(variant))
    }
}
