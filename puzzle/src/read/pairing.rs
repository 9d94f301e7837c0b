//! Which solution goes with which puzzle.

use super::Entry;
use super::error::{ReadError, ReadErrorKind};
use super::found::Found;
use super::role::Role;
use crate::{Puzzle, Solution};

/// Pairs the grids of one line or one object. There, a solution need not fit to belong.
pub(super) fn pair_record(mut record: Vec<Found>) -> Vec<Found> {
    if record.len() < 2 {
        return record;
    }
    if let [first, second] = &mut record[..] {
        name_unfinished_solution(first, second);
        name_unfinished_solution(second, first);
    }
    let solutions = record.iter().filter(|found| found.could_be_solution()).count();
    let puzzles = record.len() - solutions;
    let all_single = record.iter().all(|found| found.solution.is_none());
    if !(all_single && (puzzles == solutions || puzzles == 1)) {
        return record;
    }
    let (solutions, puzzles): (Vec<_>, Vec<_>) =
        record.into_iter().partition(Found::could_be_solution);
    puzzles.into_iter().zip(solutions).map(|(puzzle, solution)| join(puzzle, solution)).collect()
}

/// A grid that fills in the one beside it is its solution, even with a cell left blank.
fn name_unfinished_solution(puzzle: &Found, other: &mut Found) {
    if let (Ok(givens), Ok(fuller)) = (&puzzle.grid, &other.grid)
        && !other.role.is_named()
        && fuller.given_count() > givens.given_count()
        && fits(givens, fuller)
    {
        other.role = Role::Solution;
    }
}

/// Whether `filled` keeps the givens, but for a slip or two.
fn fits(puzzle: &Puzzle, filled: &Puzzle) -> bool {
    let pairs = puzzle.cells().iter().zip(filled.cells());
    let changed = pairs.filter(|&(&given, &digit)| given != 0 && given != digit).count();
    let givens = puzzle.given_count();
    puzzle.size() == filled.size() && givens > 0 && changed <= givens / 8
}

fn join(mut puzzle: Found, solution: Found) -> Found {
    puzzle.role = Role::Puzzle;
    // An empty grid is a template's place for a solution.
    let is_placeholder = solution.grid.as_ref().is_ok_and(|grid| grid.given_count() == 0);
    if puzzle.grid.is_ok() && !is_placeholder {
        match solution.grid.and_then(into_solution) {
            Ok(filled) => puzzle.solution = Some(filled),
            Err(kind) => (puzzle.line, puzzle.grid) = (solution.line, Err(kind)),
        }
    }
    puzzle
}

pub(super) fn into_solution(grid: Puzzle) -> Result<Solution, ReadErrorKind> {
    let blank = grid.cells().iter().position(|&digit| digit == 0).unwrap_or(0);
    let blank = grid.size().cell(blank);
    grid.try_into().map_err(|_| ReadErrorKind::IncompleteSolution(blank))
}

/// Pairs grids that follow one another, and so holds one back.
#[derive(Default)]
pub(super) struct Neighbours {
    held: Option<Found>,
    /// The file has shown that its filled grids are solutions.
    has_pairs: bool,
    has_puzzles: bool,
    after_damaged_puzzle: bool,
}

impl Neighbours {
    pub fn expect_pairs(&mut self) {
        self.has_pairs = true;
    }

    pub fn push(&mut self, next: Found) -> Option<Result<Entry, ReadError>> {
        let Some(held) = self.held.take() else {
            self.held = Some(next);
            return None;
        };
        if belong_together(&held, &next) {
            Some(self.release(join(held, next)))
        } else if belong_together(&next, &held) {
            Some(self.release(join(next, held)))
        } else {
            self.after_damaged_puzzle |= is_damaged_puzzle(&next);
            self.held = Some(next);
            Some(self.release(held))
        }
    }

    pub fn finish(&mut self) -> Option<Result<Entry, ReadError>> {
        self.held.take().map(|held| self.release(held))
    }

    fn release(&mut self, found: Found) -> Result<Entry, ReadError> {
        let is_named_solution = found.role == Role::Solution;
        let is_stray = found.could_be_solution()
            && (self.has_pairs
                || self.after_damaged_puzzle
                || is_named_solution && self.has_puzzles);
        self.after_damaged_puzzle = is_damaged_puzzle(&found);
        self.has_pairs |= found.solution.is_some();
        self.has_puzzles |= found.grid.is_ok() && !found.could_be_solution();
        let Found { line, grid, solution, filled, .. } = found;
        let puzzle = grid.and_then(|grid| match (is_stray, is_named_solution && !filled) {
            (_, true) => into_solution(grid).map(|solution| solution.reveal().clone()),
            (true, _) => Err(ReadErrorKind::StraySolution),
            _ => Ok(grid),
        });
        puzzle
            .map(|puzzle| Entry { line, puzzle, solution })
            .map_err(|kind| ReadError { line, kind })
    }
}

fn is_damaged_puzzle(found: &Found) -> bool {
    found.grid.is_err() && !found.could_be_solution()
}

fn belong_together(puzzle: &Found, solution: &Found) -> bool {
    if puzzle.solution.is_some() || puzzle.could_be_solution() || !solution.could_be_solution() {
        return false;
    }
    let both_keyed = puzzle.role != Role::Unnamed && solution.role == Role::Member;
    solution.role == Role::Solution
        || both_keyed
        || matches!((&puzzle.grid, &solution.grid), (Ok(givens), Ok(filled)) if fits(givens, filled))
}
