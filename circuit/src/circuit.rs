//! The whole statement as a circuit: the rules, the puzzle's inputs and the context.

use std::fmt;
use std::sync::Arc;

use ark_bn254::Fr;
use ark_ff::{AdditiveGroup, Field};
use ark_relations::gr1cs::{ConstraintSynthesizer, ConstraintSystemRef, SynthesisError};
use zk_sudoku_puzzle::variant::{Origin, Primitive, Variant};
use zk_sudoku_puzzle::{Puzzle, Size, Solution, Sudoku, WrongSolution};

use crate::backend::{Backend, Linear};
use crate::classic::enforce_rules;
use crate::packing::enforce_packing;
use crate::primitives::{enforce_primitives, most_constraints};
use crate::r1cs::R1cs;
use crate::{Context, Place, Rule, Statement, VariantId};

/// The circuit for a [`Statement`], whose [`public_inputs`](Statement::public_inputs) it takes.
///
/// All classic puzzles of one size share a circuit. Its wires are the constant 1, the public
/// inputs, the puzzle's cells, the solution's cells, and then helpers.
///
/// Each variant has a circuit of its own, and so keys of its own. Its givens are constants, and
/// have no wires.
#[derive(Clone, Debug)]
pub struct SudokuCircuit {
    size: Size,
    /// Absent for a classic puzzle.
    variant: Option<Arc<Lowered>>,
    /// Absent for set-up.
    known: Option<(Statement, Solution)>,
}

/// A variant, with what its circuit needs of it worked out once.
struct Lowered {
    variant: Variant,
    id: VariantId,
    primitives: Vec<(Origin, Primitive)>,
}

impl fmt::Debug for Lowered {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&self.id, f)
    }
}

impl SudokuCircuit {
    /// The circuit for proving a classic puzzle or a variant. It refuses a wrong solution, for
    /// which ark-groth16 would panic in a debug build and return a failing proof in a release build.
    pub fn of(
        sudoku: &Sudoku,
        context: Context,
        solution: Solution,
    ) -> Result<Self, WrongSolution> {
        sudoku.check(&solution)?;
        Ok(SudokuCircuit::unchecked(sudoku, context, solution))
    }

    /// As [`SudokuCircuit::of`], from a statement about a classic puzzle.
    pub fn new(statement: Statement, solution: Solution) -> Result<Self, WrongSolution> {
        if statement.variant().is_some() {
            return Err(WrongSolution::UnknownRules);
        }
        SudokuCircuit::of(&statement.puzzle().clone().into(), statement.context().clone(), solution)
    }

    /// As [`SudokuCircuit::of`], for a variant.
    pub fn for_variant(
        variant: &Variant,
        context: Context,
        solution: Solution,
    ) -> Result<Self, WrongSolution> {
        SudokuCircuit::of(&variant.clone().into(), context, solution)
    }

    /// The circuit for the set-up of the keys that this puzzle needs, with no values.
    pub fn blank_of(sudoku: &Sudoku) -> Self {
        sudoku.variant().map_or_else(|| Self::blank(sudoku.size()), Self::blank_variant)
    }

    /// The circuit for the set-up of a size's classic puzzles, with no values.
    pub fn blank(size: Size) -> Self {
        SudokuCircuit { size, variant: None, known: None }
    }

    /// The circuit for a variant's set-up, with no values.
    pub fn blank_variant(variant: &Variant) -> Self {
        let (id, primitives) = (VariantId::of(variant), variant.lower());
        let lowered = Arc::new(Lowered { variant: variant.clone(), id, primitives });
        SudokuCircuit { size: variant.size(), variant: Some(lowered), known: None }
    }

    /// The grid must have the puzzle's size, and need not solve it.
    pub(crate) fn unchecked(sudoku: &Sudoku, context: Context, grid: Solution) -> Self {
        let known = Some((Statement::of(sudoku, context), grid));
        SudokuCircuit { known, ..SudokuCircuit::blank_of(sudoku) }
    }

    /// The grid's size.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The variant, unless the circuit is a classic one.
    pub fn variant(&self) -> Option<&Variant> {
        self.variant.as_ref().map(|lowered| &lowered.variant)
    }

    /// The statement, unless the circuit is blank.
    pub fn statement(&self) -> Option<&Statement> {
        self.known.as_ref().map(|(statement, _)| statement)
    }

    /// No fewer than the circuit's wires, and than its constraints.
    pub(crate) fn most_wires(&self) -> usize {
        let added = self.variant.as_ref().map(|lowered| most_constraints(&lowered.primitives));
        8 * self.size.cell_count() + added.unwrap_or(0)
    }

    /// The statement about this circuit's variant, or else about the empty grid.
    fn blank_statement(&self) -> Statement {
        match &self.variant {
            Some(lowered) => Statement::for_variant(lowered.id, Context::default()),
            None => Statement::new(Puzzle::empty(self.size), Context::default()),
        }
    }

    pub(crate) fn synthesize<B: Backend<Fr>>(&self, backend: &mut B) -> Result<(), SynthesisError> {
        // A blank circuit's values are never used, so any will do.
        let blank;
        let (statement, solution) = match &self.known {
            Some((statement, solution)) => (statement, solution.reveal()),
            None => {
                blank = self.blank_statement();
                (&blank, blank.puzzle())
            }
        };
        let inputs = statement.public_inputs().into_iter().map(|input| backend.input(input));
        let inputs: Vec<B::Wire> = inputs.collect::<Result<_, _>>()?;
        let mut cells =
            |grid: &Puzzle| backend.witnesses(grid.cells().iter().map(|&digit| digit.into()));

        if let Some(lowered) = &self.variant {
            let solution = cells(solution)?;
            // `(input - id) * 1 = 0`, so that this circuit's key verifies no claim about another
            // puzzle. The id stands in A because a .zkey file stores A and B, and not C.
            let difference = B::Wire::constant(-lowered.id.value()).plus(&inputs[0]);
            let zero = Linear::constant(Fr::ZERO);
            backend.enforce_equal(Rule::Id.at(Place::Input(0)), difference, zero)?;
            enforce_primitives(backend, self.size, &lowered.primitives, &solution)?;
        } else {
            let (puzzle, solution) = (cells(statement.puzzle())?, cells(solution)?);
            // The rules keep the puzzle's cells in 0..=n, as the packing needs.
            enforce_rules(backend, self.size, &puzzle, &solution)?;
            enforce_packing(backend, self.size, &puzzle, &inputs)?;
        }

        // Groth16 binds even an unused input, but an optimiser may drop one.
        let index = inputs.len() - 1;
        let context = &inputs[index];
        let square = backend.witness(context.value().square())?;
        let label = Rule::Context.at(Place::Input(index));
        backend.enforce(label, context.clone(), context.clone(), square)
    }
}

impl ConstraintSynthesizer<Fr> for SudokuCircuit {
    fn generate_constraints(self, cs: ConstraintSystemRef<Fr>) -> Result<(), SynthesisError> {
        self.synthesize(&mut R1cs::new(cs, self.known.is_some()))
    }
}
