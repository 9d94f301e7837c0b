//! From a puzzle to a circuit: finding its solution and its context.

use std::path::{Path, PathBuf};

use zk_sudoku_proof::{Context, ContextWarning, Solution, Statement, SudokuCircuit, Variant};
use zk_sudoku_puzzle::{ReadErrorKind, Solved, solve};

use crate::input::{self, Given, Located, ReadArgs};
use crate::report;
use crate::status::Failure;

/// Above this, looking for a second solution could take far longer than the proof.
const LARGEST_SIDE_CHECKED_FOR_UNIQUENESS: usize = 12;

const TOO_MANY_SOLUTIONS: &str = "--solution holds more grids than there are puzzles";

#[derive(clap::Args)]
pub struct WitnessArgs {
    /// Take the solutions from FILE, in the puzzles' order [default: the one in the puzzle's
    /// file, else the solver's]
    #[arg(long, value_name = "FILE")]
    pub solution: Option<PathBuf>,

    /// Tie the proof to a name, a nonce or an Ethereum address, so that no one else can claim it
    #[arg(long, value_name = "TEXT")]
    context: Option<String>,

    #[command(flatten)]
    pub read: ReadArgs,
}

pub fn parse_context(text: Option<&str>) -> Result<Option<Context>, Failure> {
    text.map(str::parse).transpose().map_err(|error| Failure::trouble(error).at("--context"))
}

impl WitnessArgs {
    /// The context, after a warning if it looks mistyped.
    pub fn context(&self) -> Result<Context, Failure> {
        let context = parse_context(self.context.as_deref())?.unwrap_or_default();
        if let Some(warning) = ContextWarning::of(&context) {
            report::warning(format_args!("--context: {warning}"));
        }
        Ok(context)
    }

    /// The puzzles, each with its solution from `--solution` if that is given.
    pub fn pair_up<'a>(
        &self,
        puzzles: impl Iterator<Item = Result<Located, Failure>> + 'a,
    ) -> Result<Box<dyn Iterator<Item = Result<Located, Failure>> + 'a>, Failure> {
        let Some(path) = self.solution.as_deref() else { return Ok(Box::new(puzzles)) };
        let mut puzzles = puzzles.fuse();
        let mut solutions = Some(input::solutions(path, &self.read)?.fuse());
        Ok(Box::new(std::iter::from_fn(move || {
            match (puzzles.next(), solutions.as_mut()?.next()) {
                (Some(puzzle), solution) => {
                    Some(puzzle.and_then(|item| with_solution(item, solution)))
                }
                (None, None) => None,
                (None, Some(_)) => {
                    solutions = None;
                    Some(Err(Failure::trouble(TOO_MANY_SOLUTIONS)))
                }
            }
        })))
    }

    /// The one solution in `--solution`, if that is given.
    pub fn only_solution(&self) -> Result<Option<Solution>, Failure> {
        let Some(path) = self.solution.as_deref() else { return Ok(None) };
        let mut solutions = input::solutions(path, &self.read)?;
        match (solutions.next().transpose()?, solutions.next().transpose()?) {
            (first, None) => Ok(first),
            (_, Some(_)) => Err(Failure::trouble(TOO_MANY_SOLUTIONS)),
        }
    }

    /// The circuit of one puzzle, classic or variant.
    pub fn job(&self, given: Given) -> Result<Job, Failure> {
        let (context, solution) = (self.context()?, self.only_solution()?);
        match given {
            Given::Classic(item) => {
                Job::new(Located { solution: solution.or(item.solution), ..item }, &context)
            }
            Given::Variant { place, variant } => {
                if solution.is_some() {
                    variant
                        .check_unenforced()
                        .map_err(|error| Failure::trouble(error).at(&place))?;
                }
                Job::for_variant(place, &variant, solution, context)
            }
        }
    }

    /// The files that the command reads besides the puzzles.
    pub fn input(&self) -> Option<&Path> {
        self.solution.as_deref()
    }
}

fn with_solution(
    item: Located,
    solution: Option<Result<Solution, Failure>>,
) -> Result<Located, Failure> {
    let missing =
        || Failure::trouble("--solution holds no solution for this puzzle").at(&item.place);
    Ok(Located { solution: Some(solution.ok_or_else(missing)??), ..item })
}

/// A puzzle that is ready to be proved.
pub struct Job {
    pub place: String,
    pub circuit: SudokuCircuit,
    pub has_several_solutions: bool,
}

impl Job {
    pub fn new(item: Located, context: &Context) -> Result<Job, Failure> {
        let Located { place, puzzle, solution, is_unclear, .. } = item;
        if is_unclear {
            return Err(Failure::trouble(ReadErrorKind::Unclear).at(place));
        }
        let no = |message: String| Failure::no(message).at(&place);
        if let Some(conflict) = puzzle.conflicts().first() {
            return Err(no(format!("the givens conflict: {conflict}")));
        }
        let must_solve =
            solution.is_none() || puzzle.size().side() <= LARGEST_SIDE_CHECKED_FOR_UNIQUENESS;
        let solved = must_solve.then(|| solve(&puzzle));
        let has_several_solutions = matches!(solved, Some(Solved::Several(_)));
        let solution = solution
            .or_else(|| solved?.into_solution())
            .ok_or_else(|| no("the puzzle has no solution".into()))?;
        let circuit = SudokuCircuit::new(Statement::new(puzzle, context.clone()), solution)
            .map_err(|error| no(format!("the solution is wrong: {error}")))?;
        Ok(Job { place, circuit, has_several_solutions })
    }

    /// Without a solution it searches for one, and so also tests the text and drawings.
    pub fn for_variant(
        place: String,
        variant: &Variant,
        solution: Option<Solution>,
        context: Context,
    ) -> Result<Job, Failure> {
        let no = |message: String| Failure::no(message).at(&place);
        let solved = match solution {
            Some(solution) => Solved::Unique(solution),
            None => variant.solve_checked().map_err(|error| Failure::trouble(error).at(&place))?,
        };
        let has_several_solutions = matches!(solved, Solved::Several(_));
        let solution =
            solved.into_solution().ok_or_else(|| no("the puzzle has no solution".into()))?;
        let circuit = SudokuCircuit::for_variant(variant, context, solution)
            .map_err(|error| no(format!("the solution is wrong: {error}")))?;
        Ok(Job { place, circuit, has_several_solutions })
    }
}
