//! The tokens that JSON, TOML and the list literals of programming languages share.
//!
//! One tolerant tokenizer stands in for their parsers: it streams, it keeps every copy of a
//! solution in wiped memory, and it adds little to a web page.

use std::io::BufRead;

use super::error::{MAX_HELD_BYTES, ReadError, ReadErrorKind};
use super::lines::Lines;
use super::wiped::Wiped;

pub(super) enum Token {
    /// With the bracket that closes it.
    Open(u8),
    Close(u8),
    /// A word or string before `:` or `=`.
    Key(Wiped),
    /// Any other string.
    Text(Wiped),
    /// Any other word, such as a number.
    Word(Wiped),
    End,
}

pub(super) struct Tokens<'a, R> {
    pub lines: &'a mut Lines<R>,
    bytes: usize,
    /// The input itself failed, so nothing more can be read.
    pub broken: bool,
}

impl<'a, R: BufRead> Tokens<'a, R> {
    pub fn new(lines: &'a mut Lines<R>) -> Tokens<'a, R> {
        Tokens { bytes: lines.rest().len(), lines, broken: false }
    }

    /// Moves to the next token, and says whether it opens an object at the very start of a line.
    pub fn seek(&mut self) -> Result<bool, ReadError> {
        loop {
            let rest = self.lines.rest();
            let spaces = rest.iter().take_while(|byte| is_separator(byte)).count();
            match rest[spaces..] {
                [] | [b'#', ..] | [b'/', b'/', ..] => {}
                _ => {
                    self.lines.skip(spaces);
                    return Ok(self.lines.at_start() && self.lines.rest().starts_with(b"{\""));
                }
            }
            self.broken = true;
            if !self.lines.advance_within_value()? {
                return Ok(false);
            }
            self.bytes += self.lines.rest().len() + 1;
            if self.bytes > MAX_HELD_BYTES {
                return Err(ReadError { line: self.lines.number(), kind: ReadErrorKind::TooLong });
            }
            self.broken = false;
        }
    }

    /// The token that [`Tokens::seek`] has found.
    pub fn take(&mut self) -> Result<Token, ReadError> {
        let rest = self.lines.rest();
        let (token, length) = match rest.first() {
            None => (Token::End, 0),
            Some(b'[') => (Token::Open(b']'), 1),
            Some(b'{') => (Token::Open(b'}'), 1),
            Some(&bracket @ (b']' | b'}')) => (Token::Close(bracket), 1),
            Some(&first) => {
                let unclosed =
                    ReadError { line: self.lines.number(), kind: ReadErrorKind::Unbalanced };
                let (text, length) = match first {
                    b'"' | b'\'' => string(&rest[1..], first).ok_or(unclosed)?,
                    _ => word(rest),
                };
                match rest[length..].trim_ascii_start().first() {
                    Some(b':' | b'=') => (Token::Key(text), length),
                    _ if matches!(first, b'"' | b'\'') => (Token::Text(text), length),
                    _ => (Token::Word(text), length),
                }
            }
        };
        self.lines.skip(length);
        Ok(token)
    }
}

fn is_separator(byte: &u8) -> bool {
    b" \t,;:=()|".contains(byte)
}

fn word(text: &[u8]) -> (Wiped, usize) {
    let in_word = |byte: &u8| !is_separator(byte) && !b"[]{}".contains(byte);
    let word: Wiped = text.iter().copied().take_while(in_word).collect();
    let length = word.len();
    (word, length)
}

/// A string's content, and its length with both quotes. Escapes only ever separate cells.
fn string(text: &[u8], quote: u8) -> Option<(Wiped, usize)> {
    let mut content = Wiped::default();
    let mut bytes = text.iter().enumerate();
    while let Some((at, &byte)) = bytes.next() {
        match byte {
            _ if byte == quote => return Some((content, at + 2)),
            b'\\' if quote == b'"' => content.push(bytes.next().map(|_| b' ')?),
            _ => content.push(byte),
        }
    }
    None
}
