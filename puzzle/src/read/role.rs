//! Which grid is the puzzle, and which are work on it.
//!
//! The grids of a record, and then of neighbouring records, are gathered into groups that are
//! each about one puzzle. [`Roles::settle`] gives every grid of a group its role. A blank or full
//! grid is a puzzle only in a file of its like, so [`Roles::pop`] has the last word on those.

use std::collections::VecDeque;

use super::alphabet::Digits;
use super::error::{ReadError, ReadErrorKind};
use super::grid::{Fill, Grid, Relation, SMALL};
use super::group::{Group, are_about_one_puzzle, keep_as_group, puzzle_place};
use super::name::Name;
use super::record::Record;
use super::{Entry, ReadOptions};
use crate::{GridError, Puzzle, Solution};

/// The most grids in a group, and the most that wait to learn what else the file holds. It is
/// above the 625 steps of the longest walk-through.
const MAX_WAITING: usize = 1_000;
/// More puzzles than anyone would attempt in one file.
const LONGEST_ROUND: usize = 100;

pub(super) enum Role {
    Puzzle,
    Unclear,
}

#[derive(Default)]
pub(super) struct Roles {
    options: ReadOptions,
    digits: Digits,
    /// The last group, which the next record may continue.
    group: Group,
    settled: VecDeque<Grid>,
    /// The file's first puzzles.
    round: Vec<Puzzle>,
    is_finished: bool,
    /// Whether a group's puzzle has been blank, partly filled or full, by [`Fill`].
    seen: [bool; 3],
    has_larger_than_4x4: bool,
    /// A puzzle came with its solution or was damaged, so a filled grid has lost its puzzle.
    expects_pairs: bool,
}

impl Roles {
    pub fn new(options: ReadOptions) -> Roles {
        Roles { options, ..Roles::default() }
    }

    /// Takes the next record, and says whether it held a whole grid.
    pub fn push(&mut self, record: Record) -> bool {
        let read = |field| Grid::read(field, &mut self.digits, self.options);
        let mut grids: Group =
            record.into_iter().filter(|field| !field.is_large_number()).map(read).collect();
        let has_grid = grids.iter().any(|grid| grid.cells.is_ok());
        if grids.len() == 1 || keep_as_group(&mut grids) {
            self.add(grids);
        } else {
            grids.into_iter().for_each(|grid| self.add(vec![grid]));
        }
        has_grid
    }

    pub fn discard_last(&mut self) {
        self.group.clear();
    }

    pub fn finish(&mut self) {
        self.settle();
        self.is_finished = true;
    }

    fn add(&mut self, next: Group) {
        if self.group.len() < MAX_WAITING && are_about_one_puzzle(&self.group, &next) {
            self.group.extend(next);
        } else {
            self.settle();
            self.group = next;
        }
    }

    /// Gives the group's puzzle its solution, drops what is surely other work, and marks the rest
    /// as unclear.
    fn settle(&mut self) {
        let mut group = std::mem::take(&mut self.group);
        let Some(place) = puzzle_place(&group) else { return };
        let mut puzzle = group.remove(place);
        // With no name, givens and entries cannot be told apart, nor can two full grids.
        let is_rival = |other: &Grid| match other.relation_to(&puzzle) {
            Some(Relation::Under) => true,
            _ if puzzle.name == Name::Puzzle => false,
            Some(Relation::Beside) => true,
            _ => puzzle.fill == Fill::Full,
        };
        let mut others =
            group.iter().filter(|other| !other.name.is_work() && other.fill != Fill::Blank);
        puzzle.is_unclear |= others.any(is_rival) | self.fills_in_an_earlier_puzzle(&puzzle);
        let solution = group.iter().position(Grid::is_named_solution);
        if let Some(at) = solution.or_else(|| group.iter().position(Grid::is_complete)) {
            let Grid { line, cells, .. } = group.remove(at);
            let solution = cells.and_then(|cells| into_solution(cells, line).map_err(|e| e.kind));
            match solution {
                Ok(solution) => puzzle.solution = Some(solution),
                Err(kind) if puzzle.cells.is_ok() => {
                    (puzzle.line, puzzle.cells) = (line, Err(kind))
                }
                Err(_) => {}
            }
        }
        self.seen[puzzle.fill as usize] = true;
        self.has_larger_than_4x4 |= puzzle.cells.as_ref().is_ok_and(|p| p.size().side() > 4);
        self.expects_pairs |=
            puzzle.solution.is_some() || puzzle.cells.is_err() && puzzle.fill == Fill::Partial;
        group.retain(|other| !other.name.is_work());
        group.iter_mut().for_each(|other| other.is_unclear = true);
        group.insert(place.min(group.len()), puzzle);
        self.settled.extend(group);
    }

