//! The public name of a variant.

use std::fmt;
use std::str::FromStr;

use ark_bn254::Fr;
use ark_ff::{BigInteger, PrimeField};
use sha2::{Digest, Sha256};
use zk_sudoku_puzzle::Size;
use zk_sudoku_puzzle::variant::Variant;

/// The first byte, worth 2^253. That is above every packed puzzle, and whatever bytes follow,
/// the id stays below the field's order, which starts with 0x30.
const MARK: u8 = 0x20;

/// Names a variant by its size, givens, regions and rules. It is displayed as 64 hex digits.
///
/// The first byte is 0x20, the second is the grid's side, and the other 30 are the last 30 of
/// the SHA-256 of the [canonical form](Variant::canonical_bytes).
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct VariantId {
    bytes: [u8; 32],
    size: Size,
}

/// Text that is not a [`VariantId`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a variant's id is 64 lower-case hex digits, starting with 20 and the grid's side")]
#[non_exhaustive]
pub struct VariantIdError;

impl VariantId {
    /// The variant's id. Its title, text, drawings and embedded solution have no part in it.
    pub fn of(variant: &Variant) -> VariantId {
        // The canonical form starts with its own name and version, so it needs no other tag.
        let mut bytes: [u8; 32] = Sha256::digest(variant.canonical_bytes()).into();
        let size = variant.size();
        (bytes[0], bytes[1]) = (MARK, size.side() as u8);
        VariantId { bytes, size }
    }

    /// The grid's size.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The id as a big-endian number.
    pub fn to_bytes(&self) -> [u8; 32] {
        self.bytes
    }

    /// The id with these bytes, unless they do not start as an id does.
    pub fn from_bytes(bytes: [u8; 32]) -> Option<VariantId> {
        let size = Size::new(bytes[1].into()).ok()?;
        (bytes[0] == MARK).then_some(VariantId { bytes, size })
    }

    /// The id as a public input.
    pub fn value(&self) -> Fr {
        Fr::from_be_bytes_mod_order(&self.bytes)
    }

    /// The id with this public input. A packed puzzle gives `None`.
    pub fn from_value(value: Fr) -> Option<VariantId> {
        VariantId::from_bytes(value.into_bigint().to_bytes_be().try_into().ok()?)
    }
}

impl fmt::Display for VariantId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&hex::encode(self.bytes))
    }
}

impl fmt::Debug for VariantId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "VariantId({self})")
    }
}

/// Reads exactly what `Display` writes.
impl FromStr for VariantId {
    type Err = VariantIdError;

    fn from_str(text: &str) -> Result<VariantId, VariantIdError> {
        let mut bytes = [0; 32];
        hex::decode_to_slice(text, &mut bytes).map_err(|_| VariantIdError)?;
        VariantId::from_bytes(bytes).filter(|id| id.to_string() == text).ok_or(VariantIdError)
    }
}
