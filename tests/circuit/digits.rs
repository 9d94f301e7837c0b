//! Among digits, a unit's sum, product and one more point allow only 1..=n.

use ark_bn254::Fr;
use ark_ff::{PrimeField, Zero};
use num_bigint::BigUint;

use crate::equations::SHAPES;

fn exponent(prime: usize, number: usize) -> usize {
    if number.is_multiple_of(prime) { 1 + exponent(prime, number / prime) } else { 0 }
}

/// The rank of the linear conditions that the cell count, the sum and the products at `points`
/// put on how often each digit occurs. At rank n their one solution is "each digit once".
///
/// It is taken modulo a prime, which can only make it smaller.
fn rank(side: usize, points: &[usize]) -> usize {
    let condition = |weight: &dyn Fn(usize) -> usize| -> Vec<Fr> {
        (1..=side).map(|digit| Fr::from(weight(digit) as u64)).collect()
    };
    let mut rows = vec![condition(&|_| 1), condition(&|digit| digit)];
    for &z in points {
        let primes = (2..=z + side).filter(|&p| (2..p).all(|divisor| p % divisor != 0));
        rows.extend(primes.map(|prime| condition(&|digit| exponent(prime, z + digit))));
    }
    let has_pivot = |&column: &usize| {
        let Some(found) = rows.iter().position(|row| !row[column].is_zero()) else { return false };
        let pivot = rows.swap_remove(found);
        for row in &mut rows {
            let factor = row[column] / pivot[column];
            row.iter_mut().zip(&pivot).for_each(|(entry, above)| *entry -= factor * above);
        }
        true
    };
    (0..side).filter(has_pivot).count()
}

#[test]
fn the_conditions_have_full_rank_at_the_extra_point_and_at_no_smaller_one() {
    for shape in &SHAPES {
        assert_eq!(rank(shape.side, &[0, shape.extra_point]), shape.side);
        for z in 1..shape.extra_point {
            assert!(rank(shape.side, &[0, z]) < shape.side, "size {}, z = {z}", shape.side);
        }
    }
    assert!(rank(9, &[0]) < 9);
}

#[test]
fn no_product_of_digits_wraps_around_any_field_that_the_gadget_takes() {
    let smallest_order = BigUint::from(2_u8).pow(140);
    assert!(smallest_order < Fr::MODULUS.into());
    for shape in &SHAPES {
        assert!(
            BigUint::from(shape.extra_point + shape.side).pow(shape.side as u32) < smallest_order
        );
    }
}

fn multisets(length: usize, largest: u64) -> Vec<Vec<u64>> {
    if length == 0 {
        return vec![vec![]];
    }
    let ending_in =
        |last| multisets(length - 1, last).into_iter().map(move |rest| [rest, vec![last]].concat());
    (1..=largest).flat_map(ending_in).collect()
}

#[test]
fn one_impostor_has_the_sum_and_product_of_nine_digits_and_none_is_distinct() {
    let mut passing = multisets(9, 9);
    assert_eq!(passing.len(), 24_310);
    let digits = Vec::from_iter(1..=9);

    passing
        .retain(|unit| unit.iter().sum::<u64>() == 45 && unit.iter().product::<u64>() == 362_880);
    assert_eq!(passing, [digits.clone(), vec![1, 2, 4, 4, 4, 5, 7, 9, 9]]);

    passing.retain(|unit| unit.iter().map(|digit| digit + 1).product::<u64>() == 3_628_800);
    assert_eq!(passing, [digits]);
}
