//! Cutting a stream into the texts of its proofs.

use std::io::{BufRead, Read};

use super::json;
use super::proof_json::MAX_BYTES;
use super::zkey;
use crate::{FileError, FileErrorKind};

const BYTE_ORDER_MARK: &[u8] = b"\xef\xbb\xbf";
/// How much of an overlong line is passed over in the hope of a proof after it.
const MAX_SKIPPED_BYTES: usize = 16 << 20;
/// This many lines in a row that start no proof mean that it is some other kind of file.
const MAX_STRAY_LINES: usize = 1000;

/// The text of each proof in a file, with the line that it starts on, for
/// [`ProofFile::from_json`](crate::ProofFile::from_json).
///
/// A proof is one line, or is spread over several as snarkjs and `jq` write it. A damaged
/// line does not cost the proofs after it. An endless stream of anything else ends in an error.
///
/// It is for files that hold only JSON proofs. [`find_proofs`](crate::find_proofs) also reads entry
/// codes, and proofs among other text.
#[derive(Debug)]
pub struct ProofReader<R> {
    input: R,
    lines_read: usize,
    stray_lines: usize,
    /// A line that was read too early: it starts the next proof.
    held: Option<Vec<u8>>,
    stopped: bool,
}

impl<R: BufRead> ProofReader<R> {
    /// A reader at the start of `input`.
    pub fn new(input: R) -> ProofReader<R> {
        ProofReader { input, lines_read: 0, stray_lines: 0, held: None, stopped: false }
    }

    /// The next line, cut off just past the limit. Any error is the end of the stream.
    fn line(&mut self) -> Result<Option<Vec<u8>>, FileError> {
        if let Some(line) = self.held.take() {
            return Ok(Some(line));
        }
        let mut line = Vec::new();
        self.lines_read += 1;
        if self.input.by_ref().take(MAX_BYTES as u64 + 1).read_until(b'\n', &mut line)? == 0 {
            return Ok(None);
        }
        if self.lines_read == 1 {
            if line.starts_with(b"\xff\xfe") || line.starts_with(b"\xfe\xff") {
                return Err(FileErrorKind::Malformed.error("it is UTF-16; save it as UTF-8"));
            }
            if line.starts_with(zkey::MAGIC) {
                return Err(FileErrorKind::Malformed.error("it is a proving key, not a proof"));
            }
        }
        if line.len() > MAX_BYTES && !line.ends_with(b"\n") {
            let skipped = self.input.by_ref().take(MAX_SKIPPED_BYTES as u64).skip_until(b'\n')?;
            if skipped == MAX_SKIPPED_BYTES {
                return Err(json::too_large(MAX_BYTES, "proof"));
            }
        }
        Ok(Some(line))
    }

    fn proof_text(&mut self) -> Result<Option<(usize, Vec<u8>)>, FileError> {
        let mut text = loop {
            let Some(line) = self.line()? else { return Ok(None) };
            self.stray_lines = if opens(&line) { 0 } else { self.stray_lines + 1 };
            if self.stray_lines > MAX_STRAY_LINES {
                return Err(FileErrorKind::TooLarge.error(format_args!(
                    "{MAX_STRAY_LINES} lines in a row hold no proof, so reading stops here"
                )));
            }
            if !content(&line).is_empty() {
                break line;
            }
        };
        let start = self.lines_read;
        // A proof holds no inner object, so its first closing brace at a line's end is its last.
        let mut open = opens(&text) && !closes(&text);
        while open && text.len() <= MAX_BYTES {
            let Some(line) = self.line()? else { break };
            if opens(&line) {
                self.held = Some(line);
                // The line end would hide that the text is cut short, if it falls in a string.
                text.truncate(text.trim_ascii_end().len());
                break;
            }
            open = !closes(&line);
            text.extend(line);
        }
        Ok(Some((start, text)))
    }
}

fn content(line: &[u8]) -> &[u8] {
    line.strip_prefix(BYTE_ORDER_MARK).unwrap_or(line).trim_ascii()
}

fn opens(line: &[u8]) -> bool {
    content(line).starts_with(b"{")
}

fn closes(line: &[u8]) -> bool {
    content(line).ends_with(b"}")
}

impl<R: BufRead> Iterator for ProofReader<R> {
    /// A line number, counting from 1, and the text that starts there.
    type Item = (usize, Result<Vec<u8>, FileError>);

    fn next(&mut self) -> Option<Self::Item> {
        if self.stopped {
            return None;
        }
        let text = self.proof_text();
        self.stopped = !matches!(text, Ok(Some(_)));
        match text {
            Ok(text) => text.map(|(line, text)| (line, Ok(text))),
            Err(error) => Some((self.lines_read, Err(error))),
        }
    }
}
