//! The circuit: its counts, its rules, and the machine-checked argument that it is sound.

mod agreement;
mod argument;
mod counts;
mod digits;
mod encoding;
mod equations;
mod gadget;
mod instances;
mod lesson;
mod packing;
mod rules;
#[path = "../samples.rs"]
mod samples;
mod spans;
mod variant_agreement;
mod variant_circuit;
mod variant_equations;
mod walk;
