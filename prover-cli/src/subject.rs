//! The circuit that `--size` or `--puzzle` names.

use std::path::{Path, PathBuf};

use zk_sudoku_circuit::System;
use zk_sudoku_proof::{Size, Variant};

use crate::input::{self, Given, ReadArgs};
use crate::status::Failure;

#[derive(clap::Args)]
pub struct SubjectArgs {
    /// The side of the classic puzzles that the circuit is for
    #[arg(long, value_name = "N", default_value = "9")]
    size: Size,

    /// A variant, which has a circuit of its own: a file, `-` for standard input, or a link
    #[arg(long, value_name = "VARIANT", conflicts_with = "size")]
    puzzle: Option<PathBuf>,
}

/// What a circuit is about.
pub enum Subject {
    /// Every classic puzzle of this size.
    Classic(Size),
    Variant {
        place: String,
        variant: Box<Variant>,
    },
}

impl SubjectArgs {
    pub fn read(&self) -> Result<Subject, Failure> {
        let Some(path) = &self.puzzle else { return Ok(Subject::Classic(self.size)) };
        Ok(match input::one(path, &ReadArgs { size: None, alphabet: None })? {
            Given::Classic(item) => Subject::Classic(item.puzzle.size()),
            Given::Variant { place, variant } => Subject::Variant { place, variant },
        })
    }

    /// As [`SubjectArgs::read`], but refuses a variant whose text or drawings may hold a rule:
    /// its keys would accept a wrong answer.
    pub fn read_for_keys(&self) -> Result<Subject, Failure> {
        let subject = self.read()?;
        if let Subject::Variant { place, variant } = &subject {
            variant.check_unenforced().map_err(|error| Failure::trouble(error).at(place))?;
        }
        Ok(subject)
    }

    /// The file that is read.
    pub fn input(&self) -> Option<&Path> {
        self.puzzle.as_deref()
    }
}

impl Subject {
    pub fn system(&self) -> System {
        match self {
            Subject::Classic(size) => System::new(*size),
            Subject::Variant { variant, .. } => System::for_variant(variant),
        }
    }
}
