//! The fast paths, built from arkworks' field and group operations.
//!
//! Each has a slower twin in arkworks, and `tests.rs` holds it to the same results.

mod batch;
mod buckets;
mod msm;
mod prover;
mod split;
mod subgroup;
mod tables;
#[cfg(test)]
mod tests;
mod transform;

pub(crate) use batch::{Claim, Combined, input_sum};
pub(crate) use prover::{Tables, prove};
pub(crate) use subgroup::is_in_g2;
pub(crate) use transform::Values;
