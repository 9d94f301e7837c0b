//! Opening a file or standard input, and knowing how much of it has been read.

use std::fs::File;
use std::io::{self, BufRead, Read};
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use zeroize::Zeroizing;

use crate::progress::Progress;
use crate::report;
use crate::status::Failure;

/// How far the reading of some files has come.
#[derive(Clone, Default)]
pub struct ByteCount {
    bytes_read: Arc<AtomicU64>,
    length: Option<u64>,
}

impl ByteCount {
    /// A count for reading all of `paths`. Its length is unknown if one of them is a stream.
    pub fn over<'a>(paths: impl IntoIterator<Item = &'a Path>) -> ByteCount {
        let length_of = |path: &Path| {
            let metadata = path.metadata().ok()?;
            (metadata.is_file() && !is_standard_stream(path)).then_some(metadata.len())
        };
        ByteCount { bytes_read: Arc::default(), length: paths.into_iter().map(length_of).sum() }
    }

    fn bytes_read(&self) -> u64 {
        self.bytes_read.load(Ordering::Relaxed)
    }

    /// Shows how much has been read.
    pub fn show(&self, progress: &Progress, message: impl FnOnce() -> String) {
        progress.show(self.bytes_read(), self.length, message);
    }
}

/// An open input. It tells a [`ByteCount`] what has been taken from its buffer, and wipes the
/// buffer, which may hold a solution.
pub struct Source {
    bytes: Box<dyn Read>,
    buffer: Zeroizing<Vec<u8>>,
    unread: Range<usize>,
    byte_count: ByteCount,
}

impl Source {
    pub fn new(bytes: Box<dyn Read>, byte_count: &ByteCount) -> Source {
        // Larger than standard input's own buffer, which a read of this size goes around.
        let buffer = Zeroizing::new(vec![0; 1 << 14]);
        Source { bytes, buffer, unread: 0..0, byte_count: byte_count.clone() }
    }
}

impl Read for Source {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        let count = self.fill_buf()?.read(into)?;
        self.consume(count);
        Ok(count)
    }
}

impl BufRead for Source {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.unread.is_empty() {
            self.unread = 0..self.bytes.read(&mut self.buffer)?;
        }
        Ok(&self.buffer[self.unread.clone()])
    }

    fn consume(&mut self, count: usize) {
        self.unread.start = self.unread.end.min(self.unread.start + count);
        self.byte_count.bytes_read.fetch_add(count as u64, Ordering::Relaxed);
    }
}

pub fn is_standard_stream(path: &Path) -> bool {
    path == Path::new("-")
}

/// What messages call this input.
pub fn name(path: &Path) -> String {
    if is_standard_stream(path) { "standard input".into() } else { path.display().to_string() }
}

/// Opens a file, or standard input for `-`.
pub fn open(path: &Path, byte_count: &ByteCount) -> Result<Source, Failure> {
    static STDIN_TAKEN: AtomicBool = AtomicBool::new(false);
    let bytes: Box<dyn Read> = if !is_standard_stream(path) {
        Box::new(open_file(path)?)
    } else if STDIN_TAKEN.swap(true, Ordering::Relaxed) {
        return Err(Failure::trouble("`-` is given twice; only one input can be standard input"));
    } else {
        Box::new(io::stdin())
    };
    Ok(Source::new(bytes, byte_count))
}

fn open_file(path: &Path) -> Result<File, Failure> {
    if path.is_dir() {
        return Err(Failure::trouble("is a folder; name a file in it").at(name(path)));
    }
    File::open(path).map_err(|error| {
        let name = name(path);
        Failure::trouble(format!("cannot open {}: {error}", report::unless_digits(&name)))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_count_is_of_what_was_taken_and_not_what_was_buffered() {
        let byte_count = ByteCount::default();
        let mut source = Source::new(Box::new(&b"one\ntwo\n"[..]), &byte_count);
        source.skip_until(b'\n').unwrap();
        assert_eq!(byte_count.bytes_read(), 4);
    }
}
