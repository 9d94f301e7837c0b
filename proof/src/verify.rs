//! Checking proofs, one or many.

use ark_bn254::{Bn254, G1Projective};
use ark_groth16::Groth16;

use crate::tuned::{self, Combined};
use crate::{Proof, Rejection, Statement, VerifyingKey, threads};

/// A failed batch is narrowed to groups of this many, and those are checked one by one.
/// Even if every proof is bad, that adds little to checking each alone.
const GROUP: usize = 16;

impl VerifyingKey {
    /// Whether `proof` proves its own [`statement`](Proof::statement) under this key.
    ///
    /// It is for the caller to see that the statement is the puzzle and context it meant.
    pub fn verify(&self, proof: &Proof) -> Result<(), Rejection> {
        self.admit(proof)?;
        let holds = self.holds(&proof.points, &self.prepare_inputs(&proof.statement));
        holds.then_some(()).ok_or(Rejection::Invalid)
    }

    /// What [`verify`](Self::verify) says of each proof, in order, at a fraction of the cost.
    /// A false proof passes with probability about 2^-127.
    pub fn verify_batch(&self, proofs: &[Proof]) -> Vec<Result<(), Rejection>> {
        let admitted: Vec<&Proof> =
            proofs.iter().filter(|proof| self.admit(proof).is_ok()).collect();
        let mut verdicts = self.narrow(&admitted).into_iter();
        let mut next = || verdicts.next().unwrap_or(Err(Rejection::Invalid));
        proofs.iter().map(|proof| self.admit(proof).and_then(|()| next())).collect()
    }

    fn narrow(&self, proofs: &[&Proof]) -> Vec<Result<(), Rejection>> {
        let one_by_one = |proofs: &[&Proof]| threads::map(proofs, |proof| self.verify(proof));
        if proofs.len() < 2 {
            return one_by_one(proofs);
        }
        let sums: Result<Vec<Combined>, _> =
            threads::map(proofs.chunks(GROUP), Combined::weigh).into_iter().collect();
        // Without random weights a batch is unsound, and single checks need none.
        let Ok(sums) = sums else { return one_by_one(proofs) };
        if Combined::hold(&sums, &self.points) {
            return vec![Ok(()); proofs.len()];
        }
        let groups = proofs.chunks(GROUP).zip(sums.chunks(1));
        let verdicts = threads::map(groups, |(group, sum)| {
            if Combined::hold(sum, &self.points) {
                vec![Ok(()); group.len()]
            } else {
                one_by_one(group)
            }
        });
        verdicts.concat()
    }

    fn admit(&self, proof: &Proof) -> Result<(), Rejection> {
        let size = proof.statement.size();
        // ark-groth16 does not count the inputs.
        let same_inputs = Statement::public_input_count(size) == self.input_count();
        if !same_inputs || self.size().is_some_and(|own| own != size) {
            return Err(Rejection::OtherSize(size));
        }
        if proof.key != self.fingerprint() {
            return Err(Rejection::OtherKey { proof: proof.key, key: self.fingerprint() });
        }
        Ok(())
    }

    /// The statement's point. It also prepares the key, so that neither is left for later.
    pub(crate) fn prepare_inputs(&self, statement: &Statement) -> G1Projective {
        let sum = || tuned::input_sum(&self.points, &statement.public_inputs());
        threads::join(|| self.prepared(), sum).1
    }

    pub(crate) fn holds(&self, proof: &ark_groth16::Proof<Bn254>, inputs: &G1Projective) -> bool {
        Groth16::<Bn254>::verify_proof_with_prepared_inputs(self.prepared(), proof, inputs)
            == Ok(true)
    }
}
