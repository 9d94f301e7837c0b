//! The keys that ship with the crate. Stored proofs name them, so they never change.

use ark_bn254::Fr;
use ark_ff::FftField;

use crate::formats::zkey;
use crate::{ProvingKey, Size, VerifyingKey};

/// The built-in `.zkey` for this size. Size 25 has none.
pub fn builtin_zkey(size: Size) -> Option<&'static [u8]> {
    Some(match size.side() {
        4 => include_bytes!("../keys/4.zkey"),
        6 => include_bytes!("../keys/6.zkey"),
        8 => include_bytes!("../keys/8.zkey"),
        9 => include_bytes!("../keys/9.zkey"),
        12 => include_bytes!("../keys/12.zkey"),
        16 => include_bytes!("../keys/16.zkey"),
        _ => return None,
    })
}

const TESTED: &str = "the tests read every built-in key";

impl ProvingKey {
    /// The built-in key for sizes up to 16. Its makers could forge proofs: it is not for prizes.
    pub fn builtin(size: Size) -> Option<ProvingKey> {
        // A key that cannot change needs no fresh challenge.
        Some(zkey::read(builtin_zkey(size)?, Fr::GENERATOR).expect(TESTED))
    }
}

impl VerifyingKey {
    /// The verifying part of [`ProvingKey::builtin`].
    pub fn builtin(size: Size) -> Option<VerifyingKey> {
        Some(zkey::read_verifying_part(builtin_zkey(size)?, size).expect(TESTED))
    }
}
