//! What the browser page calls. It translates, and leaves every rule to the other crates.
//!
//! Records cross as JSON, in the shapes that `web/src/engine/types.ts` declares. A puzzle crosses
//! as a saved game. An error is a message for the player, and is thrown as a string.

mod contest;
mod draft;
mod inputs;
mod key;
mod open;
mod play;
mod results;
mod review;
mod shown;
mod snapshot;

pub use contest::Contest;
pub use draft::Draft;
pub use inputs::{Inputs, kind_of};
pub use key::{ProvingKey, VerifyingKey};
pub use open::find;
pub use play::Play;
pub use results::Season;
pub use review::Review;

fn message(error: impl std::fmt::Display) -> String {
    error.to_string()
}

/// The page's forms call a proof's context a name.
fn about_name(error: impl std::fmt::Display) -> String {
    message(error).replace("context", "name")
}

fn to_json(record: &impl serde::Serialize) -> String {
    serde_json::to_string(record).expect("strings, numbers and lists always serialise")
}
