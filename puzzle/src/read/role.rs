//! Which grid is the puzzle, and which are work on it.
//!
//! The grids of a record, and then of neighbouring records, are gathered into groups that are
//! each about one puzzle. [`Roles::settle`] gives every grid of a group its role.

use std::collections::VecDeque;

use super::alphabet::Digits;
use super::error::{ReadError, ReadErrorKind};
use super::grid::{Fill, Grid, Relation};
use super::name::Name;
use super::record::Record;
use super::{Entry, ReadOptions};
use crate::{GridError, Puzzle, Solution};

/// The most grids in a group, and the most that wait to learn what else the file holds. It is
/// above the 625 steps of the longest walk-through.
const MAX_WAITING: usize = 1_000;

pub(super) enum Role {
    Puzzle,
    Unclear,
}

type Group = Vec<Grid>;

#[derive(Default)]
pub(super) struct Roles {
    options: ReadOptions,
    digits: Digits,
    /// The last group, which the next record may continue.
    group: Group,
    settled: VecDeque<Grid>,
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
        // Givens and entries that lie side by side cannot be told apart, nor can two full grids.
        let is_rival = |other: &Grid| match other.relation_to(&puzzle) {
            Some(Relation::Beside) => !other.name.is_work(),
            _ => puzzle.fill == Fill::Full && !other.name.is_work() && other.fill != Fill::Blank,
        };
        puzzle.is_unclear |= puzzle.name != Name::Puzzle && group.iter().any(is_rival);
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
        group.iter_mut().for_each(|other| other.is_unclear = true);
        group.insert(place.min(group.len()), puzzle);
        let is_listed =
            |grid: &Grid| !grid.is_unclear || !grid.name.is_work() || grid.solution.is_some();
        self.settled.extend(group.into_iter().filter(is_listed));
    }

    /// The next grid whose role is known. A blank or full grid is a puzzle only in a file of its
    /// like, so it waits for the rest of the file.
    pub fn pop(&mut self) -> Option<Result<(Role, Entry), ReadError>> {
        loop {
            let can_wait = !self.is_finished && self.settled.len() < MAX_WAITING;
            let first = self.settled.front()?;
            let is_odd = first.fill != Fill::Partial || first.could_be_number;
            if can_wait && is_odd && first.solution.is_none() && first.cells.is_ok() {
                return None;
            }
            let grid = self.settled.pop_front()?;
            let has_others = (0..3).any(|fill| fill != grid.fill as usize && self.seen[fill]);
            let is_out_of_place = grid.solution.is_none()
                && match grid.fill {
                    Fill::Blank => has_others,
                    Fill::Full if has_others && grid.name != Name::Puzzle => true,
                    _ => grid.could_be_number && self.has_larger_than_4x4,
                };
            let is_stray = grid.is_complete()
                && grid.solution.is_none()
                && grid.name != Name::Puzzle
                && (self.expects_pairs || grid.name == Name::Solution && has_others);
            let Grid { line, name, fill, cells, solution, is_unclear, .. } = grid;
            let puzzle = match cells {
                Err(kind) => return Some(Err(ReadError::new(line, kind))),
                Ok(_) if is_stray => {
                    return Some(Err(ReadError::new(line, ReadErrorKind::StraySolution)));
                }
                Ok(puzzle) => puzzle,
            };
            // A line to write on, or a ticket's number, under a label of its own.
            let is_no_puzzle = || fill == Fill::Blank || !puzzle.conflicts().is_empty();
            if is_out_of_place && !matches!(name, Name::None | Name::Puzzle) && is_no_puzzle() {
                continue;
            }
            let is_unclear = is_unclear || is_out_of_place || name.is_work() && fill != Fill::Blank;
            let role = if is_unclear { Role::Unclear } else { Role::Puzzle };
            return Some(Ok((role, Entry { line, puzzle, solution })));
        }
    }
}

/// The grid that is most like a puzzle: by its name, then by having digits, but the fewest.
fn puzzle_place(group: &[Grid]) -> Option<usize> {
    (0..group.len()).min_by_key(|&place| group[place].rank())
}

/// Says whether a record is about one puzzle, and if so drops its members that are surely work.
fn keep_as_group(record: &mut Group) -> bool {
    let Some(place) = puzzle_place(record) else { return false };
    let (puzzle, has_solution) = (&record[place], record.iter().any(Grid::is_named_solution));
    let is_named = puzzle.name == Name::Puzzle;
    let mut kept = Vec::new();
    for (at, other) in record.iter().enumerate() {
        let relation = other.relation_in_record(puzzle);
        let is_member = other.name == Name::Other && is_named;
        let is_own_puzzle = other.fill == Fill::Partial && !other.name.is_work() && !is_member;
        if at != place && is_own_puzzle && relation.is_none() {
            return false;
        }
        kept.push(match other.name {
            _ if at == place || other.is_named_solution() => true,
            _ if other.fill == Fill::Blank || other.cells.is_err() && is_member => false,
            Name::Work => !has_solution && other.is_complete() && relation.is_some(),
            _ if other.fill == Fill::Full && (other.is_complete() || other.cells.is_err()) => {
                !has_solution
            }
            Name::None => true,
            _ => relation.is_none() || relation == Some(Relation::Beside) && !is_named,
        });
    }
    // On a line, a fuller grid after or before the puzzle is meant as its solution.
    let is_solution = |other: &Grid| {
        other.name == Name::None && other.relation_to(puzzle) != Some(Relation::Beside)
    };
    if let Some(at) =
        (0..record.len()).find(|&at| at != place && is_solution(&record[at]) && kept[at])
    {
        record[at].name = Name::Solution;
    }
    let mut kept = kept.into_iter();
    record.retain(|_| kept.next() == Some(true));
    true
}

/// Whether two groups that follow each other are a puzzle and work on it, in either order.
fn are_about_one_puzzle(first: &[Grid], second: &[Grid]) -> bool {
    let (Some(a), Some(b)) = (puzzle_place(first), puzzle_place(second)) else { return false };
    let (puzzle, work, group, work_group) = match first[a].rank() <= second[b].rank() {
        true => (&first[a], &second[b], first, second),
        false => (&second[b], &first[a], second, first),
    };
    if group.len() > 1 && work_group.len() > 1 || puzzle.fill == Fill::Blank {
        return false;
    }
    let has_solution = group.iter().any(|grid| grid.is_named_solution() || grid.is_complete());
    let has_keys = puzzle.name != Name::None && work.name == Name::Other;
    match work.fill {
        // A template joins the grids before it, so that it does not part them from later work.
        Fill::Blank => {
            std::ptr::eq(group, first) && !work.name.tells_role() && work_group.len() == 1
        }
        _ if work.name == Name::Solution => !has_solution,
        _ if work.is_complete() && has_solution => false,
        _ if work.is_complete() && has_keys && work.count == puzzle.count => true,
        Fill::Partial if work.name == Name::Puzzle => false,
        _ => work.relation_to(puzzle).is_some(),
    }
}

pub(super) fn into_solution(grid: Puzzle, line: usize) -> Result<Solution, ReadError> {
    let count = grid.cells().len();
    grid.try_into().map_err(|error| match error {
        GridError::Blank(cell) => ReadError::new(line, ReadErrorKind::IncompleteSolution(cell)),
        _ => ReadError::new(line, ReadErrorKind::CellCount(count)),
    })
}
