//! What `--puzzle` and `--context` ask of a proof.

use std::collections::HashSet;

use sha2::{Digest, Sha256};
use zk_sudoku_proof::{Context, Puzzle, Statement};

use super::Args;
use crate::status::Failure;
use crate::{input, witness};

/// A collision-resistant stand-in, so that a million puzzles take little memory.
pub type Hash = [u8; 16];

pub fn hash(parts: &[&[u8]]) -> Hash {
    let hasher = parts.iter().fold(Sha256::new(), |hasher, part| {
        hasher.chain_update(part.len().to_le_bytes()).chain_update(part)
    });
    *hasher.finalize().first_chunk().expect("a digest has 32 bytes")
}

pub struct Expected {
    puzzles: Option<HashSet<Hash>>,
    first_puzzle: Option<Puzzle>,
    context: Option<Context>,
}

impl Expected {
    pub fn read(args: &Args) -> Result<Expected, Failure> {
        let context = witness::parse_context(args.context.as_deref())?;
        let mut expected = Expected { puzzles: None, first_puzzle: None, context };
        if let Some(path) = &args.puzzle {
            let puzzles = expected.puzzles.insert(HashSet::new());
            for item in input::puzzles(path, &args.read)? {
                let puzzle = item?.puzzle;
                puzzles.insert(hash(&[puzzle.cells()]));
                expected.first_puzzle.get_or_insert(puzzle);
            }
        }
        Ok(expected)
    }

    pub fn check(&self, statement: &Statement) -> Result<(), Failure> {
        let puzzle = hash(&[statement.puzzle().cells()]);
        if self.puzzles.as_ref().is_some_and(|puzzles| !puzzles.contains(&puzzle)) {
            return Err(Failure::no("the proof is for another puzzle than --puzzle gives"));
        }
        if self.context.as_ref().is_some_and(|context| context != statement.context()) {
            return Err(Failure::no("the proof is for another context than --context gives"));
        }
        Ok(())
    }

    /// What a bare proof is taken to claim.
    pub fn statement(&self) -> Result<Statement, Failure> {
        match (&self.first_puzzle, &self.puzzles) {
            (Some(puzzle), Some(all)) if all.len() == 1 => {
                Ok(Statement::new(puzzle.clone(), self.context.clone().unwrap_or_default()))
            }
            _ => Err(Failure::trouble(
                "a bare proof.json does not say what it proves; pass --puzzle with its one \
                 puzzle, and --context if it has one",
            )),
        }
    }
}
