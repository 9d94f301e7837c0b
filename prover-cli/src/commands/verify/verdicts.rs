//! Printing each verdict, and the tally.

use std::collections::{HashMap, hash_map};
use std::sync::Arc;

use serde::Serialize;
use zk_sudoku_proof::{Proof, escape, escape_json};

use super::Entry;
use super::expected::{Hash, hash};
use crate::output::Output;
use crate::proofs::Place;
use crate::report;
use crate::status::{Failure, Outcome, Status};

pub struct Verdicts {
    output: Output,
    json: bool,
    builtin_key: bool,
    /// Where each pair of puzzle and context was first proved. Only valid proofs count, or a
    /// forgery could make a true entry look like a repeat.
    seen: HashMap<Hash, (u32, u32)>,
    /// The files that `seen` refers to by number, beside a line.
    files: Vec<Arc<str>>,
    total: usize,
    valid: usize,
    status: Status,
}

#[derive(Serialize)]
struct Verdict<'a> {
    file: &'a str,
    line: Option<usize>,
    valid: bool,
    reason: Option<&'a str>,
    size: Option<usize>,
    puzzle: Option<String>,
    context: Option<&'a str>,
    key: Option<String>,
    builtin_key: bool,
    repeat_of: Option<String>,
}

impl Verdicts {
    pub fn new(json: bool, builtin_key: bool) -> Verdicts {
        let (output, seen, files) = (Output::stdout(), HashMap::new(), Vec::new());
        Verdicts { output, json, builtin_key, seen, files, total: 0, valid: 0, status: Status::Yes }
    }

    pub fn total(&self) -> usize {
        self.total
    }

    pub fn valid(&self) -> usize {
        self.valid
    }

    pub fn print(&mut self, entries: Vec<Entry>) -> Result<(), Failure> {
        for entry in entries {
            let repeat_of = self.first_place(&entry);
            if self.json {
                self.output.line(self.as_json(&entry, repeat_of.as_ref()))?;
            } else if let Some(proof) = &entry.proof {
                self.output.line(self.as_text(&entry, proof))?;
            }
            if let Some(first) = repeat_of {
                report::note(format_args!(
                    "{} repeats the puzzle and context of {first}",
                    entry.place
                ));
            }
            self.total += 1;
            match entry.verdict {
                Ok(()) => self.valid += 1,
                Err(failure) => self.status = self.status.max(failure.report()),
            }
        }
        self.output.flush()
    }

    pub fn finish(self) -> Outcome {
        if self.total > 1 {
            report::say(format_args!(
                "{} of {} valid",
                self.valid,
                report::count(self.total, "proof")
            ));
        }
        self.output.finish()?;
        Ok(self.status)
    }

    /// Records a valid proof, and gives the place of an earlier one of the same statement.
    fn first_place(&mut self, entry: &Entry) -> Option<Place> {
        let statement = entry.proof.as_ref().filter(|_| entry.verdict.is_ok())?.statement();
        let context = statement.context().value().to_string();
        match self.seen.entry(hash(&[statement.puzzle().cells(), context.as_bytes()])) {
            hash_map::Entry::Occupied(first) => {
                let (file, line) = *first.get();
                Some(Place { file: self.files[file as usize].clone(), line: Some(line as usize) })
            }
            hash_map::Entry::Vacant(slot) => {
                if self.files.last() != Some(&entry.place.file) {
                    self.files.push(entry.place.file.clone());
                }
                let narrow = |number: usize| number.try_into().unwrap_or(u32::MAX);
                slot.insert((narrow(self.files.len() - 1), narrow(entry.place.line?)));
                None
            }
        }
    }

    fn as_text(&self, entry: &Entry, proof: &Proof) -> String {
        let verdict = match &entry.verdict {
            Ok(()) => "valid",
            Err(failure) if failure.status == Status::No => "REJECTED; it claims",
            Err(_) => "NOT CHECKED; it claims",
        };
        let context =
            proof.statement().context().as_str().replace('\\', r"\\").replace('"', "\\\"");
        format!(
            "{}: {verdict}\n  puzzle   {}\n  context  \"{}\"\n  key      {}{}",
            escape(&entry.place.to_string()),
            proof.statement().puzzle().to_line(),
            escape(&context),
            proof.key(),
            if self.builtin_key && entry.verdict.is_ok() { " (built-in)" } else { "" },
        )
    }

    fn as_json(&self, entry: &Entry, repeat_of: Option<&Place>) -> String {
        let statement = entry.proof.as_ref().map(Proof::statement);
        let verdict = Verdict {
            file: &entry.place.file,
            line: entry.place.line,
            valid: entry.verdict.is_ok(),
            reason: entry.verdict.as_ref().err().map(|failure| failure.message.as_str()),
            size: statement.map(|statement| statement.size().side()),
            puzzle: statement.map(|statement| statement.puzzle().to_line()),
            context: statement.map(|statement| statement.context().as_str()),
            key: entry.proof.as_ref().map(|proof| proof.key().to_string()),
            builtin_key: self.builtin_key,
            repeat_of: repeat_of.map(Place::to_string),
        };
        let json = serde_json::to_string(&verdict).expect("strings and numbers always serialise");
        escape_json(&json).into_owned()
    }
}