    /// A round's puzzles may come first and the attempts after them. Only a grid that is half
    /// full is compared, so that collections of hard puzzles pay nothing.
    fn fills_in_an_earlier_puzzle(&mut self, grid: &Grid) -> bool {
        let Some(cells) = grid.cells.as_ref().ok().filter(|_| grid.count > SMALL) else {
            return false;
        };
        let fills_in = |earlier: &Puzzle| {
            let mut pairs = earlier.cells().iter().zip(cells.cells());
            earlier.size() == cells.size()
                && pairs.all(|(&given, &own)| given == 0 || given == own)
                && earlier != cells
        };
        let could_be_work = 2 * grid.digits > grid.count && grid.name != Name::Puzzle;
        let is_work = could_be_work && self.round.iter().any(fills_in);
        if self.round.len() < LONGEST_ROUND && grid.fill == Fill::Partial {
            self.round.push(cells.clone());
        }
        is_work
    }

    /// The next grid whose role is known.
    pub fn pop(&mut self) -> Option<Result<(Role, Entry), ReadError>> {
        loop {
            let grid = self.settled.front()?;
            let is_alone = grid.solution.is_none() && grid.cells.is_ok();
            let needs_rest_of_file =
                is_alone && (grid.fill != Fill::Partial || grid.could_be_number);
            if needs_rest_of_file && !self.is_finished && self.settled.len() < MAX_WAITING {
                return None;
            }
            let has_others = (0..3).any(|fill| fill != grid.fill as usize && self.seen[fill]);
            let is_out_of_place = is_alone
                && match grid.fill {
                    Fill::Blank => has_others,
                    Fill::Full if has_others && grid.name != Name::Puzzle => true,
                    _ => grid.could_be_number && self.has_larger_than_4x4,
                };
            let has_lost_its_puzzle = is_alone
                && !self.options.holds_answers
                && grid.is_complete()
                && grid.name != Name::Puzzle
                && (self.expects_pairs || grid.name == Name::Solution && has_others);
            let Grid { line, name, fill, cells, solution, is_unclear, .. } =
                self.settled.pop_front()?;
            let cells = if has_lost_its_puzzle { Err(ReadErrorKind::StraySolution) } else { cells };
            // A line to write on, or a ticket's number, under a label of its own.
            let is_no_puzzle = |grid: &Puzzle| {
                fill == Fill::Blank || grid.size().side() == 4 && !grid.conflicts().is_empty()
            };
            let has_label = !matches!(name, Name::None | Name::Puzzle);
            if is_out_of_place && has_label && cells.as_ref().is_ok_and(is_no_puzzle) {
                continue;
            }
            let is_unclear = is_unclear || is_out_of_place || name.is_work() && fill != Fill::Blank;
            let role = if is_unclear { Role::Unclear } else { Role::Puzzle };
            let entry = cells.map(|puzzle| (role, Entry { line, puzzle, solution }));
            return Some(entry.map_err(|kind| ReadError::new(line, kind)));
        }
    }
}

pub(super) fn into_solution(grid: Puzzle, line: usize) -> Result<Solution, ReadError> {
    let count = grid.cells().len();
    grid.try_into().map_err(|error| match error {
        GridError::Blank(cell) => ReadError::new(line, ReadErrorKind::IncompleteSolution(cell)),
        _ => ReadError::new(line, ReadErrorKind::CellCount(count)),
    })
}
