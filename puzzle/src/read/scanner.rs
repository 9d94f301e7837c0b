//! Going through a file line by line, and handing each to the rules for its kind.

use std::collections::VecDeque;
use std::io::BufRead;

use super::alphabet::Decoder;
use super::block::Block;
use super::error::ReadError;
use super::found::Found;
use super::lines::Lines;
use super::one_line::{self, LONGEST_ROW};
use super::pairing::pair_record;
use super::role::{self, Role};
use super::row::{self, Line};
use super::tokens::Tokens;
use super::{ReadOptions, document, mark, markup};
use crate::Size;

/// The grids of a file, in order.
pub(super) struct Scanner<R> {
    pub lines: Lines<R>,
    pub grids: Grids,
    in_xml_comment: bool,
    ended: bool,
    /// The role of a long list that is being read in parts.
    open_list: Option<Role>,
}

/// What is known between lines.
pub(super) struct Grids {
    decoder: Decoder,
    block: Block,
    found: VecDeque<Found>,
    /// What the last title or section called the grids under it.
    heading: Role,
    is_first_under_heading: bool,
    has_one_line_grids: bool,
    /// A table's header has named a column of puzzles and one of solutions.
    pub has_pair_columns: bool,
}

impl<R: BufRead> Scanner<R> {
    pub fn new(input: R, options: ReadOptions) -> Scanner<R> {
        let grids = Grids {
            decoder: Decoder::new(options),
            block: Block::default(),
            found: VecDeque::new(),
            heading: Role::Unnamed,
            is_first_under_heading: false,
            has_one_line_grids: false,
            has_pair_columns: false,
        };
        let lines = Lines::new(input);
        Scanner { lines, grids, in_xml_comment: false, ended: false, open_list: None }
    }

    pub fn next_grid(&mut self) -> Option<Found> {
        while self.grids.found.is_empty() && !self.ended {
            let step = self.step();
            if !matches!(step, Ok(true)) {
                self.ended = true;
                self.grids.end_block();
                self.grids.found.extend(step.err().map(Found::from));
            }
        }
        self.grids.found.pop_front()
    }

    /// Reads a line or a part of one, and says whether there may be more.
    fn step(&mut self) -> Result<bool, ReadError> {
        if let Some(role) = self.open_list {
            return self.document(role);
        }
        if self.lines.rest().is_empty() && !self.lines.advance()? {
            return Ok(false);
        }
        let (text, line) = (self.lines.rest(), self.lines.number());
        let is_set_aside = self.in_xml_comment || self.grids.heading == Role::Aside;
        if let Some(grid) = self.grids.decoder.plain_classic(text).filter(|_| !is_set_aside) {
            self.grids.add_line(text, [Found::grid(line, grid)]);
            self.lines.skip_rest();
            return Ok(true);
        }
        let trimmed = text.trim_ascii_start();
        if self.in_xml_comment || trimmed.starts_with(b"<") {
            self.markup();
            return Ok(true);
        }
        let cells = row::without_row_label(text);
        if is_comment(trimmed) {
            self.grids.block.rule();
        } else if let Some(role) = section(trimmed) {
            self.grids.set_heading(role);
        } else if self.grids.heading == Role::Aside {
        } else if let Some(start) = document::start(cells).filter(|_| cells.len() == text.len()) {
            self.lines.skip(start.offset);
            return self.document(start.role);
        } else {
            self.grids.text(cells, line);
        }
        self.lines.skip_rest();
        Ok(true)
    }

    fn markup(&mut self) {
        let (text, line) = (self.lines.rest(), self.lines.number());
        let boundary: &[u8] = if self.in_xml_comment { b"-->" } else { b"<!--" };
        let end = markup::find(text, boundary);
        if !self.in_xml_comment {
            self.grids.markup(&text[..end.unwrap_or(text.len())], line);
        }
        self.in_xml_comment ^= end.is_some();
        self.lines.skip(end.map_or(text.len(), |end| end + boundary.len()));
    }

    fn document(&mut self, role: Role) -> Result<bool, ReadError> {
        self.grids.end_block();
        let first_line = self.lines.number();
        let mut tokens = Tokens::new(&mut self.lines);
        let resumed = self.open_list.take().is_some();
        let result = document::read(&mut tokens, role, resumed, &mut self.grids.decoder);
        let broken = tokens.broken;
        match result {
            Ok(part) => {
                self.open_list = part.goes_on.then_some(role);
                self.grids.add(part.found);
            }
            Err(error) => {
                // Only where a record is a line is it known where the next one starts.
                let at_next_record = self.lines.at_start() && self.lines.number() == first_line + 1;
                let on_first_line = self.lines.number() == first_line;
                if broken || resumed || !(at_next_record || on_first_line) {
                    return Err(error);
                }
                if on_first_line {
                    self.lines.skip_rest();
                }
                self.grids.add([error.into()]);
            }
        }
        let rest = self.lines.rest();
        self.lines.skip(rest.iter().take_while(|byte| b" \t,;)".contains(byte)).count());
        Ok(true)
    }
}

