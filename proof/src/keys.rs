//! Keys, each with the circuit that it is for.

use std::fmt;
use std::sync::Arc;

use ark_bn254::Bn254;

use crate::groth16::{Prover, Verifier};
use crate::{
    FileError, FileErrorKind as Kind, Fingerprint, RandomnessError, Size, Statement, SudokuCircuit,
};

/// A verifying key that is free of the known accidents. No check can show that it is honest.
#[derive(Clone)]
pub struct VerifyingKey {
    pub(crate) verifier: Arc<Verifier>,
    size: Option<Size>,
    fingerprint: Fingerprint,
}

impl VerifyingKey {
    pub(crate) fn new(verifier: Arc<Verifier>, size: Option<Size>) -> VerifyingKey {
        VerifyingKey { fingerprint: Fingerprint::of(verifier.points()), verifier, size }
    }

    pub(crate) fn checked(
        points: ark_groth16::VerifyingKey<Bn254>,
        size: Option<Size>,
    ) -> Result<VerifyingKey, FileError> {
        check_input_count(&points, size)?;
        Ok(VerifyingKey::new(Verifier::checked(points)?.into(), size))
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

    pub(crate) fn input_count(&self) -> usize {
        self.verifier.points().gamma_abc_g1.len() - 1
    }
}

/// A key that takes a number of inputs which no statement has could verify nothing.
pub(crate) fn check_input_count(
    key: &ark_groth16::VerifyingKey<Bn254>,
    size: Option<Size>,
) -> Result<(), FileError> {
    let count = key.gamma_abc_g1.len().saturating_sub(1);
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

impl fmt::Debug for VerifyingKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "VerifyingKey({})", self.fingerprint)
    }
}

/// A proving key for one size. It is public, and proving does not trust it.
pub struct ProvingKey {
    pub(crate) prover: Prover,
    /// The circuit that the key is for, with no values.
    pub(crate) blank: SudokuCircuit,
    verifying_key: VerifyingKey,
}

impl ProvingKey {
    /// The caller has seen that the prover's queries have the lengths that `blank` needs.
    pub(crate) fn new(prover: Prover, blank: SudokuCircuit) -> ProvingKey {
        let verifying_key = VerifyingKey::new(prover.verifier().clone(), Some(blank.size()));
        ProvingKey { prover, blank, verifying_key }
    }

    /// Runs a set-up with the operating system's randomness. Whoever could read this process's
    /// memory meanwhile can forge proofs under the key.
    pub fn generate(size: Size) -> Result<ProvingKey, RandomnessError> {
        let blank = SudokuCircuit::blank(size);
        Ok(ProvingKey::new(Prover::generate(blank.clone())?, blank))
    }

    /// The size that the key is for.
    pub fn size(&self) -> Size {
        self.blank.size()
    }

    /// The key that checks this key's proofs.
    pub fn verifying_key(&self) -> &VerifyingKey {
        &self.verifying_key
    }
}

impl fmt::Debug for ProvingKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "ProvingKey({}, {})", self.size(), self.verifying_key.fingerprint)
    }
}
