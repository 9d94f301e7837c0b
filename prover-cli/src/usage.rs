//! Help and usage errors.

use clap::error::{ContextKind, ContextValue};
use zk_sudoku_proof::escape;

use crate::report::unless_digits;
use crate::status::{Failure, Outcome, Status};

/// Prints help or a usage error. clap repeats a bad argument, which may be a hostile
/// file name or a solution's line.
pub fn print(mut error: clap::Error) -> Outcome {
    for kind in [ContextKind::InvalidArg, ContextKind::InvalidValue, ContextKind::InvalidSubcommand]
    {
        if let Some(ContextValue::String(argument)) = error.get(kind) {
            let shown = escape(unless_digits(argument)).into_owned();
            if shown != *argument {
                error.insert(kind, ContextValue::String(shown));
                error.remove(ContextKind::Suggested);
            }
        }
    }
    if error.print().is_err() {
        return Err(Failure::trouble(""));
    }
    Ok(if error.use_stderr() { Status::Trouble } else { Status::Yes })
}
