//! One module a command, each with its `Args` and its `run`.

pub mod check;
pub mod generate;
pub mod hint;
pub mod show;
pub mod solve;
