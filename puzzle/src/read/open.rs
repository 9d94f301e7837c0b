//! The one way in for every front end.

use std::io::{BufReader, Chain, Cursor, Read};

use super::{Entry, ReadError, ReadErrorKind, ReadOptions, Reader};
use crate::game::{Game, is_saved_game};
use crate::text::{Decoded, decode};
use crate::variant::{self, Variant};

/// One thing that a file holds.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Opened {
    /// A classic puzzle, with the solution that came with it.
    Puzzle(Entry),
    /// A saved game.
    Game(Box<Game>),
    /// A variant, from an f-puzzles link or its JSON.
    Variant(Box<Variant>),
}

impl Opened {
    /// The line that it starts on, counting from 1.
    pub fn line(&self) -> usize {
        match self {
            Opened::Puzzle(entry) => entry.line,
            Opened::Game(_) | Opened::Variant(_) => 1,
        }
    }

    /// The classic puzzle, if it surely is one. A game's solution is its entries, once they solve it.
    pub fn into_entry(self) -> Result<Entry, ReadError> {
        Ok(match self {
            Opened::Puzzle(entry) => entry,
            Opened::Game(game) => {
                Entry { line: 1, puzzle: game.puzzle().clone(), solution: game.solution() }
            }
            Opened::Variant(_) => {
                return Err(ReadError { line: 1, kind: ReadErrorKind::NotClassic });
            }
        })
    }

    /// The saved game, or a new game of the classic puzzle.
    pub fn into_game(self) -> Result<Game, ReadError> {
        match self {
            Opened::Game(game) => Ok(*game),
            other => Ok(Game::new(other.into_entry()?.puzzle)),
        }
    }
}

/// What a file holds, in order and in flat memory. A file that holds nothing yields one error.
pub fn open<R: Read>(input: R, options: ReadOptions) -> Opener<R> {
    let (mut text, mut start) = (BufReader::new(decode(input)), Vec::new());
    let first = match text.by_ref().take(variant::MAX_BYTES as u64 + 1).read_to_end(&mut start) {
        Err(error) => Some(Err(ReadErrorKind::Io(error))),
        Ok(_) if is_saved_game(&start) => Some(
            Game::resume(&start)
                .map(|game| Opened::Game(Box::new(game)))
                .map_err(ReadErrorKind::Game),
        ),
        Ok(_) if variant::detect(&String::from_utf8_lossy(&start)) => {
            Some(open_variant(&String::from_utf8_lossy(&start)))
        }
        Ok(_) => None,
    };
    let reader = first.is_none().then(|| Reader::new(Cursor::new(start).chain(text), options));
    Opener { first: Some(first.unwrap_or(Err(ReadErrorKind::NoPuzzle))), reader }
}

fn open_variant(text: &str) -> Result<Opened, ReadErrorKind> {
    let variant: Variant = text.parse().map_err(ReadErrorKind::Variant)?;
    Ok(match variant.classic() {
        Some(puzzle) => Opened::Puzzle(Entry { line: 1, puzzle: puzzle.clone(), solution: None }),
        None => Opened::Variant(Box::new(variant)),
    })
}

/// The puzzles that a verifier may expect proofs of: never a template, a divider or work on one.
///
/// It yields no game and no solution, and at least one item. Trust none of them after an error.
pub fn expected_puzzles<R: Read>(
    input: R,
    options: ReadOptions,
) -> impl Iterator<Item = Result<Opened, ReadError>> {
    open(input, options).map(|item| match item? {
        variant @ Opened::Variant(_) => Ok(variant),
        other => Ok(Opened::Puzzle(Entry { solution: None, ..other.into_entry()? })),
    })
}

/// The iterator that [`open`] gives.
pub struct Opener<R> {
    first: Option<Result<Opened, ReadErrorKind>>,
    reader: Option<Reader<Rejoined<R>>>,
}

type Rejoined<R> = Chain<Cursor<Vec<u8>>, BufReader<Decoded<R>>>;

impl<R: Read> Iterator for Opener<R> {
    type Item = Result<Opened, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let first = self.first.take();
        let entry = self.reader.as_mut().and_then(Iterator::next);
        entry
            .map(|entry| entry.map(Opened::Puzzle))
            .or_else(|| Some(first?.map_err(|kind| ReadError { line: 1, kind })))
    }
}
