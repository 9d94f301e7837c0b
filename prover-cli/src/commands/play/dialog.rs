//! The boxes that open over the grid.

use std::path::PathBuf;

use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use zeroize::Zeroizing;
use zk_sudoku_puzzle::{Difficulty, Size};

use super::files::Ready;

/// Room for a 25x25 puzzle, a path or a context.
const MAX_FIELD_BYTES: usize = 8192;

pub enum Dialog {
    Help { scroll: usize },
    New { size: Size, difficulty: Difficulty, is_on_size: bool },
    Prompt(Prompt),
    Confirm(Question),
}

pub enum Question {
    /// Unsaved progress stands in the way of this.
    Abandon(Next),
    SolveAll,
    Replace(Document, PathBuf),
}

/// What follows once the present game is saved or given up.
#[derive(Clone)]
pub enum Next {
    Leave,
    Begin(Box<Ready>),
}

#[derive(Clone)]
pub enum Document {
    Game(Option<Next>),
    Proof,
}

pub enum Purpose {
    Open,
    Name,
    Save(Document),
}

/// A question that is answered with a line of text.
pub struct Prompt {
    pub purpose: Purpose,
    pub text: Zeroizing<String>,
    /// The text is a suggestion, which typing replaces.
    pub is_suggestion: bool,
    /// Why the last answer would not do.
    pub problem: Option<String>,
}

impl Prompt {
    pub fn new(purpose: Purpose, suggestion: &str) -> Prompt {
        // It may be given a filled grid, and growing would leave a copy that is never wiped.
        let mut text = Zeroizing::new(String::with_capacity(MAX_FIELD_BYTES));
        text.push_str(suggestion);
        Prompt { purpose, text, is_suggestion: !suggestion.is_empty(), problem: None }
    }

    pub fn insert(&mut self, typed: &str) {
        if std::mem::take(&mut self.is_suggestion) {
            self.text.clear();
        }
        if self.text.len() + typed.len() > MAX_FIELD_BYTES {
            self.problem = Some(format!("This field holds at most {MAX_FIELD_BYTES} bytes."));
        } else {
            self.text.push_str(typed);
        }
    }

    pub fn edit(&mut self, key: KeyEvent) {
        match (key.code, is_chord(key)) {
            (KeyCode::Char('u'), true) => self.text.clear(),
            (KeyCode::Backspace, _) | (KeyCode::Char('h'), true) => _ = self.text.pop(),
            (KeyCode::Char(typed), false) => self.insert(typed.encode_utf8(&mut [0; 4])),
            (KeyCode::Right | KeyCode::End, _) => {}
            _ => return,
        }
        self.is_suggestion = false;
    }
}

/// Whether Ctrl or Alt is held. Both at once are AltGr, which types ordinary characters.
pub fn is_chord(key: KeyEvent) -> bool {
    key.modifiers.contains(KeyModifiers::CONTROL) != key.modifiers.contains(KeyModifiers::ALT)
}
