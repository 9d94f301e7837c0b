//! Loading a `.zkey`: finding which circuit it is for, and putting it through every check.

use ark_bn254::Fr;
use ark_ff::Field;
use zk_sudoku_circuit::Assignment;

use crate::formats::zkey::Zkey;
use crate::groth16::{Prover, Witness};
use crate::keys::check_input_count;
use crate::{
    FileError, FileErrorKind as Kind, ProvingKey, Size, Statement, SudokuCircuit, random, threads,
};

type Result<T> = std::result::Result<T, FileError>;

impl ProvingKey {
    /// Reads a snarkjs `.zkey`, and checks that it is for this circuit and well formed.
    pub fn from_zkey(bytes: &[u8]) -> Result<ProvingKey> {
        load(bytes, classic_circuit)
    }
}

/// `identify` gives the key's circuit. It evaluates ours at the wire values that it is given,
/// the powers of a random number, and compares the rows with the key's. That is far cheaper than
/// building our matrices, and a row that differs agrees for at most one random number a wire.
fn load(
    bytes: &[u8],
    identify: impl FnOnce(&Zkey<'_>, &[Fr]) -> Result<SudokuCircuit> + Send,
) -> Result<ProvingKey> {
    let zkey = Zkey::parse(bytes)?;
    let challenge = *random::scalar().map_err(|error| Kind::Io.error(error))?;
    let circuit = || {
        // Each wire has points in the file, so a false count cannot make this list long.
        let count = zkey.wire_count.min(bytes.len() / 64);
        let powers = std::iter::successors(Some(Fr::ONE), |power| Some(*power * challenge));
        identify(&zkey, &powers.take(count).collect::<Vec<Fr>>())
    };
    let (blank, prover) = threads::join(circuit, || Prover::checked(zkey.points()?));
    let blank = blank?;
    Ok(ProvingKey::new(prover?, blank))
}

fn classic_circuit(zkey: &Zkey<'_>, wires: &[Fr]) -> Result<SudokuCircuit> {
    check_input_count(&zkey.vk, None)?;
    let other_circuit = |detail: &str| {
        Kind::OtherCircuit.error(format_args!(
            "the key is for another circuit ({detail}); make one with `zk-sudoku setup`, or start \
             a ceremony from `zk-sudoku export r1cs`"
        ))
    };
    let (size, ours) = Size::ALL
        .iter()
        .filter(|&&size| Statement::public_input_count(size) + 1 == zkey.vk.gamma_abc_g1.len())
        .find_map(|&size| Some((size, Assignment::from_wires(size, wires)?)))
        .ok_or_else(|| other_circuit(&format!("it has {} wires", zkey.wire_count)))?;
    if !zkey.has_rows(ours.values())? {
        return Err(other_circuit("its constraints differ"));
    }
    Ok(SudokuCircuit::blank(size))
}
