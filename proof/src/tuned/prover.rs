//! The Groth16 prover. With the same r and s it gives ark-groth16's proof.

use ark_bn254::{Bn254, Fr, G1Projective};
use ark_ec::CurveGroup;
use ark_groth16::{Proof, ProvingKey};
use zk_sudoku_circuit::Assignment;

use super::msm::{Table, Terms};
use crate::{qap, threads};

/// Enough pieces of H for idle threads to take, and few enough to cost little.
const H_PARTS: usize = 4;

/// `spread` shares this one proof among the threads, which a batch has no need of.
pub(crate) fn prove(
    key: &ProvingKey<Bn254>,
    table: Option<&Table>,
    assignment: &Assignment,
    (r, s): (&Fr, &Fr),
    spread: bool,
) -> Proof<Bn254> {
    let wires = assignment.wires();
    let (instance, private) = wires.split_at(key.vk.gamma_abc_g1.len());

    let h =
        || {
            let (a, b) = assignment.factors();
            let scalars = qap::h_scalars(a, b, instance);
            match table {
                Some(table) => table.sum(&scalars),
                None => Terms::new(key.h_query.iter().zip(scalars.iter()))
                    .sum_in_parts(if spread { H_PARTS } else { 1 }),
            }
        };
    let b = || {
        let terms = key.b_g2_query.iter().zip(wires).chain([(&key.vk.delta_g2, s)]);
        (Terms::new(terms).sum() + key.vk.beta_g2).into_affine()
    };
    let a_and_c = || {
        let a = Terms::new(key.a_query.iter().zip(wires).chain([(&key.delta_g1, r)])).sum();
        // C adds r * (this + s * delta) and takes r * s * delta away again.
        let unblinded_b = Terms::new(key.b_g1_query.iter().zip(wires)).sum();
        let affine =
            G1Projective::normalize_batch(&[a + key.vk.alpha_g1, unblinded_b + key.beta_g1]);
        let terms = key.l_query.iter().zip(private).chain(affine.iter().zip([s, r]));
        (affine[0], Terms::new(terms).sum())
    };

    let (h, ((a, c), b)) = if spread {
        threads::join(h, || threads::join(a_and_c, b))
    } else {
        (h(), (a_and_c(), b()))
    };
    Proof { a, b, c: (c + h).into_affine() }
}
