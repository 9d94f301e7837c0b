//! Grids inside brackets: JSON, TOML, and list literals.

use std::io::BufRead;

use super::alphabet::Decoder;
use super::block::Block;
use super::error::{MAX_NESTING, ReadError, ReadErrorKind};
use super::found::Found;
use super::mark;
use super::one_line::{self, LONGEST_ROW};
use super::pairing::pair_record;
use super::role::Role;
use super::row::{self, Line, Style};
use super::tokens::{Token, Tokens};
use super::wiped::Wiped;
use crate::Size;

/// Where no key says that it is a grid, anything shorter than this is some other data.
const SHORTEST_DAMAGED_GRID: usize = 14;

const GRIDS_IN_A_PART: usize = 256;

/// Where a bracketed value or a TOML string starts in a line.
pub(super) struct Start {
    pub offset: usize,
    pub role: Role,
}

/// Looks for a value that the rules for rows cannot read: it has a key, nests, or spans lines.
pub(super) fn start(text: &[u8]) -> Option<Start> {
    const LONGEST_KEY: usize = 60;
    let head = &text[..text.len().min(LONGEST_KEY)];
    let is_bracket = |byte: &u8| matches!(byte, b'[' | b'{');
    let is_named =
        head.trim_ascii_start().first().is_some_and(|&b| b.is_ascii_alphabetic() || b == b'"');
    let equals = head.iter().take_while(|&&byte| byte != b'{').position(|&byte| byte == b'=');
    let key_end = equals.filter(|_| is_named);
    let after_key = key_end.map_or(0, |equals| equals + 1);
    let value = text[after_key..].trim_ascii_start();
    let is_string = key_end.is_some()
        && matches!(value, [quote @ (b'"' | b'\''), next, third, ..] if next != quote || third != quote);
    let offset = match is_string {
        true => text.len() - value.len(),
        false => after_key + text[after_key..].iter().take(LONGEST_KEY).position(is_bracket)?,
    };
    let (name, value) = text.split_at(offset);
    if mark::count(name, |byte| byte == b'.' || byte.is_ascii_digit()) > 8 {
        return None;
    }
    let role = match Role::of(&text[..key_end.unwrap_or(offset)]) {
        role if role.is_named() => role,
        _ if key_end.is_some() => Role::Member,
        _ => Role::Unnamed,
    };
    let inside = || value[1..].iter().take_while(|byte| !matches!(byte, b']' | b'}'));
    let starts_with_word =
        value[1..].trim_ascii_start().first().is_some_and(u8::is_ascii_alphabetic);
    let holds_data = match name.trim_ascii().last() {
        None => true,
        Some(last) => b":(".contains(last) && !starts_with_word,
    };
    let is_complex = || {
        inside().any(|byte| is_bracket(byte) || value[0] == b'{' && b":=".contains(byte))
            || inside().count() + 1 == value.len()
    };
    (key_end.is_some() || holds_data && (role.is_named() || is_complex()))
        .then_some(Start { offset, role })
}

/// The grids of a value, or the next of them if it is a long list.
pub(super) struct Part {
    pub found: Vec<Found>,
    pub goes_on: bool,
}

/// Reads the value at the cursor, or, if `resumed`, more of the list that the cursor is in.
pub(super) fn read<R: BufRead>(
    tokens: &mut Tokens<R>,
    role: Role,
    resumed: bool,
    decoder: &mut Decoder,
) -> Result<Part, ReadError> {
    let line = tokens.lines.number();
    let mut parser = Parser { tokens, decoder, goes_on: false };
    let first = if resumed { Token::Open(b']') } else { parser.tokens.take()? };
    let value = match first {
        Token::Open(closing) => parser.container(closing, 1, Style::List)?,
        Token::Text(text) | Token::Word(text) | Token::Key(text) => parser.scalar(&text),
        Token::Close(_) | Token::End => Value::Grids(Vec::new()),
    };
    let is_list = !matches!(value, Value::Cell(_));
    let mut found = parser.member(line, role, value);
    if found.is_empty() && role == Role::Puzzle && is_list && !resumed {
        found.push(Found::fault(line, ReadErrorKind::NotAGrid));
    }
    Ok(Part { found, goes_on: parser.goes_on })
}

