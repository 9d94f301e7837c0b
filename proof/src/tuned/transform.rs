//! H's scalars, as `qap.rs` defines them, in two thirds of the multiplications.
//!
//! The inverse transform leaves its result in bit-reversed order and the forward one takes it
//! so, and all six share one list of roots.

use ark_bn254::Fr;
use ark_ff::{AdditiveGroup, FftField, Field};
use zeroize::Zeroizing;

use crate::qap;

/// The wires `w` of a circuit, with `A w` and `B w`: the two factors of each constraint.
#[derive(Clone, Copy)]
pub(crate) struct Values<'a> {
    pub wires: &'a [Fr],
    pub a: &'a [Fr],
    pub b: &'a [Fr],
}

pub(super) fn h_scalars(Values { a, b, .. }: Values<'_>, instance: &[Fr]) -> Zeroizing<Vec<Fr>> {
    let transform = Transform::new(qap::domain_size(a.len(), instance.len()));
    let c = transform.at_odd_roots(a.iter().zip(b).map(|(a, b)| a * b));
    let b = transform.at_odd_roots(b.iter().copied());
    let mut h = transform.at_odd_roots(a.iter().chain(instance).copied());
    for ((h, b), c) in h.iter_mut().zip(b.iter()).zip(c.iter()) {
        *h *= b;
        *h -= c;
    }
    h
}

struct Transform {
    /// The first n powers of a root of unity of order 2n.
    roots: Vec<Fr>,
    /// The same over n, in bit-reversed order.
    shifts: Vec<Fr>,
}

impl Transform {
    fn new(n: usize) -> Transform {
        let root = Fr::get_root_of_unity(2 * n as u64).expect("BN254 has roots up to order 2^28");
        let powers = std::iter::successors(Some(Fr::ONE), |power| Some(power * &root));
        let roots: Vec<Fr> = powers.take(n).collect();
        let scale = Fr::ONE / Fr::from(n as u64);
        let shift = |index: usize| roots[index.reverse_bits() >> (usize::BITS - n.ilog2())] * scale;
        Transform { shifts: (0..n).map(shift).collect(), roots }
    }

    /// From a polynomial's values at the even powers of the root to those at the odd ones.
    fn at_odd_roots(&self, at_even_roots: impl Iterator<Item = Fr>) -> Zeroizing<Vec<Fr>> {
        let n = self.roots.len();
        let mut values = Zeroizing::new(Vec::with_capacity(n));
        values.extend(at_even_roots);
        values.resize(n, Fr::ZERO);

        for level in (0..n.ilog2()).rev() {
            butterflies(&mut values, 1 << level, |low, high, power| {
                // root^-power = -root^(n - power)
                let sum = *low + *high;
                *high -= *low;
                *high *= &self.roots[n - power];
                *low = sum;
            });
        }
        values.iter_mut().zip(&self.shifts).for_each(|(value, shift)| *value *= shift);
        for level in 0..n.ilog2() {
            butterflies(&mut values, 1 << level, |low, high, power| {
                *high *= &self.roots[power];
                (*low, *high) = (*low + *high, *low - *high);
            });
        }
        values
    }
}

/// Combines the values that lie `gap` apart. Each block's first pair has the root's power 0,
/// and needs no multiplication in either direction.
fn butterflies(values: &mut [Fr], gap: usize, combine: impl Fn(&mut Fr, &mut Fr, usize)) {
    let step = values.len() / gap;
    for block in values.chunks_exact_mut(2 * gap) {
        let (low, high) = block.split_at_mut(gap);
        (low[0], high[0]) = (low[0] + high[0], low[0] - high[0]);
        for index in 1..gap {
            combine(&mut low[index], &mut high[index], index * step);
        }
    }
}
