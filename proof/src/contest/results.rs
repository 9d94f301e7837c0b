//! Who solved what, from entries as they arrived.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::fmt;
use std::io::{self, Read};

use serde::Serialize;

use super::look_alike::look_alikes;
use super::model::Contest;
use super::text::tidy;
use crate::review::{Expected, Fault, Place, Verdict, review};
use crate::{Context, FileError, Rejection, escape, escape_json, quote};

/// The entrants, and everything that earned nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Results {
    /// Those who solved most come first, and equals are in the order of their names.
    pub entrants: Vec<Entrant>,
    /// In the order of the inputs.
    pub uncounted: Vec<Uncounted>,
    puzzle_count: usize,
}

/// A name with at least one valid entry.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Entrant {
    /// The entries' context. [Escape](crate::escape) it before showing it.
    #[serde(rename = "entrant")]
    pub name: String,
    /// The puzzles' numbers, from 1 and in order.
    pub solved: Vec<usize>,
    /// Up to five other entrants whose names differ only in case, spacing or look-alike letters.
    /// They are never merged: only the organiser can tell a slip from an impostor.
    pub looks_like: Vec<String>,
}

/// An entry or a file that earns nothing. It is displayed as one line, already escaped.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Uncounted {
    /// Where it is.
    pub place: Place,
    /// The name that it claims, if it could be read.
    pub name: Option<String>,
    /// Why it earns nothing.
    pub reason: Reason,
}

/// Why an entry or a file earns nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Reason {
    /// Its maker has been credited for the entry at this place, whoever sent this one.
    #[error("it repeats the entry at {0}, which counts once, for its maker")]
    Repeat(Place),
    /// It is valid, and its context has nothing visible in it.
    #[error("the entry has no name, so anyone could claim it; ask for one with a name")]
    NoName,
    /// It is about a puzzle that is not in this contest.
    #[error("the entry is for another contest: its puzzle is not in this one")]
    OtherPuzzle,
    /// It is about the puzzle with this number, and names another key.
    #[error(
        "the entry is for another contest: it names puzzle {0}, but not this contest's key; ask \
         for one that is made with this contest's file"
    )]
    OtherKey(usize),
    /// It is false or damaged, or the file holds no entry.
    #[error(transparent)]
    Fault(Fault),
}

impl Contest {
    /// Reviews every entry in the named inputs. Only a key that fails its checks is an error.
    pub fn results<R: Read>(
        &self,
        inputs: impl IntoIterator<Item = (String, io::Result<R>)>,
    ) -> Result<Results, FileError> {
        let expected = self.expected()?;
        let (mut solved, mut uncounted) = (HashMap::<Context, Vec<usize>>::new(), Vec::new());
        for verdict in review(inputs, &expected) {
            match credit(&verdict) {
                Ok((name, number)) => solved.entry(name.clone()).or_default().push(number),
                Err(reason) => {
                    let name = verdict.proof.map(|it| it.statement().context().as_str().to_owned());
                    uncounted.push(Uncounted { place: verdict.place, name, reason });
                }
            }
        }
        Ok(Results { entrants: rank(solved), uncounted, puzzle_count: self.puzzles().len() })
    }

    fn expected(&self) -> Result<Expected, FileError> {
        let mut expected = Expected::default();
        for (puzzle, key) in self.puzzles().iter().zip(self.keys()?) {
            expected.add(puzzle.sudoku());
            expected.add_key(key.clone());
        }
        Ok(expected)
    }
}

/// Whom a verdict credits, and with which puzzle's number.
fn credit(verdict: &Verdict) -> Result<(&Context, usize), Reason> {
    let number = verdict.puzzle.map(|index| index + 1);
    match (&verdict.result, verdict.proof.as_ref().zip(number)) {
        (Ok(()), Some((proof, number))) => {
            match (proof.statement().context(), &verdict.repeat_of) {
                (name, _) if tidy(name.as_str()).is_empty() => Err(Reason::NoName),
                (_, Some(first)) => Err(Reason::Repeat(first.clone())),
                (name, None) => Ok((name, number)),
            }
        }
        (Err(Fault::Rejected(Rejection::OtherKey { .. })), Some((_, number))) => {
            Err(Reason::OtherKey(number))
        }
        (Ok(()) | Err(Fault::OtherPuzzle), _) => Err(Reason::OtherPuzzle),
        (Err(fault), _) => Err(Reason::Fault(fault.clone())),
    }
}

