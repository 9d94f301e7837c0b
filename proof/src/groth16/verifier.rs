//! A verifying key that has passed its checks, and checking proofs under it.
//!
//! A verdict means something only for points that pass [`points::check_proof`].

use std::sync::OnceLock;

use ark_bn254::{Bn254, Fq12, Fr, G1Projective};
use ark_ec::pairing::Pairing;
use ark_groth16::{Groth16, PreparedVerifyingKey, Proof, VerifyingKey};

use crate::tuned::{self, Claim, Combined};
use crate::{FileError, FileErrorKind as Kind, points, threads};

/// A failed batch is narrowed to groups of this many, and those are checked one by one.
/// Even if every proof is false, that adds little to checking each alone.
const GROUP: usize = 16;

pub(crate) struct Verifier {
    points: VerifyingKey<Bn254>,
    /// The pairing of alpha and beta, if it is known in advance.
    alpha_beta: Option<Fq12>,
    pub(super) prepared: OnceLock<PreparedVerifyingKey<Bn254>>,
}

impl Verifier {
    /// Refuses the known accidents. No check can show that a key is honest.
    pub fn checked(points: VerifyingKey<Bn254>) -> Result<Verifier, FileError> {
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
        Ok(Verifier { points, alpha_beta: None, prepared: OnceLock::new() })
    }

    /// The caller vouches that `points` pass the checks, and for the pairing of alpha and beta.
    pub fn unchecked(points: VerifyingKey<Bn254>, alpha_beta: Fq12) -> Verifier {
        Verifier { points, alpha_beta: Some(alpha_beta), prepared: OnceLock::new() }
    }

    pub fn points(&self) -> &VerifyingKey<Bn254> {
        &self.points
    }

    /// What `ark_groth16::prepare_verifying_key` gives, computed on two threads and kept.
    pub fn prepared(&self) -> &PreparedVerifyingKey<Bn254> {
        // Not built inside `get_or_init`: while this thread waits in `join`, rayon may hand it
        // another task that needs the key, and that would deadlock.
        self.prepared.get().unwrap_or_else(|| {
            let vk = self.points.clone();
            let (alpha_g1_beta_g2, [gamma_g2_neg_pc, delta_g2_neg_pc]) = threads::join(
                || self.alpha_beta.unwrap_or_else(|| Bn254::pairing(vk.alpha_g1, vk.beta_g2).0),
                || [-vk.gamma_g2, -vk.delta_g2].map(Into::into),
            );
            let prepared =
                PreparedVerifyingKey { vk, alpha_g1_beta_g2, gamma_g2_neg_pc, delta_g2_neg_pc };
            self.prepared.get_or_init(|| prepared)
        })
    }

    pub fn verify(&self, claim: &Claim<'_>) -> bool {
        self.prepare_inputs(&claim.inputs).is_some_and(|inputs| self.holds(claim.proof, &inputs))
    }

    /// What [`verify`](Self::verify) says of each claim, in order.
    pub fn verify_batch(&self, claims: &[Claim<'_>]) -> Vec<bool> {
        let one_by_one = |claims: &[Claim<'_>]| threads::map(claims, |claim| self.verify(claim));
        if claims.len() < 2 || !claims.iter().all(|claim| self.takes(&claim.inputs)) {
            return one_by_one(claims);
        }
        let sums: Result<Vec<Combined>, _> =
            threads::map(claims.chunks(GROUP), Combined::new).into_iter().collect();
        // Without random weights a batch is unsound, and single checks need none.
        let Ok(sums) = sums else { return one_by_one(claims) };
        if Combined::hold(&sums, &self.points) {
            return vec![true; claims.len()];
        }
        let verdicts = threads::map(claims.chunks(GROUP).zip(sums.chunks(1)), |(group, sum)| {
            if Combined::hold(sum, &self.points) {
                vec![true; group.len()]
            } else {
                one_by_one(group)
            }
        });
        verdicts.concat()
    }

    /// ark-groth16 would ignore extra inputs and take missing ones for zero.
    fn takes(&self, inputs: &[Fr]) -> bool {
        inputs.len() + 1 == self.points.gamma_abc_g1.len()
    }

    /// The point that stands for the inputs, if there are as many as the key takes. The key is
    /// prepared meanwhile, so that only the proof's own pairings are left.
    pub(super) fn prepare_inputs(&self, inputs: &[Fr]) -> Option<G1Projective> {
        let sum = || tuned::input_sum(&self.points, inputs);
        self.takes(inputs).then(|| threads::join(|| self.prepared(), sum).1)
    }

    pub(super) fn holds(&self, proof: &Proof<Bn254>, inputs: &G1Projective) -> bool {
        Groth16::<Bn254>::verify_proof_with_prepared_inputs(self.prepared(), proof, inputs)
            == Ok(true)
    }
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
