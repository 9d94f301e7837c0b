//! One module a command, each with its `Args` and its `run`.

pub mod check;
pub mod contest;
pub mod export;
pub mod generate;
pub mod hint;
pub mod inspect;
pub mod manual;
pub mod play;
pub mod prove;
pub mod setup;
pub mod show;
pub mod solve;
pub mod stats;
pub mod verify;
