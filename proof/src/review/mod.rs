//! Judging entries: from named inputs and what is expected, to verdicts.
//!
//! ```
//! use zk_sudoku_proof::review::{Expected, review};
//! use zk_sudoku_proof::{ProvingKey, Puzzle, Statement, SudokuCircuit};
//!
//! let puzzle: Puzzle = "1.4..3.1.4.22.3.".parse()?;
//! let key = ProvingKey::generate(puzzle.size())?;
//! let statement = Statement::new(puzzle.clone(), "alice".parse()?);
//! let proof = key.prove(&SudokuCircuit::new(statement, "1243432134122134".parse()?)?)?;
//! let chat = format!("alice: done! {}\nbob: well done", proof.to_code());
//!
//! let mut expected = Expected::default();
//! expected.add_puzzle(&puzzle);
//! expected.add_key(key.verifying_key().clone());
//! let verdicts: Vec<_> = review([("chat".into(), Ok(chat.as_bytes()))], &expected).collect();
//! assert_eq!(verdicts.len(), 1);
//! assert_eq!(verdicts[0].result, Ok(()));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod expected;
mod keys;
mod repeats;
mod verdict;

use std::io::{self, Read};
use std::sync::Arc;
use std::{iter, ptr};

use crate::formats::find::{Found, ProofText, find};
use crate::{Proof, ProofFile, Rejection, VerifyingKey, threads};
pub use expected::Expected;
use repeats::Repeats;
pub use verdict::{Fault, Location, Place, Verdict};

/// Enough that a batch's fixed cost does not show.
const PROOFS_PER_THREAD: usize = 256;

/// A verdict on every proof and entry code in the named inputs, in order.
///
/// Each input is read alone, as [`find_proofs`](crate::find_proofs) does, and gets at least one
/// verdict. Inputs are taken one at a time and proofs are checked in batches, so memory grows
/// only by the few bytes a valid proof that show a repeat.
pub fn review<R: Read>(
    inputs: impl IntoIterator<Item = (String, io::Result<R>)>,
    expected: &Expected,
) -> impl Iterator<Item = Verdict> {
    let mut texts = inputs.into_iter().flat_map(|(name, input)| texts(name.into(), input)).fuse();
    let mut repeats = Repeats::default();
    let batches = iter::from_fn(move || {
        let batch: Vec<_> = texts.by_ref().take(PROOFS_PER_THREAD * threads::count()).collect();
        (!batch.is_empty()).then(|| judge(batch, expected))
    });
    batches.flatten().map(move |verdict| Verdict { repeat_of: repeats.record(&verdict), ..verdict })
}

/// Each proof's text, with a verdict that so far says only where it is.
fn texts<R: Read>(
    name: Arc<str>,
    input: io::Result<R>,
) -> impl Iterator<Item = (Verdict, Result<ProofText, Fault>)> {
    let place = move |line| Location { input: name.clone(), line };
    let (found, unopened) = match input {
        Ok(input) => (Some(find(input)), None),
        Err(error) => {
            (None, Some((Verdict::new(place(None), None), Err(Fault::Unopened(error.to_string())))))
        }
    };
    let placed = move |Found { line, posted, text }| {
        (Verdict::new(place(line), posted), text.map_err(Fault::from))
    };
    found.into_iter().flatten().map(placed).chain(unopened)
}

fn judge(batch: Vec<(Verdict, Result<ProofText, Fault>)>, expected: &Expected) -> Vec<Verdict> {
    let files =
        threads::map(batch, |(verdict, text)| (verdict, text.and_then(|text| Ok(text.read()?))));
    let mut verdicts = Vec::with_capacity(files.len());
    let mut by_key: Vec<(&VerifyingKey, Vec<(usize, Proof)>)> = Vec::new();
    for (mut verdict, file) in files {
        verdict.builtin_key = expected.keys.are_builtin();
        match file.and_then(|file| check_claim(file, expected, &mut verdict)) {
            Ok((key, proof)) => {
                let entry = (verdicts.len(), proof);
                match by_key.iter_mut().find(|(other, _)| ptr::eq(*other, key)) {
                    Some((_, entries)) => entries.push(entry),
                    None => by_key.push((key, vec![entry])),
                }
            }
            Err(fault) => verdict.result = Err(fault),
        }
        verdicts.push(verdict);
    }
    for (key, entries) in by_key {
        let (indices, proofs): (Vec<usize>, Vec<Proof>) = entries.into_iter().unzip();
        for (index, result) in indices.into_iter().zip(key.verify_batch(&proofs)) {
            verdicts[index].result = result.map_err(Fault::Rejected);
        }
    }
    verdicts.iter_mut().for_each(blame_encoding);
    verdicts
}

/// Everything but the pairing check, which is left to the key that is returned. What is learnt
/// on the way goes into `verdict`.
fn check_claim<'a>(
    file: ProofFile,
    expected: &'a Expected,
    verdict: &mut Verdict,
) -> Result<(&'a VerifyingKey, Proof), Fault> {
    let (proof, signals_agree) = match file {
        ProofFile::Whole(proof) => (proof, true),
        ProofFile::Bare(bare) => {
            let statement = expected.only_statement().ok_or(Fault::Bare)?;
            let signals_agree = bare.signals_agree_with(&statement);
            (expected.keys.complete(&bare, statement)?, signals_agree)
        }
    };
    verdict.proof = Some(proof.clone());
    verdict.puzzle = expected.number_of(&proof)?;
    expected.check_context(proof.statement())?;
    if !signals_agree {
        return Err(Fault::OtherSignals);
    }
    expected.check_key(&proof)?;
    let key = expected.keys.for_proof(&proof)?;
    verdict.builtin_key = key.is_builtin();
    Ok((key, proof))
}

/// A name that was saved in a code page is not its owner's fault, so it is no rejection.
fn blame_encoding(verdict: &mut Verdict) {
    let context = verdict.proof.as_ref().map_or("", |proof| proof.statement().context().as_str());
    if matches!(verdict.result, Err(Fault::OtherContext | Fault::Rejected(Rejection::Invalid)))
        && context.contains(char::REPLACEMENT_CHARACTER)
    {
        verdict.result = Err(Fault::LostLetters);
    }
}
