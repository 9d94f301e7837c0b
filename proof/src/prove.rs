//! Making proofs. None is released before it has been verified.
//!
//! That is what makes a hostile key harmless. Delta is not the identity in either group, so A
//! and B are uniform once B is known to be in the subgroup, and the equation then fixes C.

use ark_bn254::Bn254;

use crate::tuned::{self, Tables};
use crate::{Proof, ProveError, ProvingKey, Statement, SudokuCircuit, points, random, threads};

/// The tables cost about as much as they save on this many proofs.
const TABLES_PAY_FROM: usize = 64;

impl ProvingKey {
    /// A fresh proof, blinded with the operating system's randomness and already verified.
    pub fn prove(&self, circuit: &SudokuCircuit) -> Result<Proof, ProveError> {
        let statement = self.admit(circuit)?;
        let key = self.verifying_key();
        let (points, inputs) =
            threads::join(|| self.unverified(circuit, None), || key.prepare_inputs(statement));
        let points = points?;
        let (holds, in_subgroups) =
            threads::join(|| key.holds(&points, &inputs), || points::check_proof(&points).is_ok());
        if !(holds && in_subgroups) {
            return Err(ProveError::Withheld);
        }
        Ok(self.wrap(statement, points))
    }

    /// One proof a circuit, or none at all. Long batches are much faster than single proofs.
    pub fn prove_batch(&self, circuits: &[SudokuCircuit]) -> Result<Vec<Proof>, ProveError> {
        match circuits {
            [] => return Ok(Vec::new()),
            [only] => return Ok(vec![self.prove(only)?]),
            _ => circuits.iter().try_for_each(|circuit| self.admit(circuit).map(drop))?,
        }
        if circuits.len() >= TABLES_PAY_FROM && self.tables.get().is_none() {
            // Built outside the lock, which this thread could meet again in stolen work.
            let tables = Tables::new(&self.points);
            self.tables.get_or_init(|| tables);
        }
        let proofs = threads::map(circuits, |circuit| {
            let points = self.unverified(circuit, self.tables.get())?;
            points::check_proof(&points).map_err(|_| ProveError::Withheld)?;
            Ok(self.wrap(self.admit(circuit)?, points))
        });
        let proofs = proofs.into_iter().collect::<Result<Vec<Proof>, ProveError>>()?;
        if self.verifying_key().verify_batch(&proofs).iter().any(Result::is_err) {
            return Err(ProveError::Withheld);
        }
        Ok(proofs)
    }

    /// The circuit's statement, if this key can prove it.
    pub fn admit<'a>(&self, circuit: &'a SudokuCircuit) -> Result<&'a Statement, ProveError> {
        match circuit.statement() {
            None => Err(ProveError::NoSolution),
            Some(_) if circuit.size() != self.size() => {
                Err(ProveError::OtherSize { key: self.size(), puzzle: circuit.size() })
            }
            Some(statement) if statement.puzzle().is_complete() => Err(ProveError::NoBlank),
            Some(statement) => Ok(statement),
        }
    }

    fn unverified(
        &self,
        circuit: &SudokuCircuit,
        tables: Option<&Tables>,
    ) -> Result<ark_groth16::Proof<Bn254>, ProveError> {
        let assignment = circuit.assignment().map_err(|_| ProveError::NoSolution)?;
        let (r, s) = (random::scalar()?, random::scalar()?);
        Ok(match tables {
            Some(tables) => tables.prove(&self.points, &assignment, (&r, &s)),
            None => tuned::prove(&self.points, &assignment, (&r, &s)),
        })
    }

    fn wrap(&self, statement: &Statement, points: ark_groth16::Proof<Bn254>) -> Proof {
        Proof { statement: statement.clone(), key: self.verifying_key().fingerprint(), points }
    }
}
