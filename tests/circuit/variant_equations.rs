//! Among digits, a variant's equations mean in the field what they mean as whole numbers.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use zk_sudoku_circuit::{Cell, Kind, Size, Variant};
use zk_sudoku_puzzle::variant::{Equation, Primitive};

use crate::instances::{self, Regions, instance};
use crate::samples::rng;

/// The largest numbers that a file can ask for: the longest lines, the highest values, and the
/// most parts in one equation.
fn extremes() -> [Variant; 2] {
    let line = Value::from_iter((0..197).map(|at| ["R1C1", "R2C1"][at % 2]));
    let square = ["R1C1", "R1C2", "R2C1", "R2C2"];
    [(9, &["R1C1", "R1C2", "R1C3"][..]), (25, &["R1C1"])].map(|(n, bulb)| {
        let board = json!({
            "size": n,
            "grid": vec![vec![json!({}); n]; n],
            "arrow": [{"cells": bulb, "lines": [line]}],
            "doublearrow": [{"lines": [line]}],
            "killercage": [{"cells": ["R1C1"], "value": 9999}],
            "quadruple": [{"cells": square, "values": [n, n, n, n]}],
            "sandwichsum": [{"cell": "R1C0", "value": n * (n - 1) / 2 - 1}],
            "xsum": [{"cell": "R1C0", "value": n * (n + 1) / 2}],
        });
        board.to_string().parse().unwrap()
    })
}

/// Visits the equations of those, and of seeded instances of each rule at every size.
fn for_each_equation(mut visit: impl FnMut(&Equation, i128)) {
    let mut rng = rng(7);
    let mut variants = Vec::from(extremes());
    variants.push(instances::every_rule());
    for (&size, &kind) in Size::ALL.iter().flat_map(|size| Kind::ALL.iter().map(move |k| (size, k)))
    {
        let drawn = (0..3).filter_map(|_| instance(kind, size, Regions::Boxes, &mut rng));
        variants.extend(drawn.map(|instance| instance.variant));
    }
    for variant in variants {
        for (_, primitive) in variant.lower() {
            if let Primitive::AnyOf(equations) | Primitive::NoneOf(equations) = primitive {
                equations
                    .iter()
                    .for_each(|equation| visit(equation, variant.size().side() as i128));
            }
        }
    }
}

/// How far apart the two sides can be while every cell is in 1..=n.
fn largest_difference(equation: &Equation, n: i128) -> i128 {
    let difference = |largest_where_positive: bool| {
        let term = |&(_, factor): &(Cell, i64)| {
            i128::from(factor) * if (factor > 0) == largest_where_positive { n } else { 1 }
        };
        (equation.terms().iter().map(term).sum::<i128>() - i128::from(equation.total())).abs()
    };
    difference(true).max(difference(false))
}

/// Every field that the gadget takes has more than 2^140 elements.
#[test]
fn no_linear_form_can_wrap() {
    let mut largest = 0;
    for_each_equation(|equation, n| largest = largest.max(largest_difference(equation, n)));
    assert!((1 << 18..1 << 32).contains(&largest), "{largest}");
}

/// The equation is `r1 + m1 (r2 + m2 (...)) = 0`, where each part's difference r stays below its
/// m. So m1 divides r1, which makes r1 zero, and so on for each part in turn.
#[test]
fn the_parts_of_a_weighted_equation_cannot_trade() {
    let mut most_parts = 0;
    for_each_equation(|equation, n| {
        let (mut terms, mut total, mut weight) = (BTreeMap::new(), 0, 1);
        for part in equation.parts() {
            assert_eq!(part.parts().len(), 1, "a part is a plain equation");
            for &(cell, factor) in part.terms() {
                *terms.entry(cell).or_insert(0) += weight * i128::from(factor);
            }
            total += weight * i128::from(part.total());
            weight *= largest_difference(part, n) + 1;
        }
        terms.retain(|_, factor| *factor != 0);
        let stated = equation.terms().iter().map(|&(cell, factor)| (cell, factor.into()));
        assert_eq!((terms, total), (stated.collect(), equation.total().into()));
        most_parts = most_parts.max(equation.parts().len());
    });
    assert_eq!(most_parts, 4);
}
