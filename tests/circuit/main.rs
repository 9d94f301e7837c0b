//! The circuit: its counts, its rules, and the machine-checked argument that it is sound.

mod agreement;
mod argument;
mod counts;
mod digits;
mod encoding;
mod equations;
mod gadget;
mod rules;
#[path = "../samples.rs"]
mod samples;
mod walk;
