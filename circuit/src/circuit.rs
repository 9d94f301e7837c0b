//! The whole statement as a circuit: the rules, the packed puzzle and the context.

use ark_bn254::Fr;
use ark_ff::{AdditiveGroup, Field};
use ark_relations::gr1cs::{ConstraintSynthesizer, ConstraintSystemRef, Result, SynthesisError};
use zk_sudoku_puzzle::{Puzzle, Size, Solution, WrongSolution};

use crate::backend::{Backend, Linear};
use crate::packing::enforce_packing;
use crate::r1cs::R1cs;
use crate::rules::enforce_rules;
use crate::{Assignment, Place, Rule, Statement};

/// The circuit for a [`Statement`], whose [`public_inputs`](Statement::public_inputs) it takes.
///
/// Its wires are the constant 1, the public inputs, the puzzle's cells, the solution's cells,
/// and then helpers.
#[derive(Clone, Debug)]
pub struct SudokuCircuit {
    size: Size,
    /// Absent for set-up.
    known: Option<(Statement, Solution)>,
}

impl SudokuCircuit {
    /// The circuit for proving. It refuses a wrong solution, for which ark-groth16 would panic
    /// in a debug build and return a failing proof in a release build.
    pub fn new(
        statement: Statement,
        solution: Solution,
    ) -> std::result::Result<Self, WrongSolution> {
        if statement.variant().is_some() {
            return Err(WrongSolution::UnknownRules);
        }
        statement.puzzle().check(&solution)?;
        Ok(SudokuCircuit { size: statement.size(), known: Some((statement, solution)) })
    }

    /// The circuit for set-up, with no values.
    pub fn blank(size: Size) -> Self {
        SudokuCircuit { size, known: None }
    }

    /// The grid's size.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The statement, unless the circuit is blank.
    pub fn statement(&self) -> Option<&Statement> {
        self.known.as_ref().map(|(statement, _)| statement)
    }

    /// Every wire's value, found without building a matrix. A blank circuit has none.
    pub fn assignment(&self) -> Result<Assignment> {
        self.known.as_ref().ok_or(SynthesisError::AssignmentMissing)?;
        Assignment::of(self)
    }

    pub(crate) fn synthesize<B: Backend<Fr>>(&self, backend: &mut B) -> Result<()> {
        let (size, empty) = (self.size, Puzzle::empty(self.size));
        let (inputs, puzzle, solution) = match &self.known {
            Some((statement, solution)) => {
                (statement.public_inputs(), statement.puzzle(), solution.reveal())
            }
            None => (vec![Fr::ZERO; Statement::public_input_count(size)], &empty, &empty),
        };
        let inputs: Vec<B::Wire> =
            inputs.into_iter().map(|input| backend.input(input)).collect::<Result<_>>()?;
        let puzzle = backend.witnesses(puzzle.cells().iter().map(|&digit| digit.into()))?;
        let solution = backend.witnesses(solution.cells().iter().map(|&digit| digit.into()))?;

        enforce_rules(backend, size, &puzzle, &solution)?;

        // The rules keep the puzzle's cells in 0..=n, so no other cells pack to these inputs.
        enforce_packing(backend, size, &puzzle, &inputs)?;

        // Groth16 binds even an unused input, but an optimiser may drop one.
        let index = inputs.len() - 1;
        let context = &inputs[index];
        let square = backend.witness(context.value().square())?;
        let label = Rule::Context.at(Place::Input(index));
        backend.enforce(label, context.clone(), context.clone(), square)
    }
}

impl ConstraintSynthesizer<Fr> for SudokuCircuit {
    fn generate_constraints(self, cs: ConstraintSystemRef<Fr>) -> Result<()> {
        self.synthesize(&mut R1cs::new(cs, self.known.is_some()))
    }
}
