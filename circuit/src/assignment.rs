//! The backend that computes values only.

use std::fmt;

use ark_bn254::Fr;
use ark_ff::Field;
use ark_relations::gr1cs::{Result, SynthesisError};
use zeroize::Zeroizing;
use zk_sudoku_puzzle::variant::Variant;
use zk_sudoku_puzzle::{Puzzle, Size, Solution, Sudoku};

use crate::backend::{Backend, Wires};
use crate::label::without_repeats;
use crate::{Context, Label, Statement, SudokuCircuit};

/// A value for every wire of a [`SudokuCircuit`], and for both factors of every constraint.
///
/// It holds the solution, so `Debug` shows none of it and it is wiped on drop.
pub struct Assignment {
    wires: Wires<Fr>,
    a: Wires<Fr>,
    b: Wires<Fr>,
    broken: Vec<Label>,
}

impl SudokuCircuit {
    /// Every wire's value, found without building a matrix. A blank circuit has none.
    pub fn assignment(&self) -> Result<Assignment> {
        self.statement().ok_or(SynthesisError::AssignmentMissing)?;
        Assignment::evaluate(self, &[])
    }
}

impl Assignment {
    /// Evaluates the constraints on any filled grid, a solution or not, with honest helpers and
    /// the default context. `None` if the two grids differ in size.
    pub fn from_grid(puzzle: &Puzzle, grid: &Solution) -> Option<Assignment> {
        Assignment::of(&puzzle.clone().into(), grid)
    }

    /// As [`Assignment::from_grid`], for a variant.
    pub fn from_variant_grid(variant: &Variant, grid: &Solution) -> Option<Assignment> {
        Assignment::of(&variant.clone().into(), grid)
    }

    /// Evaluates the constraints on any whole numbers as the cells, in row order, with honest
    /// helpers and the default context. `None` unless there is one number a cell.
    pub fn from_cells(sudoku: &Sudoku, cells: &[i64]) -> Option<Assignment> {
        (sudoku.size().cell_count() == cells.len()).then_some(())?;
        let circuit = SudokuCircuit::blank_of(sudoku);
        let mut wires = Zeroizing::new(Vec::with_capacity(circuit.most_wires()));
        wires.push(Fr::ONE);
        wires.extend(Statement::of(sudoku, Context::default()).public_inputs());
        if let Sudoku::Classic(puzzle) = sudoku {
            wires.extend(puzzle.cells().iter().map(|&given| Fr::from(given)));
        }
        wires.extend(cells.iter().map(|&cell| Fr::from(cell)));
        Assignment::evaluate(&circuit, &wires).ok()
    }

    /// Evaluates the constraints on any wire values, true or not. `None` unless there is one
    /// value a wire and the first is 1.
    pub fn from_wires(size: Size, wires: &[Fr]) -> Option<Assignment> {
        Assignment::impose(&SudokuCircuit::blank(size), wires)
    }

    /// As [`Assignment::from_wires`], for a variant.
    pub fn from_variant_wires(variant: &Variant, wires: &[Fr]) -> Option<Assignment> {
        Assignment::impose(&SudokuCircuit::blank_variant(variant), wires)
    }

    fn of(sudoku: &Sudoku, grid: &Solution) -> Option<Assignment> {
        (sudoku.size() == grid.size()).then_some(())?;
        SudokuCircuit::unchecked(sudoku, Context::default(), grid.clone()).assignment().ok()
    }

    fn impose(circuit: &SudokuCircuit, wires: &[Fr]) -> Option<Assignment> {
        let assignment = Assignment::evaluate(circuit, wires).ok()?;
        (assignment.wires() == wires).then_some(assignment)
    }

    fn evaluate(circuit: &SudokuCircuit, imposed: &[Fr]) -> Result<Assignment> {
        // A vector that grows leaves unwiped copies behind, so all the room is reserved now.
        let list = || Zeroizing::new(Vec::with_capacity(circuit.most_wires()));
        let assignment = Assignment { wires: list(), a: list(), b: list(), broken: Vec::new() };
        let mut backend = Evaluator { assignment, imposed };
        backend.assignment.wires.push(Fr::ONE);
        circuit.synthesize(&mut backend)?;
        Ok(backend.assignment)
    }

    /// The wires `w` in column order: 1, the public inputs, the witness.
    pub fn wires(&self) -> &[Fr] {
        &self.wires
    }

    /// `A w` and `B w`: the two factors of each constraint.
    pub fn factors(&self) -> (&[Fr], &[Fr]) {
        (&self.a, &self.b)
    }

    /// The first constraint that does not hold.
    pub fn first_broken(&self) -> Option<Label> {
        self.broken.first().copied()
    }

    /// The label of every constraint that does not hold, each label once.
    pub fn broken(&self) -> Vec<Label> {
        without_repeats(&self.broken)
    }
}

impl fmt::Debug for Assignment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Assignment({} wires, hidden)", self.wires.len())
    }
}

struct Evaluator<'a> {
    assignment: Assignment,
    /// Values for the first wires, which take the place of the honest ones.
    imposed: &'a [Fr],
}

impl Backend<Fr> for Evaluator<'_> {
    type Wire = Fr;

    fn input(&mut self, value: Fr) -> Result<Fr> {
        self.witness(value)
    }

    fn witness(&mut self, honest: Fr) -> Result<Fr> {
        let wires = &mut self.assignment.wires;
        let value = self.imposed.get(wires.len()).copied().unwrap_or(honest);
        wires.push(value);
        Ok(value)
    }

    fn enforce(&mut self, label: Label, a: Fr, b: Fr, c: Fr) -> Result<()> {
        if a * b != c {
            self.assignment.broken.push(label);
        }
        self.assignment.a.push(a);
        self.assignment.b.push(b);
        Ok(())
    }
}
