//! How large a cell is drawn, and so where each cell and line lies.

use ratatui::layout::Size as Extent;
use zk_sudoku_puzzle::Size;

use super::SIDEBAR_WIDTH;

/// One direction of the grid, in characters.
#[derive(Clone, Copy)]
pub struct Axis {
    cells: u16,
    cells_per_box: u16,
    pub cell_length: u16,
    has_cell_lines: bool,
    has_frame: bool,
}

/// A line across an axis.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Border {
    First,
    Box,
    Cell,
    Last,
}

impl Axis {
    /// Where the cell with this row or column number starts.
    pub fn start(self, cell: usize) -> u16 {
        let cell = cell as u16;
        let lines = if self.has_cell_lines { cell } else { cell / self.cells_per_box };
        u16::from(self.has_frame) + cell * self.cell_length + lines
    }

    pub fn middle(self, cell: usize) -> u16 {
        self.start(cell) + self.cell_length / 2
    }

    pub fn length(self) -> u16 {
        self.start(usize::from(self.cells) - 1) + self.cell_length + u16::from(self.has_frame)
    }

    /// The line at each position, if there is one.
    pub fn borders(self) -> Vec<Option<Border>> {
        let mut borders = Vec::from_iter(self.has_frame.then_some(Some(Border::First)));
        for cell in 1..=self.cells {
            borders.extend((0..self.cell_length).map(|_| None));
            let after = match cell {
                _ if cell == self.cells => self.has_frame.then_some(Border::Last),
                _ if cell % self.cells_per_box == 0 => Some(Border::Box),
                _ => self.has_cell_lines.then_some(Border::Cell),
            };
            borders.extend(after.map(Some));
        }
        borders
    }

    /// The first position to show through a window, which keeps `cell` near its middle.
    pub fn scroll(self, cell: usize, window: u16) -> u16 {
        self.middle(cell).saturating_sub(window / 2).min(self.length().saturating_sub(window))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Watermark {
    /// Each digit has its own place, as in a box.
    Placed,
    /// On one line, as many as fit.
    Listed,
    /// No room: only the selected cell's candidates are shown, below the grid.
    None,
}

#[derive(Clone, Copy)]
pub struct Shape {
    pub across: Axis,
    pub down: Axis,
    pub watermark: Watermark,
}

impl Shape {
    /// The roomiest shape that fits. If none does, the smallest, which then scrolls.
    pub fn fitting(size: Size, room: Extent) -> Shape {
        let (rows, columns) = (size.box_rows() as u16, size.box_columns() as u16);
        let shape = |width, height, watermark, has_frame| {
            let has_cell_lines = watermark != Watermark::None;
            let axis = |cells_per_box, cell_length| Axis {
                cells: rows * columns,
                cells_per_box,
                cell_length,
                has_cell_lines,
                has_frame,
            };
            Shape { across: axis(columns, width), down: axis(rows, height), watermark }
        };
        // An odd height gives the digit a middle line. Slightly wider cells are not worth the keys.
        let roomiest_first = [
            (shape((2 * columns + 1).max(7), rows | 1, Watermark::Placed, true), 0),
            (shape(7, 1, Watermark::Listed, true), SIDEBAR_WIDTH),
            (shape(5, 1, Watermark::Listed, true), 0),
            (shape(3, 1, Watermark::None, true), 0),
        ];
        let fitting = roomiest_first.into_iter().find(|(shape, beside)| {
            shape.across.length() + beside <= room.width && shape.down.length() <= room.height
        });
        fitting.map_or(shape(3, 1, Watermark::None, false), |(shape, _)| shape)
    }
}
