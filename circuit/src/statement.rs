//! What a proof claims, and its encoding as public inputs.

use ark_bn254::Fr;
use ark_ff::{AdditiveGroup, MontFp};
use zk_sudoku_puzzle::{Puzzle, Size};

use crate::Context;
use crate::backend::Linear;
use crate::monic::horner;

/// The size is tagged on at 2^224, above the cells of any size's last element.
const SIZE_TAG_UNIT: Fr =
    MontFp!("26959946667150639794667015087019630673637144422540572481103610249216");

/// "I know a solution of this puzzle, and I say so in this context."
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Statement {
    puzzle: Puzzle,
    context: Context,
}

impl Statement {
    /// The statement about `puzzle`, made in `context`.
    pub fn new(puzzle: Puzzle, context: Context) -> Statement {
        Statement { puzzle, context }
    }

    /// The puzzle.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The context.
    pub fn context(&self) -> &Context {
        &self.context
    }

    /// The puzzle's size.
    pub fn size(&self) -> Size {
        self.puzzle.size()
    }

    /// The packed puzzle, then the context.
    pub fn public_inputs(&self) -> Vec<Fr> {
        let cells: Vec<Fr> = self.puzzle.cells().iter().map(|&digit| digit.into()).collect();
        pack(self.size(), &cells).chain([self.context.value()]).collect()
    }

    /// How many public inputs a statement of this size has: 3 at size 9.
    pub fn public_input_count(size: Size) -> usize {
        size.cell_count().div_ceil(cells_per_input(size)) + 1
    }
}

/// The most digits in base n + 1 that stay below 2^253.
fn cells_per_input(size: Size) -> usize {
    (253.0 / (size.side() as f64 + 1.0).log2()) as usize
}

/// The cells as digits in base n + 1, the first cell lowest. The last element also carries
/// `n * 2^224`, so that a proof for one size never passes as another's.
pub(crate) fn pack<W: Linear<Fr>>(size: Size, cells: &[W]) -> impl Iterator<Item = W> {
    let side = size.side() as u64;
    let runs = cells.chunks(cells_per_input(size));
    let last = runs.len() - 1;
    runs.enumerate().map(move |(index, run)| {
        let tag = if index == last { SIZE_TAG_UNIT * Fr::from(side) } else { Fr::ZERO };
        horner(W::constant(Fr::ZERO), run, Fr::from(side + 1)).plus(&W::constant(tag))
    })
}
