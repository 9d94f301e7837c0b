//! The command line, end to end.

mod support;
mod toolkit;
