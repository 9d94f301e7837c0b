//! Cutting a stretch of rows into grids.
//!
//! Rows are held until the stretch ends, since only then does a lost row show: taking them
//! nine at a time would fill a short grid from the next one.

use super::alphabet::Decoder;
use super::error::ReadErrorKind;
use super::found::Found;
use super::mark;
use super::row::Style;
use super::table::{self, Row};
use super::wiped::Wiped;
use crate::Size;

/// With this many rows waiting, the earlier ones are read, so that memory stays flat.
const MAX_HELD_ROWS: usize = 2_000;
/// The length of a 4x4 grid's line, and of a 16x16 grid's row.
const SIXTEEN: usize = 16;

#[derive(Default)]
pub(super) struct Block {
    rows: Vec<Row>,
    blanks: u8,
    rules: u8,
}

impl Block {
    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// Whether sixteen characters beside a label are a row, and not a 4x4 grid beside a number.
    pub fn expects_long_rows(&self, decoder: &Decoder) -> bool {
        let is_long =
            |row: &Row| row.marks.len() >= SIXTEEN && mark::count(&row.marks, is_beyond_four) > 1;
        decoder.options.size.is_some_and(|size| size.side() == SIXTEEN)
            || self.rows.iter().rev().take(SIXTEEN).any(is_long)
    }

    pub fn blank(&mut self) {
        self.blanks = (self.blanks + 1).min(3);
    }

    pub fn rule(&mut self) {
        self.rules = (self.rules + 1).min(2);
    }

    pub fn push(
        &mut self,
        line: usize,
        marks: Wiped,
        style: Style,
        decoder: &mut Decoder,
    ) -> Vec<Found> {
        let mut found = Vec::new();
        if self.drop_title(marks.len()) {
            found = self.finish(decoder);
        }
        let gap = 3 * std::mem::take(&mut self.blanks) + std::mem::take(&mut self.rules);
        self.rows.push(Row { line, marks, style, gap });
        if self.rows.len() >= MAX_HELD_ROWS {
            let kept = self.rows.split_off(self.safe_cut());
            found.extend(self.finish(decoder));
            self.rows = kept;
        }
        found
    }

    pub fn finish(&mut self, decoder: &mut Decoder) -> Vec<Found> {
        let mut found = Vec::new();
        if !self.rows.is_empty() {
            let rows = without_rules(std::mem::take(&mut self.rows));
            read(&rows.iter().collect::<Vec<_>>(), decoder, &mut found);
        }
        found
    }

    /// Drops the last row if it is a number, such as a year or a count, over a longer line.
    pub fn drop_title(&mut self, next_length: usize) -> bool {
        let Some((last, earlier)) = self.rows.split_last() else { return false };
        let length = last.marks.len();
        let is_title = last.style == Style::Number
            && last.marks.first() != Some(&0)
            && length <= 6
            && length + 2 < next_length
            // Among 4x4 lines, it is one of them cut short.
            && earlier.last().is_none_or(|row| row.marks.len() != length && next_length != SIXTEEN);
        is_title && self.rows.pop().is_some()
    }

    /// The last place where one grid surely ends and another starts.
    fn safe_cut(&self) -> usize {
        let rows: Vec<&Row> = self.rows.iter().collect();
        let side = table::likely_size(table::usual_length(&rows)).side();
        let later = || (rows.len() / 2..rows.len()).rev();
        let widest = later().map(|at| rows[at].gap).max().unwrap_or(0);
        let is_cut = |&at: &usize| rows[at].gap == widest;
        let after_whole_grid = |&at: &usize| {
            let grid = &rows[at - side..at];
            grid[0].gap == widest && grid[1..].iter().all(|row| row.gap < widest)
        };
        let solid_before = |at: usize| rows[..at].iter().filter(|row| !row.is_faint()).count();
        let cuts = || later().filter(is_cut);
        let cut = cuts().find(after_whole_grid);
        let cut = cut.or_else(|| cuts().find(|&at| solid_before(at) % side == 0));
        cut.or_else(|| cuts().next()).unwrap_or(rows.len())
    }
}

/// Turns a faint row into a gap, unless other rows nearby use its sign for a blank.
fn without_rules(rows: Vec<Row>) -> Vec<Row> {
    let mut lengths_by_sign = [0_u32; 256];
    for row in rows.iter().filter(|row| !row.is_faint()) {
        for &mark in row.marks.iter() {
            lengths_by_sign[usize::from(mark)] |= 1 << row.marks.len().min(31);
        }
    }
    let (mut kept, mut gap) = (Vec::with_capacity(rows.len()), 0);
    for mut row in rows {
        let sign = row.marks.iter().max().copied().unwrap_or(mark::EMPTY);
        let is_blank_elsewhere = lengths_by_sign[usize::from(sign)] >> row.marks.len().min(31) & 1;
        gap = (gap + row.gap).min(12);
        if row.is_faint() && is_blank_elsewhere == 0 {
            gap += 1;
        } else {
            row.gap = std::mem::take(&mut gap);
            kept.push(row);
        }
    }
    kept
}

