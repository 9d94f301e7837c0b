//! `zk-sudoku prove`.

use std::collections::BTreeMap;
use std::path::PathBuf;

use rayon::prelude::*;
use zk_sudoku_proof::{Proof, ProveError, ProvingKey, SudokuCircuit};

use crate::keys::Keys;
use crate::output::{Content, Output};
use crate::progress::Progress;
use crate::status::{Failure, Outcome, Status};
use crate::witness::{Job, WitnessArgs};
use crate::{batch, input, report, source};

/// With fewer, one thread would never build the key's tables.
const PROOFS_PER_THREAD: usize = 64;

const EXAMPLES: &str = "\
Examples:
  zk-sudoku prove puzzle.txt -o proof.json
  zk-sudoku prove puzzle.txt --solution mine.txt --context alice -o proof.json
  zk-sudoku prove many.txt --key keys/proving.zkey -o proofs.jsonl";

/// Prove that you know each puzzle's solution, without showing it
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A file of one or many puzzles, `-` for standard input, or a puzzle's own line
    puzzles: PathBuf,

    /// The verifier's proving key [default: the built-in key]
    #[arg(long, value_name = "ZKEY")]
    key: Option<PathBuf>,

    /// Write the proofs, one a line, to FILE [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    #[command(flatten)]
    witness: WitnessArgs,
}

pub fn run(args: &Args) -> Outcome {
    let context = args.witness.context()?;
    let inputs = [Some(args.puzzles.as_path()), args.witness.input(), args.key.as_deref()];
    let mut output = Output::create(args.output.as_deref(), Content::Text, &inputs)?;
    let puzzles = input::puzzles(&args.puzzles, &args.witness.read)?;
    let mut keys = Keys::new(args.key.as_deref(), |file| file.proving_key(), ProvingKey::builtin)?;

    let (gauge, progress) = (puzzles.gauge(), Progress::start());
    let (mut status, mut proved, mut failed) = (Status::Yes, 0, 0);
    for chunk in batch::chunks(args.witness.pair_up(puzzles)?, PROOFS_PER_THREAD) {
        let jobs: Vec<_> = chunk.into_par_iter().map(|item| Job::new(item?, &context)).collect();
        let mut circuits = Vec::new();
        for job in jobs {
            match job.and_then(|job| admit(job, &mut keys)) {
                Ok(circuit) => circuits.push(circuit),
                Err(failure) => (status, failed) = (status.max(failure.report()), failed + 1),
            }
        }
        for proof in prove_in_order(circuits, &mut keys)? {
            output.line(proof.to_json())?;
            proved += 1;
        }
        output.flush()?;
        progress.follow(&gauge, || format!("{proved} proved"));
    }
    drop(progress);

    // With nothing to write, an earlier file stays as it was.
    if proved > 0 {
        output.finish()?;
        report::say(summary(args, proved, failed, keys.is_builtin()));
    }
    Ok(status)
}

fn admit(job: Job, keys: &mut Keys<ProvingKey>) -> Result<SudokuCircuit, Failure> {
    let key = keys.for_size(job.circuit.size()).map_err(|failure| failure.at(&job.place))?;
    key.admit(&job.circuit).map_err(|error| refusal(&error).at(&job.place))?;
    if job.has_several_solutions {
        report::note(format_args!("{}: the puzzle has several solutions; proving one", job.place));
    }
    Ok(job.circuit)
}

fn refusal(error: &ProveError) -> Failure {
    match error {
        ProveError::OtherSize { puzzle, .. } => Failure::trouble(format!(
            "{error}; `zk-sudoku setup --size {} -o keys` makes a key that fits",
            puzzle.side()
        )),
        _ => Failure::trouble(error),
    }
}

/// One batch a size. A batch that fails its own check stops the whole command.
fn prove_in_order(
    circuits: Vec<SudokuCircuit>,
    keys: &mut Keys<ProvingKey>,
) -> Result<Vec<Proof>, Failure> {
    let mut proofs = BTreeMap::new();
    let sized =
        circuits.into_iter().enumerate().map(|(index, circuit)| (circuit.size(), index, circuit));
    for (size, (indices, circuits)) in batch::by_key(sized) {
        let batch = keys.for_size(size)?.prove_batch(&circuits).map_err(|error| refusal(&error))?;
        proofs.extend(indices.into_iter().zip(batch));
    }
    Ok(proofs.into_values().collect())
}

fn summary(args: &Args, proved: usize, failed: usize, builtin: bool) -> String {
    let mut summary = format!("proved and verified {}", report::count(proved, "puzzle"));
    if builtin {
        summary += " with the built-in key";
    }
    if let Some(path) = args.output.as_deref().filter(|path| !source::is_standard_stream(path)) {
        summary += &format!("; wrote {}", path.display());
    }
    if failed > 0 {
        summary += &format!("; {failed} failed");
    }
    summary
}
