//! Randomness, always straight from the operating system.

use ark_bn254::Fr;
use ark_ff::PrimeField;
use rand::RngCore;
use rand::rngs::OsRng;
use zeroize::Zeroizing;

use crate::RandomnessError;

pub(crate) fn fill(bytes: &mut [u8]) -> Result<(), RandomnessError> {
    OsRng.try_fill_bytes(bytes).map_err(|error| RandomnessError(error.to_string()))
}

pub(crate) fn scalar() -> Result<Zeroizing<Fr>, RandomnessError> {
    // Twice the field's width, so that reducing leaves no bias to speak of.
    let mut bytes = Zeroizing::new([0; 64]);
    fill(&mut *bytes)?;
    Ok(Zeroizing::new(Fr::from_le_bytes_mod_order(&*bytes)))
}
