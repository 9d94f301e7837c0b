//! Verifying a file of proofs, one size and so one key at a time.

use std::collections::{BTreeSet, HashMap, HashSet};

use serde::Serialize;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen::prelude::wasm_bindgen;
use zk_sudoku_proof::{
    BareProof, Context, Proof, ProofFile, ProofReader, Puzzle, Rejection, Statement, escape,
};
use zk_sudoku_puzzle::ReadOptions;

use crate::snapshot::Shape;
use crate::{Key, message, open, to_json};

/// The page draws each one.
const MAX_PROOFS: usize = 1000;

/// The proofs of one file, and what has been found of each.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
pub struct Review {
    items: Vec<Item>,
}

struct Item {
    line: usize,
    claim: Option<Claim>,
    finding: Finding,
}

enum Claim {
    Whole(Proof),
    Bare(BareProof, Statement),
}

impl Claim {
    fn statement(&self) -> &Statement {
        match self {
            Claim::Whole(proof) => proof.statement(),
            Claim::Bare(_, statement) => statement,
        }
    }

    fn under(&self, key: &Key) -> Proof {
        match self {
            Claim::Whole(proof) => proof.clone(),
            Claim::Bare(bare, statement) => {
                bare.claiming(statement.clone(), key.verifying().fingerprint())
            }
        }
    }
}

#[derive(PartialEq)]
enum Finding {
    AwaitsKey,
    Valid,
    Rejected(String),
    Unreadable(String),
}

/// What the verifier asks of a proof. No puzzles means any puzzle.
struct Expected {
    puzzles: HashSet<Puzzle>,
    context: Option<Context>,
}

#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
impl Review {
    /// Reads proofs, and holds them against the expected puzzles and context, if any.
    pub fn read(
        proofs: &[u8],
        puzzles: Option<String>,
        context: Option<String>,
    ) -> Result<Review, String> {
        let expected = Expected::read(puzzles, context)?;
        let item = |(line, text): (usize, Result<Vec<u8>, _>)| {
            let file = text.and_then(ProofFile::from_json).map_err(message);
            match file.and_then(|file| expected.claim(file)) {
                Ok(claim) => {
                    Item { line, finding: expected.check(claim.statement()), claim: Some(claim) }
                }
                Err(problem) => Item { line, claim: None, finding: Finding::Unreadable(problem) },
            }
        };
        let items: Vec<Item> = ProofReader::new(proofs).take(MAX_PROOFS + 1).map(item).collect();
        match items.len() {
            0 => Err("there is no proof here; drop, choose or paste a proof file".into()),
            1..=MAX_PROOFS => Ok(Review { items }),
            _ => Err(format!(
                "the page takes {MAX_PROOFS} proofs at a time; use `zk-sudoku verify` for more"
            )),
        }
    }

    /// The sides for which a key is needed.
    pub fn sides(&self) -> Vec<usize> {
        self.items
            .iter()
            .filter_map(Item::awaited_side)
            .collect::<BTreeSet<_>>()
            .into_iter()
            .collect()
    }

    /// Verifies the proofs of one side.
    pub fn verify(&mut self, side: usize, key: &Key) {
        let items: Vec<&mut Item> =
            self.items.iter_mut().filter(|item| item.awaited_side() == Some(side)).collect();
        let proofs: Vec<Proof> =
            items.iter().flat_map(|item| &item.claim).map(|claim| claim.under(key)).collect();
        let verdicts = key.verifying().verify_batch(&proofs);
        for ((item, proof), verdict) in items.into_iter().zip(proofs).zip(verdicts) {
            item.claim = Some(Claim::Whole(proof));
            item.finding = match verdict {
                Ok(()) => Finding::Valid,
                Err(rejection @ Rejection::OtherKey { .. }) => Finding::Rejected(format!(
                    "{rejection}; load the other key only if you trust it"
                )),
                Err(rejection) => Finding::Rejected(message(rejection)),
            };
        }
    }

