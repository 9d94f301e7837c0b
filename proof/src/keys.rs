//! Keys that have passed their checks, and making new ones.

use std::fmt;
use std::sync::OnceLock;

use ark_bn254::{Bn254, G1Projective, G2Projective};
use ark_ec::PrimeGroup;
use ark_ec::pairing::Pairing;
use ark_groth16::{Groth16, PreparedVerifyingKey};
use rand::rngs::OsRng;
use sha2::{Digest, Sha256};

use crate::formats::evm;
use crate::qap::SnarkjsReduction;
use crate::{
    FileError, FileErrorKind as Kind, RandomnessError, Size, Statement, SudokuCircuit, points,
    random, threads, tuned,
};

/// The built-in keys, by size. A build that does not embed them must still recognise them.
const BUILTIN_FINGERPRINTS: [&str; 6] = [
    "13dd8511507ae1d4e4a11f4fb0c9de968b74530ca292710db7c97f32618ad847",
    "58442f38043e39c035ca9c9e54b904407284c9283397352027241bdfba8541b9",
    "24ce46696c3987fd9aea8b382d6a1c8e38d68e9d0baaf680acf0efa3e5570ea1",
    "2303b385ac3510222a6949f32e90c1757af53461c42b7e8dfc8f74415e4a13c2",
    "1c36bd706d1b76b26df5c49856a45a71f20086b08e87670482b903350c666356",
    "39b53620ab43054a8475312cb99a67c9516d90875ea21f800f47fedfcf7a6a60",
];

/// Names a verifying key by a hash of its points, whatever file they came in.
/// It is displayed as 64 hex digits.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Fingerprint([u8; 32]);

impl Fingerprint {
    fn of(key: &ark_groth16::VerifyingKey<Bn254>) -> Fingerprint {
        let hash = Sha256::new_with_prefix(b"zk-sudoku key v1\0");
        Fingerprint(hash.chain_update(evm::bytes(evm::key_words(key))).finalize().into())
    }

    pub(crate) fn from_hex(text: &str) -> Option<Fingerprint> {
        let mut bytes = [0; 32];
        hex::decode_to_slice(text, &mut bytes).ok()?;
        (hex::encode(bytes) == text).then_some(Fingerprint(bytes))
    }
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&hex::encode(self.0))
    }
}

impl fmt::Debug for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A verifying key that is free of the known accidents. No check can show that it is honest.
#[derive(Clone)]
pub struct VerifyingKey {
    pub(crate) points: ark_groth16::VerifyingKey<Bn254>,
    size: Option<Size>,
    fingerprint: Fingerprint,
    prepared: OnceLock<PreparedVerifyingKey<Bn254>>,
}

impl VerifyingKey {
    pub(crate) fn checked(
        points: ark_groth16::VerifyingKey<Bn254>,
        size: Option<Size>,
    ) -> Result<VerifyingKey, FileError> {
        check_input_count(points.gamma_abc_g1.len().saturating_sub(1), size)?;
        points::check("alpha", &points.alpha_g1)?;
        for (index, point) in points.gamma_abc_g1.iter().enumerate() {
            points::check(&format!("IC[{index}]"), point)?;
        }
        let in_g2 =
            [("beta", points.beta_g2), ("gamma", points.gamma_g2), ("delta", points.delta_g2)];
        threads::map(in_g2, |(name, point)| points::check(name, &point))
            .into_iter()
            .collect::<Result<(), _>>()?;
        for (first, second) in [(1, 2), (0, 1), (0, 2)] {
            let ((first, p), (second, q)) = (in_g2[first], in_g2[second]);
            if p == q || p == -q {
                return Err(forgeable(first, second, p == q));
            }
        }
        let fingerprint = Fingerprint::of(&points);
        Ok(VerifyingKey { points, size, fingerprint, prepared: OnceLock::new() })
    }

    /// The size that the key is for. A `verification_key.json` from snarkjs does not say, and
    /// sizes 4, 6 and 8 have the same number of inputs.
    pub fn size(&self) -> Option<Size> {
        self.size
    }

    /// The name by which proofs refer to this key.
    pub fn fingerprint(&self) -> Fingerprint {
        self.fingerprint
    }

    /// Whether this is one of the built-in keys, whatever file it came in. Their makers could
    /// forge proofs, so they are not for prizes.
    pub fn is_builtin(&self) -> bool {
        BUILTIN_FINGERPRINTS.contains(&self.fingerprint.to_string().as_str())
    }

