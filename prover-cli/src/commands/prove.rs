//! `zk-sudoku prove`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use zk_sudoku_proof::{Context, Proof, ProveError, ProvingKey, SudokuCircuit, Variant};
use zk_sudoku_puzzle::ReadErrorKind;

use crate::input::{Given, Located, Puzzles};
use crate::keys::{self, Keys};
use crate::output::{Content, Output};
use crate::progress::Progress;
use crate::status::{Failure, Outcome, Status};
use crate::witness::{Job, WitnessArgs};
use crate::{batch, input, report, source};

/// With fewer, one thread would never build the key's tables.
const PROOFS_PER_THREAD: usize = 64;

/// With at most one blank in this many cells, a grid is more likely a solution than a puzzle.
const NEARLY_FULL: usize = 4;

const EXAMPLES: &str = "\
Examples:
  zk-sudoku prove puzzle.txt -o proof.json
  zk-sudoku prove puzzle.txt --solution mine.txt --context alice -o proof.json
  zk-sudoku prove many.txt --key keys/proving.zkey -o proofs.jsonl
  zk-sudoku prove killer.txt --key keys/proving.zkey --context alice --format code";

/// Prove that you know each puzzle's solution, without showing it
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A file of one or many puzzles, `-` for standard input, a link, or a puzzle's own line
    puzzles: PathBuf,

    /// The verifier's proving key [default: the built-in key]
    #[arg(long, value_name = "ZKEY")]
    key: Option<PathBuf>,

    /// Write the proofs, one a line, to FILE [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// How proofs are written
    #[arg(long, value_name = "F", default_value = "json")]
    format: ProofFormat,

    #[command(flatten)]
    witness: WitnessArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum ProofFormat {
    /// One object a line
    Json,
    /// One word a line, which survives mail and chat
    Code,
}

impl ProofFormat {
    fn print(self, proof: &Proof) -> String {
        match self {
            ProofFormat::Json => proof.to_json(),
            ProofFormat::Code => proof.to_code(),
        }
    }
}

impl Args {
    /// The file that `-o` names, unless that is standard output.
    fn file(&self) -> Option<&Path> {
        self.output.as_deref().filter(|path| !source::is_standard_stream(path))
    }
}

pub fn run(args: &Args) -> Outcome {
    let context = args.witness.context()?;
    let inputs = [Some(args.puzzles.as_path()), args.witness.input(), args.key.as_deref()];
    let output = Output::create(args.output.as_deref(), Content::Text, &inputs)?;
    match input::all(&args.puzzles, &args.witness.read)? {
        Given::Classic(puzzles) => prove_classic(args, puzzles, &context, output),
        Given::Variant { place, variant } => prove_variant(args, place, &variant, context, output),
    }
}

fn prove_classic(args: &Args, puzzles: Puzzles, context: &Context, mut output: Output) -> Outcome {
    let mut keys = Keys::new(args.key.as_deref(), |file| file.proving_key(), ProvingKey::builtin)?;
    let (byte_count, progress) = (puzzles.byte_count(), Progress::start());
    let (mut status, mut proved, mut failed) = (Status::Yes, 0, 0);
    let puzzles = puzzles.filter(|item| !item.as_ref().is_ok_and(pass_over_template));
    for chunk in batch::chunks(args.witness.pair_up(puzzles)?, PROOFS_PER_THREAD) {
        // If a grid may be work, its neighbour may be no puzzle either.
        if let Some(unclear) = chunk.iter().flatten().find(|item| item.is_unclear) {
            return Err(Failure::trouble(ReadErrorKind::Unclear).at(&unclear.place));
        }
        // Keys come first, since a large puzzle takes seconds to solve.
        let chunk: Vec<_> = chunk.into_iter().map(|item| with_key(item?, &mut keys)).collect();
        let jobs: Vec<_> = chunk.into_par_iter().map(|item| Job::new(item?, context)).collect();
        let mut circuits = Vec::new();
        for job in jobs {
            match job.and_then(|job| into_circuit(keys.for_size(job.circuit.size())?, job)) {
                Ok(circuit) => circuits.push(circuit),
                Err(failure) => (status, failed) = (status.max(failure.report()), failed + 1),
            }
        }
        for proof in prove_in_order(circuits, &mut keys)? {
            output.line(args.format.print(&proof))?;
            proved += 1;
        }
        output.flush()?;
        byte_count.show(&progress, || format!("{proved} proved"));
    }
    drop(progress);

    // With nothing or only a part to write, an earlier file stays as it was.
    if let Some(path) = args.file().filter(|_| proved > 0 && input::has_stopped_early()) {
        report::say(format_args!("reading stopped early, so {} was not written", path.display()));
    } else if proved > 0 {
        output.finish()?;
        report::say(summary(args, proved, failed, keys.is_builtin()));
    }
    Ok(status)
}

