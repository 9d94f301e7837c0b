//! The grid, with its row and column numbers.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use zk_sudoku_puzzle::Size;
use zk_sudoku_puzzle::game::{CellView, symbol_of};

use super::Theme;
use super::shape::{Border, Shape, Watermark};
use crate::commands::play::app::App;

/// The room for row numbers.
pub const GUTTER: u16 = 3;

/// Draws as much of the grid as `area` holds, around the cell in focus.
pub fn draw(screen: &mut Buffer, area: Rect, app: &App, shape: Shape, theme: Theme) {
    let whole = paint(app, shape, theme);
    let window = Rect::new(area.x + GUTTER, area.y + 1, area.width - GUTTER, area.height - 1);
    let left = shape.across.scroll(app.focus.column, window.width);
    let top = shape.down.scroll(app.focus.row, window.height);
    for at in window.positions() {
        if let Some(cell) = whole.cell((at.x - window.x + left, at.y - window.y + top)) {
            screen[at] = cell.clone();
        }
    }

    let style = |is_selected| if is_selected { theme.accent() } else { theme.faint() };
    for number in 0..app.game.size().side() {
        let label = format!("{:>2}", number + 1);
        if let Some(y) = shape.down.middle(number).checked_sub(top).filter(|&y| y < window.height) {
            screen.set_string(area.x, window.y + y, &label, style(number == app.cursor.row));
        }
        let x = shape.across.middle(number).checked_sub(left).filter(|&x| x < window.width);
        if let Some(x) = x {
            screen.set_string(window.x + x - 1, area.y, &label, style(number == app.cursor.column));
        }
    }

    let arrows = [
        (top > 0, window.x - 1, window.y, "▲"),
        (top + window.height < whole.area.height, window.x - 1, window.bottom() - 1, "▼"),
        (left > 0, area.x, area.y, "◀"),
        (left + window.width < whole.area.width, area.x + 1, area.y, "▶"),
    ];
    for (_, x, y, arrow) in arrows.into_iter().filter(|&(is_cut, ..)| is_cut) {
        screen.set_string(x, y, arrow, theme.accent());
    }
}

fn paint(app: &App, shape: Shape, theme: Theme) -> Buffer {
    let mut buffer = Buffer::empty(Rect::new(0, 0, shape.across.length(), shape.down.length()));
    let (verticals, horizontals) = (shape.across.borders(), shape.down.borders());
    for at in buffer.area.positions() {
        let borders = (horizontals[usize::from(at.y)], verticals[usize::from(at.x)]);
        let is_heavy = |border: Option<Border>| border.is_some_and(|border| border != Border::Cell);
        let is_bright = is_heavy(borders.0) || is_heavy(borders.1);
        let style = if is_bright { Style::new() } else { theme.faint() };
        buffer[at].set_char(line_piece(borders.0, borders.1)).set_style(style);
    }
    for view in app.game.cells() {
        let (x, y) = (shape.across.start(view.cell.column), shape.down.start(view.cell.row));
        let area = Rect::new(x, y, shape.across.cell_length, shape.down.cell_length);
        let style = theme.cell(&view, view.cell == app.cursor);
        for at in area.positions() {
            buffer[at].set_char(theme.filler(&view)).set_style(Style::reset().patch(style));
        }
        paint_content(&mut buffer, area, &view, shape.watermark, app.game.size());
    }
    buffer
}

fn paint_content(
    buffer: &mut Buffer,
    area: Rect,
    view: &CellView,
    watermark: Watermark,
    size: Size,
) {
    let mut put = |x: u16, y: u16, symbol| _ = buffer[(area.x + x, area.y + y)].set_char(symbol);
    let (centre, middle) = (area.width / 2, area.height / 2);
    if let Some(digit) = view.digit {
        put(centre, middle, symbol_of(digit));
        if view.is_conflicting {
            put(centre + 1, middle, '!');
        }
        if view.is_wrong {
            put(centre - 1, middle, '×');
        }
        return;
    }
    match watermark {
        Watermark::None => put(centre, middle, '·'),
        Watermark::Placed => {
            let (rows, columns) = (size.box_rows() as u16, size.box_columns() as u16);
            // Two rows in three lines, and two columns in seven, go to the corners.
            let line_step = (area.height - 1) / (rows - 1);
            let column_step = (area.width - 3) / (columns - 1);
            for &digit in &view.candidates {
                let place = u16::from(digit) - 1;
                put(1 + place % columns * column_step, place / columns * line_step, small(digit));
            }
        }
        Watermark::Listed => {
            let count = view.candidates.len() as u16;
            let first = area.width.saturating_sub(count) / 2;
            (first..area.width).zip(&view.candidates).for_each(|(x, &d)| put(x, 0, small(d)));
            if count > area.width {
                put(area.width - 1, 0, '…');
            }
        }
    }
}

/// A candidate is smaller than an entry, so that it is told apart even without colour.
fn small(digit: u8) -> char {
    let subscript = "₀₁₂₃₄₅₆₇₈₉".chars().nth(usize::from(digit));
    subscript.unwrap_or_else(|| symbol_of(digit).to_ascii_lowercase())
}

fn line_piece(horizontal: Option<Border>, vertical: Option<Border>) -> char {
    // In the order of `Border`, with no line last.
    const PIECES: [[char; 5]; 5] = [
        ['┏', '┳', '┯', '┓', '━'],
        ['┣', '╋', '┿', '┫', '━'],
        ['┠', '╂', '┼', '┨', '─'],
        ['┗', '┻', '┷', '┛', '━'],
        ['┃', '┃', '│', '┃', ' '],
    ];
    let index = |border: Option<Border>| border.map_or(4, |border| border as usize);
    PIECES[index(horizontal)][index(vertical)]
}
