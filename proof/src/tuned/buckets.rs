//! Summing many points, each with a small weight.
//!
//! Points of equal weight share a bucket. They are added in affine form, many pairs to one
//! inversion, at about half the cost of a projective addition. The weights of the buckets' sums
//! are then cut into shorter digits and bucketed again, until each weight is a power of two.

use std::ops::Range;

use ark_ec::short_weierstrass::{Affine, Projective, SWCurveConfig};
use ark_ec::{AdditiveGroup, AffineRepr, CurveGroup};
use ark_ff::{Field, Zero};

/// Enough pairs to hide the inversion, and few enough to stay in cache.
const MOST_PAIRS: usize = 1024;
/// Fewer pairs do not repay an inversion, and move on unsummed.
const FEWEST_PAIRS: usize = 24;

struct Pair<P: SWCurveConfig> {
    first: Affine<P>,
    second: Affine<P>,
    bucket: usize,
}

/// A sum of terms `digit * 2^(window * width) * point`.
pub(super) struct Buckets<P: SWCurveConfig> {
    width: usize,
    windows: Range<usize>,
    /// A window has `2^digit_bits` buckets, for the digits from 1 up.
    digit_bits: usize,
    /// At most one point a bucket. A second one takes it along into `pairs`.
    waiting: Vec<Affine<P>>,
    pairs: Vec<Pair<P>>,
    /// Working space, kept to spare allocations.
    products: Vec<P::BaseField>,
}

impl<P: SWCurveConfig> Buckets<P> {
    /// For digits up to `2^digit_bits` in size, which must be below `2^width`.
    pub fn new(width: usize, digit_bits: usize, windows: Range<usize>) -> Self {
        let waiting = vec![Affine::zero(); windows.len() << digit_bits];
        Buckets { width, windows, digit_bits, waiting, pairs: Vec::new(), products: Vec::new() }
    }

    pub fn add(&mut self, window: usize, digit: i32, point: &Affine<P>) {
        if digit == 0 || point.is_zero() {
            return;
        }
        let first_bucket = (window - self.windows.start) << self.digit_bits;
        let bucket = first_bucket + digit.unsigned_abs() as usize - 1;
        let point = if digit < 0 { -*point } else { *point };
        if let Some(pair) = Self::place(&mut self.waiting, bucket, point) {
            self.pairs.push(pair);
            if self.pairs.len() >= MOST_PAIRS {
                self.add_pairs();
            }
        }
    }

    pub fn sum(mut self) -> Projective<P> {
        while self.pairs.len() >= FEWEST_PAIRS {
            self.add_pairs();
        }
        if self.width == 1 {
            return self.double_and_add();
        }
        let width = if self.width.is_multiple_of(2) { self.width / 2 } else { 1 };
        let parts = self.width / width;
        let windows = self.windows.start * parts..self.windows.end * parts;
        let mut shorter = Buckets::new(width, if width == 1 { 0 } else { width }, windows);
        for (bucket, point) in self.contents() {
            let window = self.windows.start + (bucket >> self.digit_bits);
            let digit = (bucket & ((1 << self.digit_bits) - 1)) as i32 + 1;
            for part in 0..parts {
                shorter.add(
                    window * parts + part,
                    digit >> (part * width) & ((1 << width) - 1),
                    point,
                );
            }
        }
        shorter.sum()
    }

    fn double_and_add(&self) -> Projective<P> {
        let mut terms: Vec<_> = self.contents().collect();
        terms.sort_unstable_by_key(|&(bucket, _)| bucket);
        let mut sum = Projective::zero();
        for window in (0..self.windows.end).rev() {
            sum.double_in_place();
            while let Some((_, point)) =
                terms.pop_if(|(bucket, _)| self.windows.start + *bucket == window)
            {
                sum += point;
            }
        }
        sum
    }

    fn contents(&self) -> impl Iterator<Item = (usize, &Affine<P>)> {
        let unsummed = self
            .pairs
            .iter()
            .flat_map(|pair| [(pair.bucket, &pair.first), (pair.bucket, &pair.second)]);
        self.waiting.iter().enumerate().filter(|(_, point)| !point.is_zero()).chain(unsummed)
    }

    /// Leaves `point` in an empty bucket, or pairs it with the one there.
    #[inline(always)]
    fn place(waiting: &mut [Affine<P>], bucket: usize, point: Affine<P>) -> Option<Pair<P>> {
        let first = std::mem::replace(&mut waiting[bucket], Affine::zero());
        if first.is_zero() {
            waiting[bucket] = point;
            return None;
        }
        Some(Pair { first, second: point, bucket })
    }

    /// Adds up every pair with one inversion (Montgomery's trick), and buckets the sums.
    fn add_pairs(&mut self) {
        // Equal or opposite points have no chord. They are rare, and left to arkworks.
        let has_chord = |pair: &Pair<P>| pair.first.x != pair.second.x;

        let mut product = P::BaseField::ONE;
        for pair in self.pairs.iter().rev().filter(|pair| has_chord(pair)) {
            self.products.push(product);
            product *= pair.second.x - pair.first.x;
        }
        let mut inverse = product.inverse().expect("no factor is zero");

        let mut kept = 0;
        for index in 0..self.pairs.len() {
            let pair = &self.pairs[index];
            let (p, q) = (&pair.first, &pair.second);
            let sum = if has_chord(pair) {
                let later_runs = self.products.pop().expect("one product a chord");
                let slope = (q.y - p.y) * later_runs * inverse;
                inverse *= q.x - p.x;
                let x = slope.square() - p.x - q.x;
                Affine::new_unchecked(x, slope * (p.x - x) - p.y)
            } else {
                match (*p + *q).into_affine() {
                    sum if sum.is_zero() => continue,
                    sum => sum,
                }
            };
            if let Some(pair) = Self::place(&mut self.waiting, pair.bucket, sum) {
                self.pairs[kept] = pair;
                kept += 1;
            }
        }
        self.pairs.truncate(kept);
    }
}
