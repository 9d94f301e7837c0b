//! What a game is played under: which help is allowed, and which rules its grid must keep.

use serde::{Deserialize, Serialize};
use zk_sudoku_puzzle::game::Game;
use zk_sudoku_puzzle::variant::Variant;
use zk_sudoku_puzzle::{Cell, Puzzle};

use crate::message;

/// A contest's puzzle, as it goes from the worker that holds the contest to that of a game.
#[derive(Deserialize, Serialize)]
pub enum Source {
    Classic(String),
    Variant(Box<Variant>),
}

pub enum Rules {
    /// A classic puzzle, with every help.
    Casual,
    /// A classic puzzle, with no help that needs its solution.
    Contest,
    /// The game only holds the digits. Whatever it concludes from the classic rules is ignored.
    Variant(Box<Variant>),
}

/// A broken rule, in words that name no digit.
pub struct Breach {
    pub text: String,
    pub cells: Vec<Cell>,
}

impl Source {
    pub fn begin(self) -> Result<(Game, Rules), String> {
        Ok(match self {
            Source::Classic(line) => (Game::new(line.parse().map_err(message)?), Rules::Contest),
            Source::Variant(rules) => (Game::new(rules.givens().clone()), Rules::Variant(rules)),
        })
    }
}

impl Rules {
    pub fn breaches(&self, grid: &Puzzle) -> Vec<Breach> {
        if let Rules::Variant(variant) = self {
            let broken = variant.broken(grid).into_iter();
            return broken.map(|it| Breach { text: message(it.why), cells: it.cells }).collect();
        }
        let conflicts = grid.conflicts().into_iter();
        conflicts.map(|it| Breach { text: message(it), cells: vec![it.first, it.second] }).collect()
    }
}

/// The givens and the entries.
pub fn grid_of(game: &Game) -> Puzzle {
    let digits = game.cells().iter().map(|view| view.digit.unwrap_or(0)).collect();
    Puzzle::new(digits).expect("a game holds only digits of its size")
}
