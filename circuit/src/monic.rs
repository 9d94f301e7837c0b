//! Monic polynomials whose coefficients are wires.

use ark_ff::PrimeField;
use ark_relations::gr1cs::Result;
use zeroize::{Zeroize, Zeroizing};

use crate::Label;
use crate::backend::{Backend, Linear, Wires};

/// `z^d + tail(z)`, where the tail has `d` coefficients, lowest first.
#[derive(Clone)]
pub(crate) struct Monic<W: Zeroize> {
    tail: Wires<W>,
}

impl<W: Zeroize + Clone> Monic<W> {
    /// `z + cell`.
    pub fn linear(cell: &W) -> Self {
        Monic { tail: Zeroizing::new(vec![cell.clone()]) }
    }

    /// The value at a constant, which is linear in the coefficients.
    pub fn at<F: PrimeField>(&self, z: F) -> W
    where
        W: Linear<F>,
    {
        horner(W::constant(F::ONE), &self.tail, z)
    }

    /// The product of one or more `factors`, joined in a balanced tree.
    pub fn product<F: PrimeField>(
        backend: &mut impl Backend<F, Wire = W>,
        label: Label,
        factors: &[Self],
    ) -> Result<Self>
    where
        W: Linear<F>,
    {
        if let [only] = factors {
            return Ok(only.clone());
        }
        let (left, right) = Self::halves(backend, label, factors)?;
        left.multiply(backend, label, &right)
    }

    /// The two products that [`Monic::product`] would join last, for two or more `factors`.
    pub fn halves<F: PrimeField>(
        backend: &mut impl Backend<F, Wire = W>,
        label: Label,
        factors: &[Self],
    ) -> Result<(Self, Self)>
    where
        W: Linear<F>,
    {
        let (left, right) = factors.split_at(factors.len().div_ceil(2));
        Ok((Self::product(backend, label, left)?, Self::product(backend, label, right)?))
    }

    /// `(z^a + p)(z^b + q) = z^(a+b) + z^b p + z^a q + pq`, in `a + b - 1` constraints.
    ///
    /// Only `pq` is not linear. It has `a + b - 1` coefficients, so witnessing them and checking
    /// `p(z) * q(z) = pq(z)` at as many points leaves them no freedom.
    fn multiply<F: PrimeField>(
        &self,
        backend: &mut impl Backend<F, Wire = W>,
        label: Label,
        other: &Self,
    ) -> Result<Self>
    where
        W: Linear<F>,
    {
        let (p, q) = (&self.tail, &other.tail);
        let degree = p.len() + q.len();

        let mut values = Zeroizing::new(vec![F::ZERO; degree - 1]);
        for (i, left) in p.iter().enumerate() {
            for (j, right) in q.iter().enumerate() {
                values[i + j] += left.value() * right.value();
            }
        }
        let pq = backend.witnesses(values.iter().copied())?;
        for z in points::<F>().take(pq.len()) {
            let at = |coefficients: &[W]| horner(W::constant(F::ZERO), coefficients, z);
            backend.enforce(label, at(p), at(q), at(&pq))?;
        }

        let tail = (0..degree).map(|power| {
            let from_p = power.checked_sub(q.len()).map(|i| &p[i]);
            let from_q = power.checked_sub(p.len()).map(|j| &q[j]);
            W::sum([pq.get(power), from_p, from_q].into_iter().flatten())
        });
        Ok(Monic { tail: Zeroizing::new(tail.collect()) })
    }
}

/// 0, 1, 2, ... With these points and factors `z + x`, every wire is a small whole number,
/// which makes proving cheap.
pub(crate) fn points<F: PrimeField>() -> impl Iterator<Item = F> {
    std::iter::successors(Some(F::ZERO), |z| Some(*z + F::ONE))
}

/// `leading * z^d + coefficients(z)`, for `d` coefficients, lowest first.
pub(crate) fn horner<F: PrimeField, W: Linear<F>>(leading: W, coefficients: &[W], z: F) -> W {
    coefficients.iter().rev().fold(leading, |sum, coefficient| sum.times(z).plus(coefficient))
}
