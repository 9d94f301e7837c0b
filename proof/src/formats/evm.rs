//! A Solidity verifier for a key, and calls to it.

use ark_bn254::{Bn254, Fq, g1, g2};
use ark_ff::{BigInteger, PrimeField};
use sha3::{Digest, Keccak256};

use crate::points::Group;
use crate::{Proof, VerifyingKey};

const TEMPLATE: &str = include_str!("Verifier.sol.template");

/// Alpha, beta, gamma, delta and the IC points.
pub(crate) fn key_words(key: &ark_groth16::VerifyingKey<Bn254>) -> impl Iterator<Item = Fq> {
    let in_g2 =
        [&key.beta_g2, &key.gamma_g2, &key.delta_g2].into_iter().flat_map(g2::Config::evm_words);
    let ic = key.gamma_abc_g1.iter().flat_map(g1::Config::evm_words);
    g1::Config::evm_words(&key.alpha_g1).into_iter().chain(in_g2).chain(ic)
}

/// 32 big-endian bytes a word.
pub(crate) fn bytes<F: PrimeField>(words: impl IntoIterator<Item = F>) -> Vec<u8> {
    words.into_iter().flat_map(|word| word.into_bigint().to_bytes_be()).collect()
}

fn constants<G: Group>(name: &str, point: &ark_ec::short_weierstrass::Affine<G>) -> String {
    let words = G::evm_words(point);
    let parts: &[&str] = if words.len() == 2 { &["X", "Y"] } else { &["X1", "X0", "Y1", "Y0"] };
    let constant = |(part, word): (&&str, Fq)| {
        format!("    uint256 private constant {name}_{part} = 0x{};\n", hex::encode(bytes([word])))
    };
    parts.iter().zip(words).map(constant).collect()
}

impl VerifyingKey {
    /// A self-contained Solidity contract, `SudokuVerifier`, that checks proofs under this key.
    pub fn to_solidity(&self) -> String {
        let key = &self.points;
        let mut points = constants("ALPHA", &key.alpha_g1);
        for (name, point) in
            [("BETA", key.beta_g2), ("GAMMA", key.gamma_g2), ("DELTA", key.delta_g2)]
        {
            points += &constants(&format!("NEG_{name}"), &-point);
        }
        for (index, point) in key.gamma_abc_g1.iter().enumerate() {
            points += &constants(&format!("IC{index}"), point);
        }
        let add_input = |index: usize| {
            format!("        addMultiple(sum, IC{0}_X, IC{0}_Y, input[{index}]);\n", index + 1)
        };
        TEMPLATE
            .replace("{{fingerprint}}", &self.fingerprint().to_string())
            .replace("{{input_count}}", &self.input_count().to_string())
            .replace("{{points}}\n", &points)
            .replace(
                "{{add_inputs}}\n",
                &(0..self.input_count()).map(add_input).collect::<String>(),
            )
    }
}

impl Proof {
    /// One call to `verifyProof` of [`VerifyingKey::to_solidity`]'s contract, as `0x` and hex.
    pub fn to_calldata(&self) -> String {
        let inputs = self.statement.public_inputs();
        let signature = format!("verifyProof(uint256[8],uint256[{}])", inputs.len());
        let (a, b, c) = (&self.points.a, &self.points.b, &self.points.c);
        let proof = [Group::evm_words(a), Group::evm_words(b), Group::evm_words(c)].concat();
        let call = [&Keccak256::digest(signature)[..4], &bytes(proof), &bytes(inputs)].concat();
        format!("0x{}", hex::encode(call))
    }
}