/// What a value comes to. No tree is built: each is reduced when its bracket closes.
enum Value {
    Cell(u8),
    /// A row, or a whole grid in row order.
    Cells(Wiped, Style),
    Grids(Vec<Found>),
}

#[derive(Default)]
struct Container {
    cells: Wiped,
    rows: Block,
    has_rows: bool,
    found: Vec<Found>,
    has_keys: bool,
    /// The line of a member that is named as the puzzle and holds none.
    hollow_puzzle: Option<usize>,
}

struct Parser<'a, 'b, R> {
    tokens: &'a mut Tokens<'b, R>,
    decoder: &'a mut Decoder,
    goes_on: bool,
}

impl<R: BufRead> Parser<'_, '_, R> {
    /// Reads up to `closing`. Lists directly inside it become rows of the given style.
    fn container(&mut self, closing: u8, depth: usize, rows: Style) -> Result<Value, ReadError> {
        let opened = self.tokens.lines.number();
        let fault = |kind| Err(ReadError { line: opened, kind });
        if depth > MAX_NESTING {
            return fault(ReadErrorKind::TooDeep);
        }
        let (mut container, mut key, mut inner_rows) = (Container::default(), None, Style::List);
        loop {
            let is_outer_list = depth == 1 && closing == b']' && !container.has_rows;
            if is_outer_list && container.found.len() >= GRIDS_IN_A_PART {
                self.goes_on = true;
                return Ok(Value::Grids(container.found));
            }
            // In JSON Lines, this is the next record after one that was cut short.
            let starts_record = self.tokens.seek()?;
            let is_list_of_records =
                closing == b']' && container.cells.is_empty() && !container.has_rows;
            if starts_record && !is_list_of_records {
                return fault(ReadErrorKind::Unbalanced);
            }
            let line = self.tokens.lines.number();
            let value = match self.tokens.take()? {
                Token::Key(name) => {
                    key = Some(Role::of(&name));
                    // Under the singular, sixteen lists of sixteen are surely one grid.
                    inner_rows = if *name == *b"puzzle" { Style::Framed } else { Style::List };
                    continue;
                }
                Token::Open(closing) => self.container(closing, depth + 1, inner_rows)?,
                Token::Word(text) if text.len() < SHORTEST_DAMAGED_GRID => {
                    Value::Cell(mark::of_field(&text))
                }
                Token::Text(text) | Token::Word(text) => self.scalar(&text),
                Token::Close(bracket) if bracket == closing => return Ok(self.close(container)),
                Token::Close(_) | Token::End => return fault(ReadErrorKind::Unbalanced),
            };
            match key.take() {
                Some(role) => self.add_member(&mut container, line, role, value),
                None => self.add_element(&mut container, line, value, rows),
            }
        }
    }

    fn scalar(&self, text: &[u8]) -> Value {
        let mark = mark::of_field(text.trim_ascii());
        if mark != mark::BAD {
            // Inside brackets an empty string is surely a blank, not a margin.
            return Value::Cell(if mark == mark::EMPTY { b'.' } else { mark });
        }
        let characters = || text.iter().map(|&character| mark::of_character(character));
        let is_unbroken = || !text.contains(&b' ') && characters().all(|mark| mark != mark::BAD);
        if text.len() > LONGEST_ROW && is_unbroken() && one_line::looks_like_grid(text, true) {
            let is_number = text.iter().all(u8::is_ascii_digit);
            return Value::Cells(
                characters().collect(),
                if is_number { Style::Number } else { Style::Bare },
            );
        }
        match row::classify(text, self.decoder) {
            Line::Cells(marks, style) => Value::Cells(marks, style),
            Line::Blank | Line::Rule | Line::Text => Value::Cell(mark::BAD),
        }
    }

