//! The backend that computes values only.

use std::fmt;

use ark_bn254::Fr;
use ark_ff::Field;
use ark_relations::gr1cs::{Result, SynthesisError};
use zeroize::Zeroizing;
use zk_sudoku_puzzle::Size;

use crate::backend::{Backend, Wires};
use crate::label::without_repeats;
use crate::{Label, SudokuCircuit};

/// A value for every wire of a [`SudokuCircuit`], and for both factors of every constraint.
///
/// It holds the solution, so `Debug` shows none of it and it is wiped on drop.
pub struct Assignment {
    wires: Wires<Fr>,
    a: Wires<Fr>,
    b: Wires<Fr>,
    broken: Vec<Label>,
}

impl Assignment {
    pub(crate) fn of(circuit: &SudokuCircuit) -> Result<Assignment> {
        Assignment::evaluate(circuit, None)
    }

    /// Evaluates the constraints on any wire values, true or not. `None` unless there is one
    /// value a wire and the first is 1.
    pub fn from_wires(size: Size, wires: &[Fr]) -> Option<Assignment> {
        let assignment = Assignment::evaluate(&SudokuCircuit::blank(size), Some(wires)).ok()?;
        (assignment.wires() == wires).then_some(assignment)
    }

    fn evaluate(circuit: &SudokuCircuit, imposed: Option<&[Fr]>) -> Result<Assignment> {
        // Room enough at every size: a vector that grows leaves unwiped copies behind.
        let list = || Zeroizing::new(Vec::with_capacity(8 * circuit.size().cell_count()));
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
    /// Values that take the place of the honest ones.
    imposed: Option<&'a [Fr]>,
}

impl Backend<Fr> for Evaluator<'_> {
    type Wire = Fr;

    fn input(&mut self, value: Fr) -> Result<Fr> {
        self.witness(value)
    }

    fn witness(&mut self, honest: Fr) -> Result<Fr> {
        let wires = &mut self.assignment.wires;
        let value = match self.imposed {
            Some(imposed) => *imposed.get(wires.len()).ok_or(SynthesisError::AssignmentMissing)?,
            None => honest,
        };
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