fn prove_variant(
    args: &Args,
    place: String,
    variant: &Variant,
    context: Context,
    mut output: Output,
) -> Outcome {
    const KEY_MAKER: &str = "Whoever will check the proof makes the key, with `zk-sudoku setup \
                             --puzzle PUZZLE -o keys`; pass their keys/proving.zkey with --key";
    let key = match &args.key {
        Some(path) => keys::read(path, |file| file.proving_key_for(variant)),
        None => Err(Failure::trouble("there is no built-in key for a variant").at(&place)),
    };
    // A key fixes what is proved, and its maker has tested the text and drawings. With no key
    // that fits, that test comes first: nobody can make a key for a variant that fails it.
    let key = key.or_else(|Failure { message, .. }| {
        variant.check_unenforced().map_err(|error| Failure::trouble(error).at(&place))?;
        Err(Failure::trouble(format!("{message}. {KEY_MAKER}")))
    })?;
    let job = Job::for_variant(place, variant, args.witness.only_solution()?, context)?;
    let proof = key.prove(&into_circuit(&key, job)?).map_err(|error| refusal(&error))?;
    output.line(args.format.print(&proof))?;
    output.finish()?;
    report::say(summary(args, 1, 0, false));
    Ok(Status::Yes)
}

/// An empty grid beside a puzzle is there to be written in.
fn pass_over_template(item: &Located) -> bool {
    let is_template = item.is_unclear && item.puzzle.given_count() == 0;
    if is_template {
        report::note(format_args!("{}: an empty grid beside a puzzle is not proved", item.place));
    }
    is_template
}

fn with_key(item: Located, keys: &mut Keys<ProvingKey>) -> Result<Located, Failure> {
    let puzzle = item.puzzle.size();
    match keys.for_size(puzzle).map(ProvingKey::size) {
        Ok(key) if key == puzzle => Ok(item),
        Ok(key) => Err(refusal(&ProveError::OtherSize { key, puzzle }).at(item.place)),
        Err(failure) => Err(failure.at(item.place)),
    }
}

/// The job's circuit, if the key can prove it, after saying what the prover should know.
fn into_circuit(key: &ProvingKey, job: Job) -> Result<SudokuCircuit, Failure> {
    let Job { place, circuit, has_several_solutions } = job;
    let puzzle = key.admit(&circuit).map_err(|error| refusal(&error).at(&place))?.puzzle();
    let blanks = puzzle.cells().len() - puzzle.given_count();
    if blanks * NEARLY_FULL <= puzzle.cells().len() {
        report::warning(format_args!(
            "{place}: the grid has only {}, and the proof makes all its digits public; if it is \
             your solution, prove the puzzle and pass this with --solution",
            report::count(blanks, "blank")
        ));
    }
    if has_several_solutions {
        report::note(format_args!("{place}: the puzzle has several solutions; proving one"));
    }
    Ok(circuit)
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
    if let Some(path) = args.file() {
        summary += &format!("; wrote {}", path.display());
    }
    if failed > 0 {
        summary += &format!("; {failed} failed");
    }
    summary
}
