//! A key file, and proving with it.

#[cfg(target_arch = "wasm32")]
use wasm_bindgen::prelude::wasm_bindgen;
use zk_sudoku_proof::{
    ContextWarning, KeyFile, Proof, ProvingKey, Statement, SudokuCircuit, VerifyingKey,
};
use zk_sudoku_puzzle::game::Game;

use crate::{message, to_json};

/// A `.zkey` or a `verification_key.json` that has passed its checks.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
#[derive(Debug)]
pub struct Key {
    proving: Option<ProvingKey>,
    verifying: VerifyingKey,
}

#[derive(serde::Serialize)]
#[serde(rename_all = "camelCase")]
struct Summary {
    fingerprint: String,
    side: Option<usize>,
    can_prove: bool,
    is_built_in: bool,
}

#[derive(serde::Serialize)]
struct Proved<'a> {
    file: String,
    code: String,
    name: &'a str,
    warning: Option<String>,
}

/// A `Proved`.
pub fn proved(proof: &Proof) -> String {
    let context = proof.statement().context();
    to_json(&Proved {
        file: proof.to_json() + "\n",
        code: proof.to_code(),
        name: context.as_str(),
        warning: ContextWarning::of(context).map(message),
    })
}

#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
impl Key {
    /// Reads either kind of key file.
    pub fn read(bytes: &[u8]) -> Result<Key, String> {
        let file = KeyFile::read(bytes).map_err(message)?;
        Ok(match file.proving_key() {
            Ok(key) => Key { verifying: key.verifying_key().clone(), proving: Some(key) },
            Err(_) => Key { verifying: file.verifying_key().map_err(message)?, proving: None },
        })
    }

    /// A `KeySummary`.
    pub fn summary(&self) -> String {
        to_json(&Summary {
            fingerprint: self.verifying.fingerprint().to_string(),
            side: self.verifying.size().map(|size| size.side()),
            can_prove: self.proving.is_some(),
            is_built_in: self.verifying.is_builtin(),
        })
    }

    /// A `Proved`, for the player's own solution in a saved game.
    pub fn prove(&self, saved_game: &str, context: &str) -> Result<String, String> {
        let key = self.proving.as_ref().ok_or(
            "a verification_key.json can only verify; load the organiser's .zkey to prove",
        )?;
        let game = Game::resume(saved_game.as_bytes()).map_err(message)?;
        let solution = game.solution().ok_or("the grid is not solved yet; finish it first")?;
        let statement = Statement::new(game.puzzle().clone(), context.parse().map_err(message)?);
        let circuit = SudokuCircuit::new(statement, solution).map_err(message)?;
        key.admit(&circuit).map_err(|error| format!("{error}; load another key"))?;
        Ok(proved(&key.prove(&circuit).map_err(message)?))
    }
}

impl Key {
    pub(crate) fn verifying(&self) -> &VerifyingKey {
        &self.verifying
    }
}