fn read(rows: &[&Row], decoder: &mut Decoder, found: &mut Vec<Found>) {
    let Some(first) = rows.first() else { return };
    match are_small_grids(rows, decoder) {
        Some(false) => {}
        Some(true) => {
            let lines = rows.iter().filter(|row| !row.is_faint());
            return found.extend(lines.map(|row| decoder.grid(row.line, &row.marks)));
        }
        None => return found.push(Found::fault(first.line, ReadErrorKind::AmbiguousSize)),
    }
    if let Some(fits) = table::fit(rows).map(|fit| vec![fit]).or_else(|| fit_several(rows)) {
        return found.extend(fits.into_iter().map(|fit| match fit {
            Ok((line, marks)) => decoder.grid(line, &marks),
            Err(kind) => Found::fault(first.line, kind),
        }));
    }
    // Cut at the widest gaps, unless those only part the bands of a grid.
    let widest = rows[1..].iter().map(|row| row.gap).max().unwrap_or(0);
    let pieces = || rows.chunk_by(|_, row| row.gap < widest);
    if widest > 0 && pieces().any(|piece| 2 * piece.len() > table::usual_length(piece)) {
        pieces().for_each(|piece| read(piece, decoder, found));
    } else {
        found.extend(table::diagnose(rows));
    }
}

/// Reads grids of one size that follow each other, all set apart in the same way.
fn fit_several(rows: &[&Row]) -> Option<Vec<table::Fit>> {
    let side = table::likely_size(table::usual_length(rows)).side();
    let next = rows.get(side)?;
    let all = || 0..rows.len();
    // Faint rows are all spacers, or those between grids are, or none is.
    let solid: Vec<usize> = all().filter(|&at| !rows[at].is_faint()).collect();
    let is_spaced = rows.iter().skip(side).step_by(side + 1).all(|row| row.is_faint());
    let unspaced = is_spaced.then(|| all().filter(|at| at % (side + 1) != side).collect());
    let every = (!next.is_faint()).then(|| all().collect());
    [Some(solid), unspaced, every].into_iter().flatten().find_map(|places: Vec<usize>| {
        let is_set_off =
            |index: usize| rows[places[index]].gap > 0 || places[index - 1] + 1 < places[index];
        let has_gaps = (1..places.len()).any(is_set_off);
        let starts_agree = (side..places.len()).step_by(side).all(|at| is_set_off(at) == has_gaps);
        if places.len() <= side || !places.len().is_multiple_of(side) || !starts_agree {
            return None;
        }
        let grid = |places: &[usize]| {
            let fit = table::fit(&places.iter().map(|&at| rows[at]).collect::<Vec<_>>());
            fit.filter(|fit| fit.as_ref().is_ok_and(|(_, marks)| marks.len() == side * side))
        };
        places.chunks(side).map(grid).collect()
    })
}

fn is_beyond_four(mark: u8) -> bool {
    mark > 4 && !mark::is_blank(mark)
}

/// Whether each row is a 4x4 grid of its own; `None` if they could as well be one 16x16 grid.
fn are_small_grids(rows: &[&Row], decoder: &Decoder) -> Option<bool> {
    if table::usual_length(rows) != SIXTEEN || rows.iter().any(|row| row.style == Style::Framed) {
        return Some(false);
    }
    if let Some(size) = decoder.options.size {
        return Some(size.side() != SIXTEEN);
    }
    let rows_with = |test: fn(u8) -> bool| {
        rows.iter().filter(|row| row.marks.iter().any(|&mark| test(mark))).count()
    };
    // By majority, so that one slip in a run of 4x4 lines does not make them a 16x16 grid.
    let large = rows_with(is_beyond_four);
    if 2 * large > rows_with(|mark| !mark::is_blank(mark)) {
        return Some(false);
    }
    let marks: Wiped = rows.iter().flat_map(|row| row.marks.iter().copied()).collect();
    let as_one = Size::with_cell_count(marks.len()).filter(|_| rows.len() == SIXTEEN);
    let Some(size) = as_one else { return Some(true) };
    // Each reading wins where it is what this crate prints and the other makes less sense.
    match (rows[0].style == Style::List, mark::has_conflict(&marks, size)) {
        (true, false) => Some(false),
        (false, true) => Some(true),
        _ => None,
    }
}
