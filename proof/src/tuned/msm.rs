//! Multi-scalar products.

use ark_bn254::Fr;
use ark_ec::short_weierstrass::{Affine, Projective};
use ark_ec::{AdditiveGroup, AffineRepr, CurveGroup};
use zeroize::Zeroize;

use super::buckets::Buckets;
use super::split::{Endomorphic, digit_span, signed_digit, split};
use crate::threads;

/// The bits that the digits of a split scalar cover.
const HALF_BITS: usize = 128;

/// A sum of `scalar * point`. A short scalar costs only as much as its length.
pub(super) struct Terms<P: Endomorphic> {
    terms: Vec<(Affine<P>, i128)>,
}

impl<P: Endomorphic> Terms<P> {
    pub fn new<'a>(pairs: impl IntoIterator<Item = (&'a Affine<P>, &'a Fr)>) -> Self {
        let pairs = pairs.into_iter();
        let mut terms = Vec::with_capacity(2 * pairs.size_hint().0);
        for (point, scalar) in pairs.filter(|(point, _)| !point.is_zero()) {
            let [low, high] = split(scalar);
            if low != 0 {
                terms.push((*point, low));
            }
            if high != 0 {
                terms.push((P::times_lambda(point), high));
            }
        }
        Terms { terms }
    }

    pub fn sum(&self) -> Projective<P> {
        self.sum_in_parts(1)
    }

    /// Shares the digit positions out among `parts` tasks.
    pub fn sum_in_parts(&self, parts: usize) -> Projective<P> {
        // About eight points a bucket. Only an even width can be halved.
        let width = ((self.terms.len().max(16).ilog2() as usize - 1) & !1).min(12);
        let span = self.terms.iter().map(|&(_, half)| digit_span(half)).max().unwrap_or(0);
        let window_count = span.div_ceil(width);
        let sum_part = |part: usize| {
            let windows = window_count * part / parts..window_count * (part + 1) / parts;
            let mut buckets = Buckets::new(width, width - 1, windows.clone());
            for (point, half) in &self.terms {
                for window in windows.start..windows.end.min(digit_span(*half).div_ceil(width)) {
                    buckets.add(window, signed_digit(*half, window * width, width), point);
                }
            }
            buckets.sum()
        };
        if parts == 1 { sum_part(0) } else { threads::map(0..parts, sum_part).iter().sum() }
    }
}

impl<P: Endomorphic> Drop for Terms<P> {
    fn drop(&mut self) {
        self.terms.iter_mut().for_each(|(_, half)| half.zeroize());
    }
}

/// Fixed points with their multiples at every digit position, so that all positions share one
/// set of buckets and nothing is doubled.
pub(super) struct Table<P: Endomorphic> {
    width: usize,
    /// For each point, its multiples and then `LAMBDA` times each. The identity has none.
    multiples: Vec<Vec<Affine<P>>>,
}

impl<P: Endomorphic> Table<P> {
    /// `width` is a digit's length in bits.
    pub fn new(points: &[Affine<P>], width: usize) -> Self {
        let positions = HALF_BITS.div_ceil(width);
        let shifted = |multiple: &Projective<P>| {
            Some((0..width).fold(*multiple, |multiple, _| multiple.double()))
        };
        let of_chunk = |points: &[Affine<P>]| -> Vec<Vec<Affine<P>>> {
            let multiples = points.iter().flat_map(|point| {
                std::iter::successors(Some(point.into_group()), shifted).take(positions)
            });
            let multiples = Projective::normalize_batch(&multiples.collect::<Vec<_>>());
            let with_lambda = |own: &[Affine<P>]| match own[0].is_zero() {
                true => Vec::new(),
                false => own.iter().copied().chain(own.iter().map(P::times_lambda)).collect(),
            };
            multiples.chunks(positions).map(with_lambda).collect()
        };
        let multiples = threads::map(points.chunks(32), of_chunk).into_iter().flatten().collect();
        Table { width, multiples }
    }

    /// The sum of each scalar times its point.
    pub fn sum<'a>(&self, scalars: impl IntoIterator<Item = &'a Fr>) -> Projective<P> {
        let (width, positions) = (self.width, HALF_BITS.div_ceil(self.width));
        let mut buckets = Buckets::new(width.next_multiple_of(4), width - 1, 0..1);
        for (scalar, multiples) in scalars.into_iter().zip(&self.multiples) {
            for (half, multiples) in split(scalar).into_iter().zip(multiples.chunks(positions)) {
                for (shift, multiple) in (0..digit_span(half)).step_by(width).zip(multiples) {
                    buckets.add(0, signed_digit(half, shift, width), multiple);
                }
            }
        }
        buckets.sum()
    }
}
