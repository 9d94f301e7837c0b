//! A contest: what it shows, entering it, and its results.

use serde::Serialize;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen::prelude::wasm_bindgen;
use zk_sudoku_proof::contest::{self, ContestPuzzle, Name};
use zk_sudoku_proof::escape;
use zk_sudoku_puzzle::Solution;
use zk_sudoku_puzzle::game::Game;
use zk_sudoku_puzzle::variant::Variant;

use crate::key::proved;
use crate::rules::{Source, grid_of};
use crate::{Inputs, message, to_json};

/// A contest file that has passed its checks, but for those of its keys.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
pub struct Contest(contest::Contest);

#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
impl Contest {
    /// Reads a contest file.
    pub fn read(bytes: &[u8]) -> Result<Contest, String> {
        contest::Contest::read(bytes).map(Contest).map_err(message)
    }

    /// A `Contest`, without its handle.
    pub fn summary(&self) -> String {
        to_json(&Summary {
            id: self.0.id(),
            name: escape(self.0.name()).into(),
            puzzles: self.0.puzzles().iter().map(Shown::from).collect(),
        })
    }

    /// Checks one puzzle's key, so that a bad one is known before the puzzle is solved.
    pub fn check_key(&self, index: usize) -> Result<(), String> {
        self.0.key(index).map(drop).map_err(message)
    }

    /// A `Proved`, for the grid of a saved game.
    pub fn enter(&self, index: usize, saved_game: &str, name: &str) -> Result<String, String> {
        let name: Name = name.parse().map_err(message)?;
        let game = Game::resume(saved_game.as_bytes()).map_err(message)?;
        let solution = Solution::try_from(grid_of(&game)).map_err(message)?;
        Ok(proved(&self.0.enter(index, &solution, &name).map_err(message)?))
    }

    /// The `Results`.
    pub fn results(&self, entries: Inputs) -> Result<String, String> {
        let results = self.0.results(entries.readers()).map_err(message)?;
        let entrants = results.entrants.iter().map(|entrant| Entrant {
            name: escape(&entrant.name).into(),
            solved: &entrant.solved,
            flag: entrant.flag(),
        });
        Ok(to_json(&Results {
            entrants: entrants.collect(),
            uncounted: results.uncounted.iter().map(message).collect(),
            csv: results.to_csv(),
        }))
    }
}

#[derive(Serialize)]
struct Summary<'a> {
    id: &'a str,
    name: String,
    puzzles: Vec<Shown>,
}

#[derive(Serialize)]
struct Shown {
    title: String,
    source: String,
    rules: Vec<Rule>,
    picture: Option<Picture>,
}

#[derive(Serialize)]
struct Rule {
    name: String,
    meaning: String,
    places: Vec<String>,
}

#[derive(Serialize)]
struct Picture {
    svg: String,
    width: u32,
    height: u32,
    left: u32,
    top: u32,
    cell: u32,
}

#[derive(Serialize)]
struct Results<'a> {
    entrants: Vec<Entrant<'a>>,
    uncounted: Vec<String>,
    csv: String,
}

#[derive(Serialize)]
struct Entrant<'a> {
    name: String,
    solved: &'a [usize],
    flag: Option<String>,
}

impl From<&ContestPuzzle> for Shown {
    fn from(puzzle: &ContestPuzzle) -> Shown {
        let variant = puzzle.variant();
        let words = variant.into_iter().flat_map(Variant::rules_in_words);
        Shown {
            title: escape(puzzle.title()).into(),
            source: to_json(&match variant {
                Some(variant) => Source::Variant(Box::new(variant.clone())),
                None => Source::Classic(puzzle.givens().to_line()),
            }),
            rules: words
                .map(|it| Rule { name: it.name, meaning: it.meaning, places: it.places })
                .collect(),
            picture: variant.map(Variant::picture).map(|it| Picture {
                svg: it.svg,
                width: it.width,
                height: it.height,
                left: it.left,
                top: it.top,
                cell: it.cell,
            }),
        }
    }
}
