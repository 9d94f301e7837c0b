//! Variant Sudoku: reading, the rules' meanings, solving, storing and showing.

mod agreement;
mod damage;
mod links;
mod maker;
mod meanings;
mod refusals;
mod showing;
mod solving;
mod stored;
mod support;
mod text;
