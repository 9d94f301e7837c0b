//! One game, and the actions that the page asks of it.

use serde::Deserialize;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen::prelude::wasm_bindgen;
use zk_sudoku_puzzle::game::{Game, Hint, Refusal, Verdict, digit_of, is_saved_game};
use zk_sudoku_puzzle::{Difficulty, Generator, Request, Shortfall, Size};

use crate::snapshot::{Remark, Snapshot, Tone};
use crate::{message, open, to_json};

/// A game, and what is to be said of the last thing that happened to it.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
pub struct Play {
    game: Game,
    remark: Remark,
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
enum Action {
    Enter { index: usize, symbol: char },
    Erase { index: usize },
    EraseAll,
    Undo,
    Redo,
    Hint,
    Check,
    SolveStep,
    SolveAll,
    Dismiss,
    Candidates { on: bool },
    Hints { on: bool },
}

#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
impl Play {
    /// Opens a saved game, or else the first puzzle of a file in any format.
    pub fn open(bytes: &[u8], side: usize, alphabet: &str) -> Result<Play, String> {
        if is_saved_game(bytes) {
            return Play::begin(Game::resume(bytes).map_err(message)?, "Resumed your game.");
        }
        let mut puzzles = open::puzzles(bytes, open::options(side, alphabet));
        let game = Game::new(puzzles.next().ok_or(open::NO_PUZZLE)??);
        let has_more = puzzles.next().is_some();
        Play::begin(game, if has_more { "Opened the first puzzle of several." } else { "" })
    }

    /// Opens the puzzle of a snapshot's `link`.
    pub fn follow(link: &str) -> Result<Play, String> {
        Play::begin(Game::new(open::from_link(link)?), "Opened the link's puzzle.")
    }

    /// Makes a puzzle, and tells `listener` how many givens are left as it goes.
    #[cfg(target_arch = "wasm32")]
    pub fn generate(
        side: usize,
        difficulty: &str,
        seed: u64,
        listener: &js_sys::Function,
    ) -> Result<Play, String> {
        Play::generate_with(side, difficulty, seed, |givens| {
            // Progress is only shown, so a listener that fails must not cost the puzzle.
            drop(listener.call1(&wasm_bindgen::JsValue::NULL, &givens.into()));
        })
    }

    /// Carries out an `Action`. One that the game refuses shows in the next snapshot.
    pub fn act(&mut self, action: &str) -> Result<(), String> {
        let action = serde_json::from_str(action).map_err(|_| "that is not a move of the game")?;
        self.remark =
            self.apply(action).unwrap_or_else(|refusal| Remark::new(Tone::Problem, refusal));
        Ok(())
    }

    /// A `Snapshot`.
    pub fn snapshot(&self) -> String {
        to_json(&Snapshot::of(&self.game, &self.remark))
    }
}

impl Play {
    /// Makes a puzzle, and calls `listener` with the number of givens left.
    pub fn generate_with(
        side: usize,
        difficulty: &str,
        seed: u64,
        mut listener: impl FnMut(usize),
    ) -> Result<Play, String> {
        let mut request = Request::new(Size::new(side).map_err(message)?);
        let wanted = Difficulty::ALL.iter().find(|level| level.name() == difficulty);
        let wanted = *wanted.ok_or("the difficulty must be easy, medium, hard or expert")?;
        request.difficulty = Some(wanted);
        let generator = Generator::new(request, seed).map_err(message)?;
        let made = generator.generate(0, |progress| listener(progress.givens));
        let mut text = format!("A new {wanted} puzzle.");
        for shortfall in &made.shortfalls {
            if let Shortfall::Difficulty { reached, .. } = shortfall {
                text = format!("No {wanted} puzzle turned up at this size; this one is {reached}.");
            }
        }
        Play::begin(made.into(), &text)
    }

    fn begin(game: Game, text: &str) -> Result<Play, String> {
        // Its link and its proof would both publish a solution.
        if game.puzzle().is_complete() {
            return Err("this grid has no blank; open the puzzle, not its solution".into());
        }
        Ok(Play { game, remark: Remark::new(Tone::Plain, text) })
    }

    fn apply(&mut self, action: Action) -> Result<Remark, Refusal> {
        let (game, mut remark) = (&mut self.game, Remark::default());
        let size = game.size();
        let tell = |hint: &Hint| Remark {
            // While a hint shows only where to look, moving the selection would mislead.
            focus: hint.cells().first().map(|&cell| size.index(cell)),
            reveal: Some(size.index(hint.focus())),
            ..Remark::new(Tone::Hint, hint.text().as_str())
        };
        match action {
            Action::Enter { index, symbol } => {
                let digit = digit_of(symbol, size).ok_or(Refusal::NotADigit(size))?;
                game.enter(size.cell(index), digit)?;
            }
            Action::Erase { index } => game.erase(size.cell(index))?,
            Action::EraseAll => game.erase_all(),
            Action::Undo => remark.focus = Some(size.index(game.undo()?)),
            Action::Redo => remark.focus = Some(size.index(game.redo()?)),
            Action::Hint => remark = tell(game.hint()?),
            Action::SolveStep => remark = tell(game.solve_step()?),
            Action::SolveAll => game.solve_all()?,
            Action::Check => {
                let verdict = game.check();
                let is_fine = matches!(verdict, Verdict::Solved | Verdict::OnTrack);
                remark = Remark::new(if is_fine { Tone::Good } else { Tone::Problem }, verdict);
            }
            Action::Dismiss => game.dismiss(),
            Action::Candidates { on } => game.set_shows_candidates(on),
            Action::Hints { on } => game.set_gives_hints(on),
        }
        Ok(remark)
    }
}
