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
const MOST_PAIRS: usize = 1536;
/// Fewer pairs do not repay an inversion in G1, and move on unsummed.
const FEWEST_PAIRS: usize = 48;

struct Pair<P: SWCurveConfig> {
    first: Affine<P>,
    second: Affine<P>,
    bucket: usize,
}

/// At most one point a bucket. A second one takes it along, as a pair.
struct Waiting<P: SWCurveConfig> {
    points: Vec<Affine<P>>,
    occupied: Vec<bool>,
}

impl<P: SWCurveConfig> Waiting<P> {
    /// Gives a pair, and 1 if it is real or 0 if the bucket was empty. That is a coin toss,
    /// so counting is faster than branching.
    #[inline(always)]
    fn place(&mut self, bucket: usize, point: Affine<P>) -> (Pair<P>, usize) {
        let first = std::mem::replace(&mut self.points[bucket], point);
        let paired = self.occupied[bucket];
        self.occupied[bucket] = !paired;
        (Pair { first, second: point, bucket }, paired.into())
    }
}

/// A sum of terms `digit * 2^(window * width) * point`.
pub(super) struct Buckets<P: SWCurveConfig> {
    width: usize,
    windows: Range<usize>,
    /// A window has `2^digit_bits` buckets, for the digits from 1 up.
    digit_bits: usize,
    waiting: Waiting<P>,
    pairs: Vec<Pair<P>>,
}

impl<P: SWCurveConfig> Buckets<P> {
    /// For digits up to `2^digit_bits` in size, and below `2^width`.
    pub fn new(width: usize, digit_bits: usize, windows: Range<usize>) -> Self {
        let count = windows.len() << digit_bits;
        let waiting = Waiting { points: vec![Affine::zero(); count], occupied: vec![false; count] };
        Buckets { width, windows, digit_bits, waiting, pairs: Vec::new() }
    }

    /// `point` must not be the identity.
    #[inline]
    pub fn add(&mut self, window: usize, digit: i32, point: &Affine<P>) {
        debug_assert!(!point.is_zero());
        if digit == 0 {
            return;
        }
        let first_bucket = (window - self.windows.start) << self.digit_bits;
        let bucket = first_bucket + digit.unsigned_abs() as usize - 1;
        let y = [point.y, -point.y][usize::from(digit < 0)];
        let (pair, paired) = self.waiting.place(bucket, Affine::new_unchecked(point.x, y));
        let count = self.pairs.len() + paired;
        self.pairs.push(pair);
        self.pairs.truncate(count);
        if count >= MOST_PAIRS {
            self.add_pairs();
        }
    }

    pub fn sum(mut self) -> Projective<P> {
        if self.width == 1 {
            return self.double_and_add();
        }
        let width = if self.width.is_multiple_of(2) { self.width / 2 } else { 1 };
        let parts = self.width / width;
        let windows = self.windows.start * parts..self.windows.end * parts;
        let mut shorter = Self::new(width, if width == 1 { 0 } else { width }, windows);
        let (start, digit_bits) = (self.windows.start, self.digit_bits);
        for (bucket, point) in self.contents() {
            let window = start + (bucket >> digit_bits);
            let digit = (bucket & ((1 << digit_bits) - 1)) as i32 + 1;
            for part in 0..parts {
                let piece = digit >> (part * width) & ((1 << width) - 1);
                shorter.add(window * parts + part, piece, point);
            }
        }
        shorter.sum()
    }

    fn double_and_add(&mut self) -> Projective<P> {
        let Range { start, end } = self.windows;
        let mut terms: Vec<_> =
            self.contents().map(|(bucket, point)| (start + bucket, point)).collect();
        terms.sort_unstable_by_key(|&(bit, _)| bit);
        let mut sum = Projective::zero();
        for bit in (0..end).rev() {
            sum.double_in_place();
            while let Some((_, point)) = terms.pop_if(|term| term.0 == bit) {
                sum += point;
            }
        }
        sum
    }

    /// The points left in each bucket, counting from 0, when all that is worth adding is added.
    pub fn contents(&mut self) -> impl Iterator<Item = (usize, &Affine<P>)> {
        // In G2 an addition costs three times as much, and an inversion hardly more.
        let degree = P::BaseField::extension_degree() as usize;
        while self.pairs.len() * (2 * degree - 1) >= FEWEST_PAIRS {
            self.add_pairs();
        }
        let Waiting { points, occupied } = &self.waiting;
        let single = points.iter().enumerate().filter(|&(bucket, _)| occupied[bucket]);
        let pairs = self.pairs.iter();
        single.chain(pairs.flat_map(|pair| [&pair.first, &pair.second].map(|p| (pair.bucket, p))))
    }

    /// Adds up every pair with one inversion (Montgomery's trick), and buckets the sums.
    ///
    /// The arithmetic is done in place: copying an element that was just written stalls the CPU.
    fn add_pairs(&mut self) {
        // Equal or opposite points have no chord. They are rare, and left to arkworks.
        let has_chord = |run: &P::BaseField| !run.is_zero();

        // Each second point becomes its pair's run, and its rise times the later pairs' runs.
        let mut product = P::BaseField::ONE;
        for Pair { first: p, second: q, .. } in self.pairs.iter_mut().rev() {
            q.x -= &p.x;
            if has_chord(&q.x) {
                q.y -= &p.y;
                q.y *= &product;
                product *= &q.x;
            }
        }
        let mut inverse = product.inverse().expect("no factor is zero");

        // Each first point becomes its pair's sum.
        for Pair { first: p, second: q, .. } in &mut self.pairs {
            if !has_chord(&q.x) {
                *p = (*p + Affine::new_unchecked(p.x, q.y)).into_affine();
                continue;
            }
            let (run, slope) = (&mut q.x, &mut q.y);
            *slope *= &inverse;
            inverse *= &*run;
            // x = slope^2 - p.x - q.x, and y = slope * (p.x - x) - p.y
            let mut step = p.x;
            *run += &p.x;
            *run += &p.x;
            p.x = *slope;
            p.x.square_in_place();
            p.x -= &*run;
            step -= &p.x;
            step *= &*slope;
            step -= &p.y;
            p.y = step;
        }

        let mut kept = 0;
        for index in 0..self.pairs.len() {
            let Pair { first: sum, bucket, .. } = self.pairs[index];
            if !sum.is_zero() {
                let (pair, paired) = self.waiting.place(bucket, sum);
                self.pairs[kept] = pair;
                kept += paired;
            }
        }
        self.pairs.truncate(kept);
    }
}