    fn add_element(&mut self, container: &mut Container, line: usize, value: Value, rows: Style) {
        match value {
            Value::Cell(mark) => container.cells.push(mark),
            Value::Cells(marks, style) if marks.len() > LONGEST_ROW => {
                let is_grid =
                    !is_large_number(&marks, style) && row::is_row_like(&marks, self.decoder);
                match is_grid {
                    true => container.found.push(self.decoder.grid(line, &marks)),
                    false => container.cells.push(mark::BAD),
                }
            }
            // A number too large for a cell, among cells.
            Value::Cells(_, Style::Number)
                if !container.cells.is_empty() && !container.has_rows =>
            {
                container.cells.push(mark::BAD);
            }
            Value::Cells(marks, style) => {
                if container.has_rows || row::is_row_like(&marks, self.decoder) {
                    container.has_rows = true;
                    let style = if style == Style::List { rows } else { Style::Bare };
                    container.found.extend(container.rows.push(line, marks, style, self.decoder));
                }
            }
            Value::Grids(found) => container.found.extend(found),
        }
    }

    fn add_member(&mut self, container: &mut Container, line: usize, role: Role, value: Value) {
        container.has_keys = true;
        let found = self.member(line, if role.is_named() { role } else { Role::Member }, value);
        if found.is_empty() && role == Role::Puzzle {
            container.hollow_puzzle = Some(line);
        }
        container.found.extend(found);
    }

    /// The grids of a value that stands by itself, not as a row among others.
    fn member(&mut self, line: usize, role: Role, value: Value) -> Vec<Found> {
        let found = match value {
            Value::Cell(_) => Vec::new(),
            Value::Grids(found) => found,
            Value::Cells(marks, style) => {
                let is_serial_number = style == Style::Number
                    && (is_large_number(&marks, style)
                        || marks.len() <= LONGEST_ROW && marks.iter().any(|&mark| mark > 4));
                let is_grid = (role.is_named() && style == Style::List)
                    || marks.len() >= SHORTEST_DAMAGED_GRID
                        && row::is_row_like(&marks, self.decoder)
                        && (role.is_named() || !is_serial_number);
                is_grid.then(|| self.decoder.grid(line, &marks)).into_iter().collect()
            }
        };
        found.into_iter().map(|found| found.named(role)).collect()
    }

    fn close(&mut self, mut container: Container) -> Value {
        let mut found = container.found;
        found.extend(container.rows.finish(self.decoder));
        if container.has_keys {
            return Value::Grids(record(found, container.hollow_puzzle));
        }
        match found.is_empty() && !container.cells.is_empty() {
            true => Value::Cells(container.cells, Style::List),
            false => Value::Grids(found),
        }
    }
}

/// Whether digits that make no grid are a field element or the like: they lack a puzzle's zeros.
fn is_large_number(marks: &[u8], style: Style) -> bool {
    let is_grid = |size: Size| marks.iter().all(|&mark| usize::from(mark) <= size.side());
    let is_near_classic = marks.len().abs_diff(Size::CLASSIC.cell_count()) <= 2;
    style == Style::Number
        && !Size::with_cell_count(marks.len()).is_some_and(is_grid)
        && !is_near_classic
        && 3 * mark::count(marks, |mark| mark == 0) < marks.len()
}

/// The entries of an object. Once a member is named as the puzzle, other puzzles are not looked for.
fn record(mut found: Vec<Found>, hollow_puzzle: Option<usize>) -> Vec<Found> {
    let has = |role: Role| found.iter().any(|found| found.role == role);
    let (has_puzzle, has_solution) = (has(Role::Puzzle), has(Role::Solution));
    let is_nested_record = |found: &Found| found.solution.is_some();
    if has_puzzle && !found.iter().any(is_nested_record) {
        found.retain(|found| {
            found.role.is_named() || !has_solution && found.filled && found.grid.is_ok()
        });
    }
    match hollow_puzzle {
        Some(line) if found.iter().all(Found::could_be_solution) => {
            vec![Found::fault(line, ReadErrorKind::NotAGrid)]
        }
        _ => pair_record(found),
    }
}
