//! `zk-sudoku contest results`.

use std::path::PathBuf;

use zk_sudoku_proof::contest::Results;
use zk_sudoku_proof::escape;

use super::file;
use crate::output::Output;
use crate::progress::Progress;
use crate::source::{self, ByteCount};
use crate::status::{Failure, Outcome, Status};
use crate::{proofs, report};

const EXAMPLES: &str = "\
Whatever is not counted is listed on standard error with the reason. The exit code is 0 once the
table is written.

Examples:
  zk-sudoku contest results spring.contest chat-export.txt inbox/
  zk-sudoku contest results spring.contest inbox/ --format csv > results.csv";

/// Check the entries, and print who solved what
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The contest file
    contest: PathBuf,

    /// Files with entry codes or proofs in them, folders of such files, or `-` for standard input
    #[arg(required = true)]
    entries: Vec<PathBuf>,

    /// How the results are printed
    #[arg(long, value_name = "F", default_value = "table", ignore_case = true)]
    format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// a line for each entrant, with an x for each puzzle solved
    Table,
    /// the same for a spreadsheet
    Csv,
    /// one object a line, with entrant, solved and looks_like
    Json,
}

pub fn run(args: &Args) -> Outcome {
    let contest = file::open(&args.contest)?;
    let (byte_count, progress) = (ByteCount::default(), Progress::start());
    let inputs = proofs::inputs(&args.entries, &byte_count);
    let inputs = inputs.inspect(|_| byte_count.show(&progress, || "checking the entries".into()));
    let results = contest.results(inputs);
    let results =
        results.map_err(|error| Failure::trouble(error).at(source::name(&args.contest)))?;
    drop(progress);

    results.uncounted.iter().for_each(|item| report::say(format_args!("not counted: {item}")));
    let text = match args.format {
        Format::Table => table(&results, contest.puzzles().len()),
        Format::Csv => results.to_csv(),
        Format::Json => results.to_json(),
    };
    let mut output = Output::stdout();
    output.write(text.as_bytes())?;
    output.finish()?;

    let alike = results.entrants.iter().filter(|entrant| !entrant.looks_like.is_empty()).count();
    if alike > 0 {
        report::warning(format_args!("{alike} names look like others, and are counted apart"));
    }
    report::say(format_args!("{}: {}", file::heading(&contest), results.summary()));
    Ok(Status::Yes)
}

/// The name comes last, so that neither its width nor its letters can shift or fake a mark.
fn table(results: &Results, puzzle_count: usize) -> String {
    let width = puzzle_count.to_string().len();
    let cells = |cell: &dyn Fn(usize) -> String| -> String {
        (1..=puzzle_count).map(|number| format!(" {:>width$}", cell(number))).collect()
    };
    let mut table = format!("solved {}  entrant\n", cells(&|number| number.to_string()));
    for entrant in &results.entrants {
        let marks =
            cells(&|number| if entrant.solved.contains(&number) { "x" } else { "." }.into());
        let flag = entrant.flag().map(|flag| format!("  ({flag})")).unwrap_or_default();
        table += &format!("{:>6} {marks}  {}{flag}\n", entrant.solved.len(), escape(&entrant.name));
    }
    table
}
