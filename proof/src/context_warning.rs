//! Contexts that are allowed, but are probably not what their writer meant.

use sha3::{Digest, Keccak256};

use crate::Context;

const ADDRESS_DIGITS: usize = 40;

/// A reason to look at a context again before a proof is tied to it for good.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ContextWarning {
    /// It is an address in mixed case, and the case is not the checksum of EIP-55.
    #[error(
        "the address's capitals do not match its checksum (EIP-55), so a digit may be mistyped; \
         copy it from your wallet again"
    )]
    AddressChecksum,
    /// It starts or ends with white space.
    #[error("the context starts or ends with a space, which makes it another context than without")]
    SpaceAtEnd,
}

impl ContextWarning {
    /// What is doubtful about `context`, if anything.
    pub fn of(context: &Context) -> Option<ContextWarning> {
        let text = context.as_str();
        if text.trim() != text {
            return Some(ContextWarning::SpaceAtEnd);
        }
        let digits = text.strip_prefix("0x").or_else(|| text.strip_prefix("0X"))?;
        let is_address =
            digits.len() == ADDRESS_DIGITS && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
        // An address in one case carries no checksum.
        let spellings =
            || [digits.to_ascii_lowercase(), digits.to_ascii_uppercase(), eip55(digits)];
        (is_address && spellings().iter().all(|right| right != digits))
            .then_some(ContextWarning::AddressChecksum)
    }
}

/// A letter is a capital where the hash of the lower-case digits has a hex digit of 8 or more.
fn eip55(digits: &str) -> String {
    let lower = digits.to_ascii_lowercase();
    let hash = hex::encode(Keccak256::digest(&lower));
    let spell =
        |(digit, mark): (char, char)| if mark >= '8' { digit.to_ascii_uppercase() } else { digit };
    lower.chars().zip(hash.chars()).map(spell).collect()
}

#[cfg(test)]
mod tests {
    use super::ContextWarning::{self, AddressChecksum, SpaceAtEnd};

    fn warning(text: &str) -> Option<ContextWarning> {
        ContextWarning::of(&text.parse().unwrap())
    }

    #[test]
    fn only_mixed_case_that_fails_the_checksum_is_doubted() {
        // Two of EIP-55's own examples.
        for address in [
            "0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed",
            "0xfB6916095ca1df60bB79Ce92cE3Ea74c37c5d359",
        ] {
            for right in [address.into(), address.to_lowercase(), address.to_uppercase()] {
                assert_eq!(warning(&right), None);
            }
            assert_eq!(warning(&address.replacen('6', "7", 1)), Some(AddressChecksum));
            assert_eq!(warning(&address.replacen('a', "A", 1)), Some(AddressChecksum));
        }
    }

    #[test]
    fn only_spaces_at_the_ends_are_doubted() {
        for text in [" alice", "alice ", "alice\r", "alice\u{a0}"] {
            assert_eq!(warning(text), Some(SpaceAtEnd));
        }
        for text in ["", "spring cup: alice", "0xAb"] {
            assert_eq!(warning(text), None);
        }
    }
}
