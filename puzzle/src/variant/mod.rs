//! Variant Sudoku: a grid with regions and typed rules, read from a link of Sudoku Maker or
//! f-puzzles, the JSON in one, or the text form.
//!
//! ```
//! use zk_sudoku_puzzle::Solved;
//! use zk_sudoku_puzzle::variant::Variant;
//!
//! let json = r#"{"size": 4,
//!     "grid": [[{},{},{},{}], [{},{},{},{}], [{},{},{},{}], [{},{},{},{}]],
//!     "thermometer": [{"lines": [["R1C1", "R1C2", "R1C3", "R1C4"]]}],
//!     "killercage": [{"cells": ["R2C1", "R3C1"], "value": "5"}]}"#;
//! let variant: Variant = json.parse()?;
//! assert!(matches!(variant.solve()?, Solved::Several(_)));
//!
//! let wrong = variant.check(&"1234432121433412".parse()?).unwrap_err();
//! assert_eq!(wrong.to_string(), "cage at r2c1: the sum is wrong");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The solver and the circuit see only the [`Primitive`]s that the rules are lowered to.

mod check;
#[cfg(feature = "solve")]
mod clauses;
mod clue;
mod equation;
mod error;
mod kind;
mod lower;
mod model;
#[cfg(feature = "files")]
mod names;
mod notes;
#[cfg(feature = "files")]
mod picture;
mod primitive;
#[cfg(feature = "files")]
mod read;
#[cfg(feature = "solve")]
mod solve;
#[cfg(feature = "files")]
mod stored;
#[cfg(feature = "files")]
mod text;
#[cfg(feature = "files")]
mod unenforced;
#[cfg(feature = "files")]
mod words;

pub use check::Broken;
#[cfg(feature = "solve")]
pub use clauses::TooHard;
pub use equation::Equation;
pub use error::{MAX_BYTES, VariantError};
pub use kind::Kind;
pub use model::Variant;
#[cfg(feature = "files")]
pub(crate) use names::rule_names;
#[cfg(feature = "files")]
pub use picture::Picture;
pub use primitive::{Origin, Primitive};
#[doc(hidden)]
#[cfg(feature = "files")]
pub use read::detect;
#[cfg(feature = "files")]
pub(crate) use text::{is_in as has_text_form, stated_clue};
#[cfg(feature = "files")]
pub use unenforced::Unenforced;
#[cfg(feature = "files")]
pub use words::Words;
