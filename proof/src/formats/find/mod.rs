//! Finding proofs and entry codes in any text, in one pass and in flat memory.
//!
//! Only a proof that is whole is stepped over. The search goes on inside a damaged one, so that
//! damage never hides the proof after it.

mod code;
mod json;

use std::io::Read;

use zk_sudoku_puzzle::{Decoded, decode};

use super::proof_json::MAX_BYTES;
use super::zkey;
use crate::{FileError, FileErrorKind as Kind, Proof, ProofFile};

/// How far past its start a proof is looked at.
const LOOKAHEAD: usize = MAX_BYTES + 1;
/// More than a mail's attachments, so that only an endless stream or a video gets there.
const MAX_BYTES_BETWEEN_PROOFS: u64 = 64 << 20;

/// Damage that starts this soon after other damage is the same mess, so that junk such as a
/// million braces is one error. No proof is nearly this short.
const MIN_DAMAGE_SPACING: u64 = 48;

/// The proof files and entry codes in `input`, each with the line that it starts on.
///
/// Other text is passed over, but what looks like a proof and cannot be read is an error. There
/// is always an item: an input with no proof gives [`NoProof`](Kind::NoProof). A fault of the
/// whole input has no line.
pub fn find_proofs(
    input: impl Read,
) -> impl Iterator<Item = (Option<usize>, Result<ProofFile, FileError>)> {
    Finder::new(input).map(|(line, text)| (line, text.and_then(ProofText::read)))
}

/// A proof whose points are not read yet, since that is worth doing on all threads.
pub(crate) enum ProofText {
    Json(Vec<u8>),
    Code(String),
}

impl ProofText {
    pub fn read(self) -> Result<ProofFile, FileError> {
        match self {
            ProofText::Json(text) => ProofFile::from_json(text),
            ProofText::Code(code) => Proof::from_code(&code).map(ProofFile::Whole),
        }
    }
}

/// A proof, whole or damaged, at the start of some text.
struct Match {
    text: Result<ProofText, FileError>,
    length: usize,
}

type Item = (Option<usize>, Result<ProofText, FileError>);

pub(crate) struct Finder<R> {
    /// `None` once it has ended.
    input: Option<Decoded<R>>,
    /// What to say at the end: why reading failed, or that there was no proof.
    last_error: Option<FileError>,
    window: Vec<u8>,
    /// Where the search stands in `window`.
    index: usize,
    /// The same place in the whole text. The other offsets count from its start too.
    offset: u64,
    line: usize,
    in_margin: bool,
    last_match: u64,
    /// Signs of a proof before these offsets belong to damage that has been reported.
    damaged_json_end: u64,
    damaged_code_end: u64,
    /// Damage that starts before this offset is not reported again.
    same_damage_end: u64,
    run: code::Run,
}

impl<R: Read> Finder<R> {
    pub fn new(input: R) -> Finder<R> {
        let mut finder = Finder {
            input: Some(decode(input)),
            last_error: None,
            window: Vec::new(),
            index: 0,
            offset: 0,
            line: 1,
            in_margin: true,
            last_match: 0,
            damaged_json_end: 0,
            damaged_code_end: 0,
            same_damage_end: 0,
            run: code::Run::default(),
        };
        finder.refill();
        finder.last_error.get_or_insert_with(|| no_proof(&finder.window));
        finder
    }

    fn refill(&mut self) {
        const STEP: usize = 2 * LOOKAHEAD;
        let Some(input) = &mut self.input else { return };
        self.window.drain(..std::mem::take(&mut self.index));
        let read = if self.offset - self.last_match > MAX_BYTES_BETWEEN_PROOFS {
            let limit = MAX_BYTES_BETWEEN_PROOFS >> 20;
            Err(Kind::TooLarge
                .error(format_args!("{limit} MiB in a row hold no proof, so reading stops here")))
        } else {
            input.take(STEP as u64).read_to_end(&mut self.window).map_err(FileError::from)
        };
        match read {
            Ok(STEP) => {}
            Ok(_) => self.input = None,
            Err(error) => (self.input, self.last_error) = (None, Some(error)),
        }
    }

    /// Looks for a proof at `index`, and moves on by at least one byte.
    fn step(&mut self) -> Option<Item> {
        let rest = &self.window[self.index..self.window.len().min(self.index + LOOKAHEAD)];
        let (byte, line) = (rest[0], self.line);
        let found = match byte {
            b'{' => json::at_brace(rest, self.in_margin),
            b'z' | b'Z' => code::at_prefix(rest),
            b'p' | b'e' | b'a' if self.offset >= self.damaged_json_end => {
                json::without_brace(rest).or_else(|| in_base64(rest))
            }
            _ => None,
        };
        let Some(Match { text, length }) = found else {
            let start = self.run.push(byte, line, self.offset < self.damaged_code_end);
            self.advance(1);
            return start.map(|line| (Some(line), Err(code::start_is_damaged())));
        };
        self.run = code::Run::default();
        if text.is_ok() {
            self.advance(length);
            return Some((Some(line), text));
        }
        let is_code = byte.eq_ignore_ascii_case(&b'z');
        let end = if is_code { &mut self.damaged_code_end } else { &mut self.damaged_json_end };
        *end = self.offset + length as u64;
        let is_new = self.offset >= self.same_damage_end;
        self.same_damage_end = self.offset + MIN_DAMAGE_SPACING;
        self.advance(1);
        is_new.then_some((Some(line), text))
    }

    fn advance(&mut self, length: usize) {
        for &byte in &self.window[self.index..self.index + length] {
            self.line += usize::from(byte == b'\n');
            self.in_margin = (byte == b'\n') | (self.in_margin && json::is_margin(byte));
        }
        self.index += length;
        self.offset += length as u64;
    }
}

impl<R: Read> Iterator for Finder<R> {
    type Item = Item;

    fn next(&mut self) -> Option<Item> {
        loop {
            let needed = if self.input.is_some() { LOOKAHEAD } else { 1 };
            while self.window.len() - self.index >= needed {
                if let Some(item) = self.step() {
                    self.last_match = self.offset;
                    self.last_error.take_if(|error| error.kind() == Kind::NoProof);
                    return Some(item);
                }
            }
            if self.input.is_none() {
                return self.last_error.take().map(|error| (None, Err(error)));
            }
            self.refill();
        }
    }
}

/// A proof in a mail's attachment or encoded body, unless a line break hides its start.
fn in_base64(text: &[u8]) -> Option<Match> {
    /// `{"format"`, and `zksudoku1` at each of the three alignments.
    const STARTS: [&[u8; 10]; 4] = [b"eyJmb3JtYX", b"emtzdWRva3", b"prc3Vkb2t1", b"a3N1ZG9rdT"];
    const PROBLEM: &str =
        "the proof is in base64, as mail encodes it; save the attachment, or the mail as text";
    STARTS
        .contains(&text.first_chunk()?)
        .then(|| Match { text: Err(Kind::Malformed.error(PROBLEM)), length: 1 })
}

/// Says what the input is instead, where its start tells.
fn no_proof(start: &[u8]) -> FileError {
    const KEY_HEAD_BYTES: usize = 4096;
    Kind::NoProof.error(if start.starts_with(zkey::MAGIC) {
        "it is a proving key, not a proof"
    } else if json::contains(&start[..start.len().min(KEY_HEAD_BYTES)], "\"vk_alpha_1\"") {
        "it is a verifying key, not a proof"
    } else {
        "there is no proof in it"
    })
}
