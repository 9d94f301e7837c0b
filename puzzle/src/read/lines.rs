//! From bytes to lines of one byte a character, whatever the encoding and line ends.

use std::io::{self, BufRead};

use super::error::{MAX_HELD_BYTES, MAX_IDLE_BYTES, MAX_IDLE_LINES, ReadError, ReadErrorKind};
use super::wiped::Wiped;

/// Stands for any character that has no meaning in a grid, and for bytes that are not UTF-8.
pub(super) const FOREIGN: u8 = 0x80;

#[derive(Clone, Copy, PartialEq)]
enum Encoding {
    Unknown,
    Utf8,
    Utf16 { big_endian: bool },
}

/// The input, with a cursor in its current line.
pub(super) struct Lines<R> {
    input: R,
    encoding: Encoding,
    /// Bytes that were taken to tell the encoding, last first.
    sniffed: Vec<u8>,
    after_return: bool,
    /// A terminal reports its end only once, and would then wait for more.
    exhausted: bool,
    raw: Wiped,
    line: Wiped,
    cursor: usize,
    number: usize,
    idle_lines: usize,
    idle_bytes: usize,
}

impl<R: BufRead> Lines<R> {
    pub fn new(input: R) -> Lines<R> {
        Lines {
            input,
            encoding: Encoding::Unknown,
            sniffed: Vec::new(),
            after_return: false,
            exhausted: false,
            raw: Wiped::default(),
            line: Wiped::default(),
            cursor: 0,
            number: 0,
            idle_lines: 0,
            idle_bytes: 0,
        }
    }

    pub fn number(&self) -> usize {
        self.number
    }

    /// What is left of the current line.
    pub fn rest(&self) -> &[u8] {
        &self.line[self.cursor..]
    }

    pub fn at_start(&self) -> bool {
        self.cursor == 0
    }

    pub fn skip(&mut self, count: usize) {
        self.cursor = self.line.len().min(self.cursor + count);
    }

    pub fn skip_rest(&mut self) {
        self.cursor = self.line.len();
    }

    pub fn note_progress(&mut self) {
        (self.idle_lines, self.idle_bytes) = (0, 0);
    }

    /// Moves to the next line, if there is one.
    pub fn advance(&mut self) -> Result<bool, ReadError> {
        self.idle_lines += 1;
        self.advance_within_value()
    }

    /// As [`Lines::advance`]. A value may have a line for each cell, so only its bytes count.
    pub fn advance_within_value(&mut self) -> Result<bool, ReadError> {
        self.raw.clear();
        self.line.clear();
        self.cursor = 0;
        self.number = self.number.saturating_add(1);
        self.load().map_err(|kind| ReadError { line: self.number, kind })
    }

    fn load(&mut self) -> Result<bool, ReadErrorKind> {
        let ended = self.fill_raw()?;
        self.idle_bytes += self.raw.len() + 1;
        if self.idle_lines > MAX_IDLE_LINES || self.idle_bytes > MAX_IDLE_BYTES {
            return Err(ReadErrorKind::NoProgress);
        }
        if self.raw.iter().fold(true, |plain, byte| plain & matches!(byte, b' '..=b'~')) {
            std::mem::swap(&mut self.raw, &mut self.line);
            return Ok(ended || !self.line.is_empty());
        }
        for chunk in without_colours(&self.raw).flat_map(<[u8]>::utf8_chunks) {
            chunk.valid().chars().filter_map(fold).for_each(|byte| self.line.push(byte));
            // A lone 0xA0 is the no-break space of the Windows code pages.
            let stray = |&byte: &u8| if byte == 0xA0 { b' ' } else { FOREIGN };
            chunk.invalid().iter().map(stray).for_each(|byte| self.line.push(byte));
        }
        Ok(ended || !self.raw.is_empty())
    }

    /// Reads one line as UTF-8, and says whether it had a line end.
    fn fill_raw(&mut self) -> Result<bool, ReadErrorKind> {
        if self.encoding == Encoding::Unknown {
            self.sniff()?;
        }
        loop {
            self.take_plain_bytes()?;
            if self.raw.len() > MAX_HELD_BYTES {
                return Err(ReadErrorKind::TooLong);
            }
            let Some(unit) = self.unit()? else { return Ok(false) };
            let after_return = std::mem::replace(&mut self.after_return, unit == 0x0D);
            match unit {
                0 => return Err(ReadErrorKind::NotText),
                0x0A if after_return => {}
                0x0A | 0x0D => return Ok(true),
                _ if self.encoding == Encoding::Utf8 => self.raw.push(unit as u8),
                _ => {
                    let character = char::from_u32(unit.into()).unwrap_or('\u{FFFD}');
                    self.raw.append(character.encode_utf8(&mut [0; 4]).as_bytes());
                }
            }
        }
    }

