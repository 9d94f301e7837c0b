//! What the browser page calls. It translates, and leaves every rule to the other crates.
//!
//! Records cross as JSON, in the shapes that `web/src/engine/types.ts` declares. An error is a
//! message for the player, and is thrown as a string.

mod contest;
mod inputs;
mod key;
mod open;
mod play;
mod review;
mod rules;
mod snapshot;

pub use contest::Contest;
pub use inputs::{Inputs, kind_of};
pub use key::Key;
pub use play::Play;
pub use review::Review;

fn message(error: impl std::fmt::Display) -> String {
    error.to_string()
}

fn to_json(record: &impl serde::Serialize) -> String {
    serde_json::to_string(record).expect("strings, numbers and lists always serialise")
}
