//! The command line, end to end.

mod reading;
mod support;
mod toolkit;