    /// A list of `Verdict`.
    pub fn verdicts(&self) -> String {
        // Only valid proofs count, or a forgery could make a true entry look like a repeat.
        let mut first_seen = HashMap::new();
        let mut verdicts = Vec::new();
        for (position, item) in self.items.iter().enumerate() {
            let valid = item.claim.as_ref().filter(|_| item.finding == Finding::Valid);
            let first = valid.map(Claim::statement).map(|statement| {
                *first_seen.entry((statement.puzzle(), statement.context())).or_insert(position)
            });
            let repeated = first.filter(|&first| first != position);
            verdicts.push(item.verdict(repeated.map(|first| self.items[first].line)));
        }
        to_json(&verdicts)
    }
}

impl Expected {
    fn read(puzzles: Option<String>, context: Option<String>) -> Result<Expected, String> {
        let read_puzzles = |text: String| {
            let all: HashSet<Puzzle> =
                open::puzzles(text.as_bytes(), ReadOptions::default()).collect::<Result<_, _>>()?;
            if all.is_empty() { Err(open::NO_PUZZLE.to_owned()) } else { Ok(all) }
        };
        let puzzles = puzzles.map(read_puzzles).transpose();
        let context = context.map(|text| text.parse::<Context>()).transpose();
        Ok(Expected {
            puzzles: puzzles
                .map_err(|error| format!("expected puzzle: {error}"))?
                .unwrap_or_default(),
            context: context.map_err(|error| format!("expected context: {error}"))?,
        })
    }

    fn claim(&self, file: ProofFile) -> Result<Claim, String> {
        match (file, self.puzzles.iter().next()) {
            (ProofFile::Whole(proof), _) => Ok(Claim::Whole(proof)),
            (ProofFile::Bare(bare), Some(puzzle)) if self.puzzles.len() == 1 => {
                let context = self.context.clone().unwrap_or_default();
                Ok(Claim::Bare(bare, Statement::new(puzzle.clone(), context)))
            }
            _ => Err("a bare proof.json does not say what it proves; give its one puzzle as the \
                      expected puzzle, and its context if it has one"
                .into()),
        }
    }

    fn check(&self, statement: &Statement) -> Finding {
        if !self.puzzles.is_empty() && !self.puzzles.contains(statement.puzzle()) {
            return Finding::Rejected("the proof is for another puzzle than you expect".into());
        }
        if self.context.as_ref().is_some_and(|context| context != statement.context()) {
            return Finding::Rejected("the proof is for another context than you expect".into());
        }
        Finding::AwaitsKey
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Verdict {
    line: usize,
    outcome: &'static str,
    reason: Option<String>,
    claim: Option<ShownClaim>,
    repeats_line: Option<usize>,
}

#[derive(Serialize)]
struct ShownClaim {
    shape: Shape,
    puzzle: String,
    link: Option<String>,
    context: String,
    key: Option<String>,
}

impl Item {
    fn awaited_side(&self) -> Option<usize> {
        let claim = self.claim.as_ref().filter(|_| self.finding == Finding::AwaitsKey)?;
        Some(claim.statement().size().side())
    }

    fn verdict(&self, repeats_line: Option<usize>) -> Verdict {
        let (outcome, reason) = match &self.finding {
            Finding::Valid => ("valid", None),
            Finding::Rejected(reason) => ("rejected", Some(reason.as_str())),
            Finding::Unreadable(reason) => ("unchecked", Some(reason.as_str())),
            Finding::AwaitsKey => {
                ("unchecked", Some("this size has no built-in key; load the organiser's key"))
            }
        };
        let reason = reason.map(|reason| escape(reason).into_owned());
        let claim = self.claim.as_ref().map(ShownClaim::from);
        Verdict { line: self.line, outcome, reason, claim, repeats_line }
    }
}

impl From<&Claim> for ShownClaim {
    fn from(claim: &Claim) -> ShownClaim {
        let (puzzle, context) = (claim.statement().puzzle(), claim.statement().context());
        // As the command line shows it: an escape cannot be mistaken for its own spelling.
        let context = context.as_str().replace('\\', r"\\").replace('"', "\\\"");
        ShownClaim {
            shape: puzzle.size().into(),
            puzzle: puzzle.to_line(),
            link: (!puzzle.is_complete()).then(|| open::to_link(puzzle)),
            context: format!("\"{}\"", escape(&context)),
            key: match claim {
                Claim::Whole(proof) => Some(proof.key().to_string()),
                Claim::Bare(..) => None,
            },
        }
    }
}
