//! One game, and the actions that the page asks of it.

use serde::Deserialize;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen::prelude::wasm_bindgen;
use zk_sudoku_puzzle::game::{Game, Hint, Refusal, Verdict, digit_of};
use zk_sudoku_puzzle::{Cell, Difficulty, Generator, Request, Shortfall, Size};

use crate::rules::{Rules, Source, grid_of};
use crate::snapshot::{Remark, Snapshot, Tone};
use crate::{message, open, to_json};

/// A game, and what is to be said of the last thing that happened to it.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
pub struct Play {
    game: Game,
    rules: Rules,
    remark: Remark,
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
enum Action {
    Enter { index: usize, symbol: char },
    Erase { index: usize },
    Fill { text: String },
    Resume { text: String },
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
        let (game, note) = open::game(bytes, open::options(side, alphabet))?;
        Play::begin(game, Rules::Casual, note)
    }

    /// Opens a `ContestPuzzle`'s source.
    pub fn compete(source: &str) -> Result<Play, String> {
        let (game, rules) = serde_json::from_str::<Source>(source).map_err(message)?.begin()?;
        Play::begin(game, rules, "")
    }

    /// Opens the puzzle of a snapshot's `link`.
    pub fn follow(link: &str) -> Result<Play, String> {
        Play::begin(Game::new(open::from_link(link)?), Rules::Casual, "Opened the link's puzzle.")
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
        let changed = match action {
            Action::Enter { index, .. } => Some(self.game.size().cell(index)),
            _ => None,
        };
        let remark = match action {
            Action::Resume { text } => self.resume(&text)?,
            Action::Fill { text } => self.fill(&text).unwrap_or_else(problem),
            Action::Hint | Action::Check | Action::SolveStep | Action::SolveAll
                if !matches!(self.rules, Rules::Casual) =>
            {
                problem("a contest gives no help")
            }
            other => self.apply(other).unwrap_or_else(problem),
        };
        self.say(remark, changed);
        Ok(())
    }

    /// A `Snapshot`.
    pub fn snapshot(&self) -> String {
        to_json(&Snapshot::of(&self.game, &self.rules, &self.remark))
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
        Play::begin(made.into(), Rules::Casual, &text)
    }

    fn begin(game: Game, rules: Rules, text: &str) -> Result<Play, String> {
        // Its link and its proof would both publish a solution.
        if game.puzzle().is_complete() {
            return Err("this grid has no blank; open the puzzle, not its solution".into());
        }
        let mut play = Play { game, rules, remark: Remark::default() };
        play.say(Remark::new(Tone::Plain, text), None);
        Ok(play)
    }

    /// Takes over the entries and switches of a saved game of the same puzzle.
    fn resume(&mut self, saved: &str) -> Result<Remark, String> {
        let game = Game::resume(saved.as_bytes()).map_err(message)?;
        if game.puzzle() != self.game.puzzle() {
            return Err("the saved game is of another puzzle".into());
        }
        self.game = game;
        Ok(Remark::new(Tone::Plain, "Resumed your game."))
    }

    fn fill(&mut self, text: &str) -> Result<Remark, String> {
        let grid = open::answer(text, self.game.puzzle())?;
        self.game.enter_all(&grid).map_err(|refusal| {
            format!("nothing was filled in: {refusal}; check that the grid is this puzzle's")
        })?;
        Ok(Remark::new(Tone::Plain, "Filled in."))
    }

    /// The state of the grid goes before a remark of no weight.
    fn say(&mut self, remark: Remark, changed: Option<Cell>) {
        let grid = grid_of(&self.game);
        let breaches = self.rules.breaches(&grid);
        let is_changed = |cells: &[Cell]| changed.is_some_and(|cell| cells.contains(&cell));
        let (tone, text) = match (&remark.tone, breaches.first()) {
            (Tone::Problem, _) => (remark.tone, remark.text),
            (_, None) if grid.is_complete() => (Tone::Good, "Solved.".into()),
            (Tone::Plain, Some(first)) => {
                let text = if let Some(given) = self.rules.breaches(self.game.puzzle()).first() {
                    format!("the givens conflict: {}; check how they were copied", given.text)
                } else if grid.is_complete() {
                    format!("the grid is full, but a rule is broken: {}", first.text)
                } else {
                    breaches.iter().find(|it| is_changed(&it.cells)).unwrap_or(first).text.clone()
                };
                (Tone::Problem, text)
            }
            _ => (remark.tone, remark.text),
        };
        self.remark = Remark { tone, text, ..remark };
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
            Action::Dismiss | Action::Fill { .. } | Action::Resume { .. } => game.dismiss(),
            Action::Candidates { on } => game.set_shows_candidates(on),
            Action::Hints { on } => game.set_gives_hints(on),
        }
        Ok(remark)
    }
}

fn problem(why: impl std::fmt::Display) -> Remark {
    Remark::new(Tone::Problem, why)
}