fn rank(solved: HashMap<Context, Vec<usize>>) -> Vec<Entrant> {
    let mut rows: Vec<(&str, &Vec<usize>)> =
        solved.iter().map(|(name, numbers)| (name.as_str(), numbers)).collect();
    rows.sort_by_cached_key(|&(name, numbers)| (Reverse(numbers.len()), name.to_lowercase(), name));
    let names: Vec<&str> = rows.iter().map(|&(name, _)| name).collect();
    let entrant = |(&(name, numbers), alike): (&(&str, &Vec<usize>), Vec<usize>)| {
        let mut solved = numbers.clone();
        solved.sort_unstable();
        let looks_like = alike.into_iter().map(|other| names[other].to_owned()).collect();
        Entrant { name: name.to_owned(), solved, looks_like }
    };
    rows.iter().zip(look_alikes(&names)).map(entrant).collect()
}

impl Results {
    /// Such as `3 entrants, 7 entries counted, 2 not counted`.
    pub fn summary(&self) -> String {
        let counted: usize = self.entrants.iter().map(|entrant| entrant.solved.len()).sum();
        let (entrants, uncounted) = (self.entrants.len(), self.uncounted.len());
        format!(
            "{entrants} {}, {counted} {} counted, {uncounted} not counted",
            if entrants == 1 { "entrant" } else { "entrants" },
            if counted == 1 { "entry" } else { "entries" },
        )
    }

    /// One object a line for each entrant, with `entrant`, `solved` and `looks_like`.
    pub fn to_json(&self) -> String {
        let line = |entrant: &Entrant| {
            let object = serde_json::to_string(entrant).expect("it holds strings and numbers");
            format!("{}\n", escape_json(&object))
        };
        self.entrants.iter().map(line).collect()
    }

    /// A row for each entrant: the name, how many they solved, 1 or 0 for each puzzle, and 1 if
    /// the name looks like another. A spreadsheet keeps each name as text.
    pub fn to_csv(&self) -> String {
        const IN_MEMORY: &str = "rows of one length are written to memory";
        let numbers = 1..=self.puzzle_count;
        // Without a byte-order mark, Excel reads UTF-8 in the system's code page.
        let mark = if self.entrants.iter().all(|it| it.name.is_ascii()) { "" } else { "\u{feff}" };
        let columns: String = numbers.clone().map(|number| format!("{number},")).collect();
        let header = format!("{mark}entrant,solved,{columns}look_alike\n");
        // A name comes first and in quotes, so it stays one cell where `;` is the separator.
        let mut writer = csv::WriterBuilder::new()
            .quote_style(csv::QuoteStyle::NonNumeric)
            .from_writer(header.into_bytes());
        for Entrant { name, solved, looks_like } in &self.entrants {
            let marks = numbers.clone().map(|number| solved.contains(&number));
            let marks = marks.chain([!looks_like.is_empty()]).map(|is| u8::from(is).to_string());
            let row = [as_text(name), solved.len().to_string()].into_iter().chain(marks);
            writer.write_record(row).expect(IN_MEMORY);
        }
        String::from_utf8(writer.into_inner().expect(IN_MEMORY)).expect("all of it was text")
    }
}

/// The name, behind an apostrophe if a spreadsheet could take it for a formula, a number, a truth
/// value or a date such as `Jan 2`.
fn as_text(name: &str) -> String {
    const MONTHS: [&str; 12] =
        ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
    let (name, lower) = (escape(name), name.trim().to_lowercase());
    let is_date = MONTHS.iter().any(|month| lower.starts_with(month))
        && lower.ends_with(|last: char| last.is_ascii_digit());
    let is_value =
        is_date || ["true", "false"].contains(&&lower[..]) || lower.parse::<f64>().is_ok();
    if is_value || !name.starts_with(char::is_alphabetic) {
        format!("'{name}")
    } else {
        name.into()
    }
}

impl Entrant {
    /// What to show beside a name that looks like another, already escaped.
    pub fn flag(&self) -> Option<String> {
        let others: Vec<String> = self.looks_like.iter().map(|name| quote(name)).collect();
        (!others.is_empty()).then(|| format!("looks like {}", others.join(", ")))
    }
}

impl fmt::Display for Uncounted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Uncounted { place, name, reason } = self;
        let line = match (name, reason) {
            (Some(name), _) => format!("{place}: {}: {reason}", quote(name)),
            // The caller's own error may name the input already.
            (None, Reason::Fault(Fault::Unopened(text))) if text.contains(&*place.input) => {
                text.clone()
            }
            (None, _) => format!("{place}: {reason}"),
        };
        f.write_str(&escape(&line))
    }
}
