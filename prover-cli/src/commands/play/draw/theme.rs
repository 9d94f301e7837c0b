//! Colours, and what stands in for them under NO_COLOR.
//!
//! Each colour reads on a dark and on a light terminal, or comes with its own background.

use ratatui::style::{Color, Style};
use zk_sudoku_puzzle::game::CellView;

use crate::commands::play::app::Tone;

const BLUE: Color = Color::Indexed(33);
const GREEN: Color = Color::Indexed(35);
const GREY: Color = Color::Indexed(244);
const RED: Color = Color::Indexed(203);

const BLACK: Color = Color::Indexed(16);
const DARK_BLUE: Color = Color::Indexed(20);
const DARK_GREY: Color = Color::Indexed(239);
const DARK_RED: Color = Color::Indexed(160);
const WHITE: Color = Color::Indexed(231);

const GOLD: Color = Color::Indexed(220);
const PALE_BLUE: Color = Color::Indexed(153);
const PALE_RED: Color = Color::Indexed(217);
const PALE_YELLOW: Color = Color::Indexed(229);

#[derive(Clone, Copy)]
pub struct Theme {
    has_colour: bool,
}

impl Theme {
    pub fn new(has_colour: bool) -> Theme {
        Theme { has_colour }
    }

    fn either(self, colour: Color, without: Style) -> Style {
        if self.has_colour { Style::new().fg(colour) } else { without }
    }

    pub fn faint(self) -> Style {
        self.either(GREY, Style::new().dim())
    }

    /// A key's name, or a label that belongs to the selection.
    pub fn accent(self) -> Style {
        self.either(BLUE, Style::new()).bold()
    }

    pub fn tone(self, tone: Tone) -> Style {
        match tone {
            Tone::Plain => Style::new(),
            Tone::Good => self.either(GREEN, Style::new()),
            Tone::Bad => self.either(RED, Style::new().bold()),
        }
    }

    pub fn cell(self, view: &CellView, is_selected: bool) -> Style {
        let style = if view.is_given { Style::new().bold() } else { Style::new() };
        if !self.has_colour {
            // Shading alone would miss a cell that its candidates fill.
            let is_hinted = view.is_hint_cell || view.is_in_hint_unit;
            let style = if is_hinted { style.underlined() } else { style };
            return match view.digit {
                _ if is_selected => style.reversed(),
                None => style.dim(),
                Some(_) => style,
            };
        }
        let is_faulty = view.is_conflicting || view.is_wrong;
        let background = match view {
            _ if is_faulty && is_selected => return style.fg(DARK_RED).bg(PALE_RED),
            _ if is_faulty => return style.fg(WHITE).bg(DARK_RED),
            _ if is_selected => Some(PALE_BLUE),
            CellView { is_hint_cell: true, .. } => Some(GOLD),
            CellView { is_in_hint_unit: true, .. } => Some(PALE_YELLOW),
            _ => None,
        };
        let (on_terminal, on_pale) = match view.digit {
            Some(_) if view.is_given => (Color::Reset, BLACK),
            Some(_) => (BLUE, DARK_BLUE),
            None => (GREY, DARK_GREY),
        };
        background.map_or(style.fg(on_terminal), |pale| style.fg(on_pale).bg(pale))
    }

    /// What fills the free space of a cell. Without colour it shades a hint.
    pub fn filler(self, view: &CellView) -> char {
        match view {
            _ if self.has_colour => ' ',
            CellView { is_hint_cell: true, .. } => '▒',
            CellView { is_in_hint_unit: true, .. } => '░',
            _ => ' ',
        }
    }
}
