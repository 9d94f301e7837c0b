//! An input in blocks, so that its start can be looked at, and with any UTF-16 turned into UTF-8.

use std::io::{self, BufRead, Cursor, Read};

const BLOCK_BYTES: usize = 64 << 10;
/// This many units in a row whose two bytes are both ASCII are some other file's text, unless
/// they repeat, as in a drawn line.
const FOREIGN_UNITS: usize = 32;

/// Files that are joined into one stream need not share an encoding. UTF-16 therefore lasts only
/// until another file starts, and the bytes from there on are passed as they are.
pub(super) struct Input<R> {
    /// `None` once it has ended.
    source: Option<R>,
    /// Given only after all that was read before it.
    failure: Option<io::Error>,
    raw: Vec<u8>,
    utf16_unit: Option<fn([u8; 2]) -> u16>,
    block: Cursor<Vec<u8>>,
}

impl<R: Read> Input<R> {
    pub fn new(source: R) -> Input<R> {
        let (raw, block) = Default::default();
        let mut input = Input { source: Some(source), failure: None, raw, utf16_unit: None, block };
        input.read_raw();
        input.utf16_unit = match input.raw[..] {
            [0xFF, 0xFE, ..] => Some(u16::from_le_bytes),
            [0xFE, 0xFF, ..] => Some(u16::from_be_bytes),
            _ => None,
        };
        input.next_block();
        input
    }

    /// The first block, past any byte-order mark and blank lines.
    pub fn start(&self) -> &[u8] {
        let block = self.block.get_ref();
        block.strip_prefix("\u{feff}".as_bytes()).unwrap_or(block).trim_ascii_start()
    }

    fn read_raw(&mut self) {
        let Some(source) = &mut self.source else { return };
        match source.take(BLOCK_BYTES as u64).read_to_end(&mut self.raw) {
            Ok(BLOCK_BYTES) => {}
            ended => (self.source, self.failure) = (None, ended.err()),
        }
    }

    fn next_block(&mut self) {
        let Some(unit) = self.utf16_unit else {
            return self.block = Cursor::new(std::mem::take(&mut self.raw));
        };
        let units: Vec<u16> = self.raw.as_chunks().0.iter().map(|&pair| unit(pair)).collect();
        let is_ascii = |byte: &u8| matches!(byte, 0 | b'\t' | b'\n' | b'\r' | b' '..=b'~');
        let is_foreign = |unit: &u16| *unit > 0xFF && unit.to_le_bytes().iter().all(is_ascii);
        let is_text = |run: &[u16]| run.windows(2).all(|it| it[0] != it[1] && is_foreign(&it[0]));
        let foreign = units.windows(FOREIGN_UNITS).position(is_text);
        let after_ascii =
            |end: usize| units[..end].iter().rposition(|&it| it < 0x80).map(|i| i + 1);
        let end = match foreign {
            Some(start) => after_ascii(start).unwrap_or(0),
            None if self.source.is_none() => units.len(),
            // The last units wait for the next block, since another file may start among them.
            None => after_ascii(units.len()).unwrap_or(units.len() - FOREIGN_UNITS),
        };
        let mut block = String::from_utf16_lossy(&units[..end]).into_bytes();
        self.raw.drain(..2 * end);
        if foreign.is_some() || self.source.is_none() {
            self.utf16_unit = None;
            block.append(&mut self.raw);
        }
        self.block = Cursor::new(block);
    }
}

impl<R: Read> BufRead for Input<R> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.block.fill_buf()?.is_empty() {
            self.read_raw();
            self.next_block();
        }
        match self.block.fill_buf()? {
            [] => self.failure.take().map_or(Ok(&[]), Err),
            bytes => Ok(bytes),
        }
    }

    fn consume(&mut self, count: usize) {
        self.block.consume(count);
    }
}

impl<R: Read> Read for Input<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.fill_buf()?.read(buffer)?;
        self.consume(count);
        Ok(count)
    }
}