    /// The fast path: all that is buffered, up to a byte that needs a decision.
    fn take_plain_bytes(&mut self) -> Result<(), ReadErrorKind> {
        if self.encoding != Encoding::Utf8 || !self.sniffed.is_empty() {
            return Ok(());
        }
        let raw = &mut self.raw;
        let taken = take(&mut self.input, &mut self.exhausted, |buffer| {
            let plain = buffer.iter().take(MAX_HELD_BYTES);
            let count = plain.take_while(|byte| !matches!(byte, 0 | b'\n' | b'\r')).count();
            raw.append(&buffer[..count]);
            count
        })?;
        self.after_return &= taken == 0;
        Ok(())
    }

    /// UTF-16 shows by its byte-order mark, or by the zero half of a first ASCII character.
    fn sniff(&mut self) -> Result<(), ReadErrorKind> {
        let first = self.byte()?;
        let second = if first.is_some() { self.byte()? } else { None };
        self.encoding = match first.zip(second) {
            Some((0xFF, 0xFE) | (1.., 0)) => Encoding::Utf16 { big_endian: false },
            Some((0xFE, 0xFF) | (0, 1..)) => Encoding::Utf16 { big_endian: true },
            _ => Encoding::Utf8,
        };
        self.sniffed = second.into_iter().chain(first).collect();
        Ok(())
    }

    fn unit(&mut self) -> Result<Option<u16>, ReadErrorKind> {
        let Some(first) = self.byte()? else { return Ok(None) };
        let Encoding::Utf16 { big_endian } = self.encoding else { return Ok(Some(first.into())) };
        let pair = [first, self.byte()?.ok_or(ReadErrorKind::NotText)?];
        Ok(Some(if big_endian { u16::from_be_bytes(pair) } else { u16::from_le_bytes(pair) }))
    }

    fn byte(&mut self) -> Result<Option<u8>, ReadErrorKind> {
        let mut byte = self.sniffed.pop();
        if byte.is_none() {
            take(&mut self.input, &mut self.exhausted, |buffer| {
                byte = buffer.first().copied();
                buffer.len().min(1)
            })?;
        }
        Ok(byte)
    }
}

/// Shows the buffered input to `taker`, and consumes as many bytes as that says.
fn take(
    input: &mut impl BufRead,
    exhausted: &mut bool,
    taker: impl FnOnce(&[u8]) -> usize,
) -> Result<usize, ReadErrorKind> {
    let count = loop {
        if *exhausted {
            return Ok(0);
        }
        match input.fill_buf() {
            Ok([]) => *exhausted = true,
            Ok(buffer) => break taker(buffer),
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(ReadErrorKind::Io(error)),
        }
    };
    input.consume(count);
    Ok(count)
}

/// The text between the colour codes that a terminal's saved output holds.
fn without_colours(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(|&byte| byte == 0x1B).enumerate().map(|(index, piece)| {
        let parameters = piece.iter().skip(1).take_while(|&&b| b == b';' || b.is_ascii_digit());
        match piece.split_at_checked(parameters.count() + 2) {
            Some(([b'[', .., b'm'], rest)) if index > 0 => rest,
            _ => piece,
        }
    })
}

/// The ASCII character that plays the same part in a grid, or none for an invisible one.
fn fold(character: char) -> Option<u8> {
    Some(match character {
        '\t' | ' '..='~' => character as u8,
        // The byte-order mark, marks of width and direction, and the end-of-file mark of DOS.
        '\u{FEFF}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{1A}' => return None,
        '！'..='～' => (character as u32 - '！' as u32) as u8 + b'!',
        '·' | '•' | '∙' | '⋅' | '・' | '□' | '☐' => b'.',
        '‐'..='―' | '−' => b'-',
        '“' | '”' | '„' => b'"',
        '‘' | '’' => b'\'',
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' | '‖' => {
            b'|'
        }
        '\u{2500}'..='\u{257F}' => b'+',
        _ if character.is_whitespace() => b' ',
        _ => FOREIGN,
    })
}