    pub(crate) fn input_count(&self) -> usize {
        self.points.gamma_abc_g1.len() - 1
    }

    pub(crate) fn prepared(&self) -> &PreparedVerifyingKey<Bn254> {
        // Built outside the lock, which this thread could meet again in stolen work.
        self.prepared.get().unwrap_or_else(|| {
            // What `ark_groth16::prepare_verifying_key` does, on two threads.
            let vk = self.points.clone();
            let (pairing, [gamma_g2_neg_pc, delta_g2_neg_pc]) = threads::join(
                || Bn254::pairing(vk.alpha_g1, vk.beta_g2),
                || [-vk.gamma_g2, -vk.delta_g2].map(Into::into),
            );
            let prepared = PreparedVerifyingKey {
                vk,
                alpha_g1_beta_g2: pairing.0,
                gamma_g2_neg_pc,
                delta_g2_neg_pc,
            };
            self.prepared.get_or_init(|| prepared)
        })
    }
}

/// ark-groth16 ignores extra inputs and takes missing ones for zero.
fn check_input_count(count: usize, size: Option<Size>) -> Result<(), FileError> {
    let fits = |size: &Size| Statement::public_input_count(*size) == count;
    let problem = match size {
        Some(size) if !fits(&size) => {
            format!("a {size} statement has {}", Statement::public_input_count(size))
        }
        None if !Size::ALL.iter().any(fits) => "no size's statement has that many".into(),
        _ => return Ok(()),
    };
    Err(Kind::InputCount.error(format_args!(
        "the key takes {count} public inputs, but {problem}; it is for another circuit"
    )))
}

fn forgeable(first: &str, second: &str, equal: bool) -> FileError {
    let relation = if equal { "equals" } else { "is the opposite of" };
    let remedy = if (first, equal) == ("gamma", true) {
        "a ceremony's key is like that before its first contribution: run `snarkjs zkey contribute`"
    } else {
        "make a new key"
    };
    Kind::Forgeable.error(format_args!(
        "{first} {relation} {second}, so anyone can forge proofs under this key; {remedy}"
    ))
}

impl fmt::Debug for VerifyingKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "VerifyingKey({})", self.fingerprint)
    }
}

/// A proving key for one size. It is public, and proving does not trust it.
pub struct ProvingKey {
    pub(crate) points: ark_groth16::ProvingKey<Bn254>,
    /// Built by the first long batch.
    pub(crate) tables: OnceLock<tuned::Tables>,
    verifying_key: VerifyingKey,
    size: Size,
}

impl ProvingKey {
    /// `verifying_key` is the checked form of `points.vk`.
    pub(crate) fn new(
        size: Size,
        points: ark_groth16::ProvingKey<Bn254>,
        verifying_key: VerifyingKey,
    ) -> ProvingKey {
        let verifying_key = VerifyingKey { size: Some(size), ..verifying_key };
        ProvingKey { points, tables: OnceLock::new(), verifying_key, size }
    }

    /// Runs a set-up with the operating system's randomness. Whoever could read this process's
    /// memory meanwhile can forge proofs under the key.
    pub fn generate(size: Size) -> Result<ProvingKey, RandomnessError> {
        let [alpha, beta, gamma, delta] =
            [random::scalar()?, random::scalar()?, random::scalar()?, random::scalar()?];
        // The standard generators, as in every snarkjs key.
        let points = Groth16::<Bn254, SnarkjsReduction>::generate_parameters_with_qap(
            SudokuCircuit::blank(size),
            *alpha,
            *beta,
            *gamma,
            *delta,
            G1Projective::generator(),
            G2Projective::generator(),
            &mut OsRng,
        )
        .expect("the blank circuit synthesises at every size");
        // Only secrets that repeat could fail the checks.
        let verifying_key = VerifyingKey::checked(points.vk.clone(), Some(size))
            .map_err(|error| RandomnessError(error.to_string()))?;
        Ok(ProvingKey::new(size, points, verifying_key))
    }

    /// The size that the key is for.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The key that checks this key's proofs.
    pub fn verifying_key(&self) -> &VerifyingKey {
        &self.verifying_key
    }
}

impl fmt::Debug for ProvingKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "ProvingKey({}, {})", self.size, self.verifying_key.fingerprint)
    }
}
