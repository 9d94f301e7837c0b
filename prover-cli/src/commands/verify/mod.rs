//! `zk-sudoku verify`.

mod expected;
mod verdicts;

use std::path::PathBuf;

use rayon::prelude::*;
use zk_sudoku_proof::{Proof, ProofFile, Rejection, VerifyingKey};

use crate::input::ReadArgs;
use crate::keys::{self, Keys};
use crate::progress::Progress;
use crate::proofs::{self, Place, Text};
use crate::source::Gauge;
use crate::status::{Failure, Outcome};
use crate::{batch, report};
use expected::Expected;
use verdicts::Verdicts;

const PROOFS_PER_THREAD: usize = 256;

const EXAMPLES: &str = "\
Examples:
  zk-sudoku verify proof.json --puzzle puzzle.txt
  zk-sudoku verify entries/*.json --puzzle puzzle.txt --key keys/verification_key.json --json
  zk-sudoku verify snarkjs-proof.json --puzzle puzzle.txt --context alice";

/// Check proofs, and print what each one proves
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Files of one or many proofs, or `-` for standard input
    #[arg(required = true)]
    proofs: Vec<PathBuf>,

    /// Accept only proofs of this puzzle, or of any puzzle in this file
    #[arg(long, value_name = "PUZZLES")]
    puzzle: Option<PathBuf>,

    /// Accept only proofs made in this context
    #[arg(long, value_name = "TEXT")]
    context: Option<String>,

    /// The key that you trust [default: the built-in key]
    #[arg(long, value_name = "JSON_OR_ZKEY")]
    key: Option<PathBuf>,

    /// Print one JSON verdict a line
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    read: ReadArgs,
}

/// One item of the input, and what has been found of it.
struct Entry {
    place: Place,
    proof: Option<Proof>,
    /// A failure already names its place.
    verdict: Result<(), Failure>,
}

pub fn run(args: &Args) -> Outcome {
    let expected = Expected::read(args)?;
    let mut keys =
        Keys::new(args.key.as_deref(), |file| file.verifying_key(), VerifyingKey::builtin)?;
    let gauge = Gauge::over(args.proofs.iter().map(PathBuf::as_path));
    let texts = args.proofs.iter().flat_map(|path| proofs::texts(path, &gauge));

    let progress = Progress::start();
    let mut verdicts = Verdicts::new(args.json, keys.is_builtin());
    for chunk in batch::chunks(texts, PROOFS_PER_THREAD) {
        let files: Vec<_> = chunk.into_par_iter().map(parse).collect();
        let mut entries: Vec<Entry> = files
            .into_iter()
            .map(|(place, file)| admit(place, file, &expected, &mut keys))
            .collect();
        verify(&mut entries, &mut keys)?;
        verdicts.print(entries)?;
        progress.follow(&gauge, || format!("{} checked", verdicts.total()));
    }
    drop(progress);

    if keys.used_builtin() {
        report::note(format_args!("checked with the built-in key; {}", keys::NOT_FOR_PRIZES));
    }
    if args.puzzle.is_none() && verdicts.valid() > 0 {
        report::warning("nothing says that this is the puzzle you meant; pass --puzzle to check");
    }
    verdicts.finish()
}

fn parse((place, text): Text) -> (Place, Result<ProofFile, Failure>) {
    let malformed = |error| Failure::trouble(error).at(&place);
    let file = text.and_then(|text| ProofFile::from_json(text).map_err(malformed));
    (place, file)
}

/// Everything but the pairing check.
fn admit(
    place: Place,
    file: Result<ProofFile, Failure>,
    expected: &Expected,
    keys: &mut Keys<VerifyingKey>,
) -> Entry {
    let proof = file.and_then(|file| match file {
        ProofFile::Whole(proof) => Ok(proof),
        ProofFile::Bare(bare) => {
            let statement = expected.statement().map_err(|failure| failure.at(&place))?;
            let key = keys.for_size(statement.size()).map_err(|failure| failure.at(&place))?;
            Ok(bare.claiming(statement, key.fingerprint()))
        }
    });
    match proof {
        Ok(proof) => {
            let verdict = expected
                .check(proof.statement())
                .and_then(|()| keys.for_size(proof.statement().size()).map(drop))
                .map_err(|failure| failure.at(&place));
            Entry { place, proof: Some(proof), verdict }
        }
        Err(failure) => Entry { place, proof: None, verdict: Err(failure) },
    }
}

fn verify(entries: &mut [Entry], keys: &mut Keys<VerifyingKey>) -> Result<(), Failure> {
    let admitted = entries.iter().enumerate().filter(|(_, entry)| entry.verdict.is_ok());
    let sized = admitted.filter_map(|(index, entry)| {
        entry.proof.clone().map(|proof| (proof.statement().size(), index, proof))
    });
    let builtin = keys.is_builtin();
    for (size, (indices, proofs)) in batch::by_key(sized) {
        for (index, verdict) in indices.into_iter().zip(keys.for_size(size)?.verify_batch(&proofs))
        {
            let entry = &mut entries[index];
            entry.verdict =
                verdict.map_err(|rejection| explain(rejection, builtin).at(&entry.place));
        }
    }
    Ok(())
}

fn explain(rejection: Rejection, builtin: bool) -> Failure {
    match rejection {
        Rejection::OtherKey { .. } if builtin => Failure::no(format!(
            "{rejection}, the built-in one; pass --key if the other is a key that you trust"
        )),
        _ => Failure::no(rejection),
    }
}
