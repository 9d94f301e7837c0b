//! What a proof claims, and its encoding as public inputs.

use ark_bn254::Fr;
use zk_sudoku_puzzle::{Puzzle, Size, Sudoku};

use crate::packing::{pack_puzzle, packed_count};
use crate::{Context, VariantId};

/// "I know a solution of this puzzle, and I say so in this context."
///
/// The puzzle is a classic one, or a variant that is named by its id. To learn whether a proof
/// is about the puzzle that you expect, compare whole statements.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Statement {
    puzzle: Puzzle,
    variant: Option<VariantId>,
    context: Context,
}

impl Statement {
    /// The statement about a classic puzzle or a variant, made in `context`.
    pub fn of(sudoku: &Sudoku, context: Context) -> Statement {
        match sudoku {
            Sudoku::Classic(puzzle) => Statement::new(puzzle.clone(), context),
            Sudoku::Variant(variant) => Statement::for_variant(VariantId::of(variant), context),
        }
    }

    /// The statement about a classic `puzzle`, made in `context`.
    pub fn new(puzzle: Puzzle, context: Context) -> Statement {
        Statement { puzzle, variant: None, context }
    }

    /// The statement about the variant with this id, made in `context`.
    pub fn for_variant(id: VariantId, context: Context) -> Statement {
        Statement { puzzle: Puzzle::empty(id.size()), variant: Some(id), context }
    }

    /// The classic puzzle. For a variant it is the empty grid, since the id hides the givens.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The variant's id, unless the puzzle is a classic one.
    pub fn variant(&self) -> Option<VariantId> {
        self.variant
    }

    /// The context.
    pub fn context(&self) -> &Context {
        &self.context
    }

    /// The puzzle's size.
    pub fn size(&self) -> Size {
        self.puzzle.size()
    }

    /// The packed puzzle or the variant's id, then the context.
    pub fn public_inputs(&self) -> Vec<Fr> {
        let mut inputs = match self.variant {
            Some(id) => vec![id.value()],
            None => pack_puzzle(&self.puzzle),
        };
        inputs.push(self.context.value());
        inputs
    }

    /// How many public inputs a classic puzzle of this size has: 3 at size 9. A variant has 2.
    pub fn public_input_count(size: Size) -> usize {
        packed_count::<Fr>(size) + 1
    }
}