impl Grids {
    fn text(&mut self, text: &[u8], line: usize) {
        let mut found = one_line::large_grids(text, line, &mut self.decoder);
        // Sixteen characters alone on a line may be a row, so the block decides on them.
        let is_row = || one_line::is_alone(text) || self.block.expects_long_rows(&self.decoder);
        if found.is_empty() && !is_row() {
            found = one_line::small_grids(text, line, &mut self.decoder);
        }
        one_line::check_rounding(text, line, &mut found);
        if found.is_empty() {
            match row::classify(text, &self.decoder) {
                Line::Blank => return self.block.blank(),
                Line::Rule => return self.block.rule(),
                Line::Text => return self.title(text),
                Line::Cells(marks, _) if marks.len() > LONGEST_ROW => {
                    found = self.wide(&marks, line)
                }
                Line::Cells(marks, style) => {
                    let found = self.block.push(line, marks, style, &mut self.decoder);
                    return self.add(found);
                }
            }
        }
        self.add_line(text, found);
    }

    fn add_line(&mut self, text: &[u8], found: impl IntoIterator<Item = Found>) {
        // Only at the top is a number the count of the puzzles, and not one of them cut short.
        if !std::mem::replace(&mut self.has_one_line_grids, true) {
            self.block.drop_title(text.len());
        }
        self.end_block();
        self.add(found);
    }

    /// A line of separate cells: one grid, or a puzzle and its solution.
    fn wide(&mut self, marks: &[u8], line: usize) -> Vec<Found> {
        let is_grid = |count: usize| Size::with_cell_count(count).is_some();
        let marks = match marks {
            [cells @ .., mark::EMPTY] if is_grid(cells.len()) => cells,
            _ => marks,
        };
        let is_pair = marks.len().is_multiple_of(2) && is_grid(marks.len() / 2);
        let grids = marks.chunks(if is_pair { marks.len() / 2 } else { marks.len() });
        pair_record(grids.map(|marks| self.decoder.grid(line, marks)).collect())
    }

    fn markup(&mut self, text: &[u8], line: usize) {
        self.end_block();
        let mut found = markup::games(text, line, &mut self.decoder);
        if found.is_empty() {
            found = one_line::large_grids(text, line, &mut self.decoder);
        }
        self.add(found);
    }

    fn title(&mut self, text: &[u8]) {
        let heads_pairs = role::heads_pairs(text);
        let role = Some(Role::of(text)).filter(|role| role.is_named() && !heads_pairs);
        self.set_heading(role.unwrap_or(Role::Unnamed));
        self.has_pair_columns |= heads_pairs;
    }

    fn set_heading(&mut self, role: Role) {
        self.end_block();
        (self.heading, self.is_first_under_heading) = (role, true);
    }

    fn end_block(&mut self) {
        if !self.block.is_empty() {
            let found = self.block.finish(&mut self.decoder);
            self.add(found);
        }
    }

    fn add(&mut self, found: impl IntoIterator<Item = Found>) {
        for found in found {
            // A heading names the grid under it. "Solutions" names the filled ones after that too.
            let is_first = std::mem::take(&mut self.is_first_under_heading);
            let applies = match self.heading {
                Role::Solution => found.role != Role::Puzzle && (is_first || found.filled),
                _ => is_first && !found.filled,
            };
            self.found.push_back(if applies { found.named(self.heading) } else { found });
        }
    }
}

fn is_comment(text: &[u8]) -> bool {
    // What a spreadsheet writes for a broken formula is a damaged cell.
    let is_formula_error = ["#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NUM!", "#NAME?"]
        .iter()
        .any(|error| text.starts_with(error.as_bytes()));
    !is_formula_error && [&b"#"[..], b"//", b"%"].iter().any(|sign| text.starts_with(sign))
}

/// The role of a line such as `[Puzzle]` or `[[games]]`.
fn section(text: &[u8]) -> Option<Role> {
    const LONGEST_NAME: usize = 60;
    let head = text.get(..LONGEST_NAME).unwrap_or(text);
    let name =
        one_line::without_comment(head).trim_ascii_end().strip_prefix(b"[")?.strip_suffix(b"]")?;
    let name = name.strip_prefix(b"[").and_then(|name| name.strip_suffix(b"]")).unwrap_or(name);
    let is_name = name.iter().take(3).filter(|byte| byte.is_ascii_alphabetic()).count() == 3
        && name.iter().all(|byte| byte.is_ascii_alphanumeric() || b" _-.".contains(byte));
    is_name.then(|| Role::of(name))
}
