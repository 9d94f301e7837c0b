//! Sums that follow from the stated ones and the units: a killer's "innies and outies".
//!
//! Clause learning cannot add equations, so it would find these only case by case. Each is a sum
//! of true equations, so the choice among them changes the speed and never the answer.

use std::collections::BTreeSet;

use super::groups::Layout;
use crate::bits::ones;
use crate::variant::Equation;

/// A longer sum costs more than it prunes. So does each further one that is not a cage.
const MOST_TERMS: usize = 16;
const MOST_SUMS: usize = 12;

/// An equation with a factor for every cell, which is quick to add to.
#[derive(Clone)]
struct Row {
    factors: Vec<i64>,
    total: i64,
}

/// The implied sums that are likely to prune the most.
pub(super) fn implied(layout: &Layout, stated: &[Equation]) -> Vec<Equation> {
    let (size, n) = (layout.size, layout.size.side());
    let whole = |cells: &Vec<_>| cells.iter().map(|&cell| (cell, 1)).collect::<Vec<_>>();
    let total = (n * (n + 1) / 2) as i64;
    let units = Vec::from_iter(layout.units.iter().map(|unit| Equation::new(whole(unit), total)));
    // A rule's unit, such as a diagonal, crosses an area as a cage does.
    let clues = Vec::from_iter(stated.iter().chain(units.iter().skip(3 * n)));
    let add = |row: &mut Row, equation: &Equation, sign: i64| {
        equation.terms().iter().for_each(|&(cell, by)| row.factors[size.index(cell)] += sign * by);
        row.total += sign * equation.total();
    };
    // The better sign to add the equation with, after the percentage of its terms that this saves.
    let saving = |row: &Row, equation: &Equation| {
        let terms = equation.terms().iter().map(|&(cell, by)| (row.factors[size.index(cell)], by));
        let saved = |sign: i64| terms.clone().map(|(a, b)| a.abs() - (a + sign * b).abs()).sum();
        let percent = |saved: i64| 100 * saved / terms.len() as i64;
        (percent(saved(1)), 1).max((percent(saved(-1)), -1))
    };

    let mut found = BTreeSet::new();
    for area in areas(&units, n) {
        let (mut row, mut unused) = (Row { factors: vec![0; n * n], total: 0 }, clues.clone());
        area.iter().for_each(|unit| add(&mut row, unit, 1));
        let mut used_terms = 0;
        for _ in 0..4 * n {
            let best = (0..unused.len()).map(|at| (saving(&row, unused[at]), at)).max();
            // A clue that lengthens the sum a little may still tighten it.
            let Some(((-20.., sign), at)) = best else { break };
            used_terms += unused[at].terms().len();
            add(&mut row, unused.swap_remove(at), sign);
            let mut short = row.clone();
            for unit in &units {
                if let (1.., sign) = saving(&short, unit) {
                    add(&mut short, unit, sign);
                }
            }
            let terms = short.factors.iter().enumerate().filter(|(_, factor)| **factor != 0);
            // One that is longer than its clues together mostly says them again.
            if (1..=MOST_TERMS.min(used_terms)).contains(&terms.clone().count()) {
                let terms = Vec::from_iter(terms.map(|(at, &factor)| (size.cell(at), factor)));
                found.insert((terms, short.total));
            }
        }
    }
    choose(layout, &clues, found.into_iter().map(|(terms, total)| Equation::new(terms, total)))
}

/// Runs of rows, columns or regions, and in a small grid any two or three regions.
fn areas(units: &[Equation], n: usize) -> Vec<Vec<&Equation>> {
    let runs = units.chunks(n).take(4).flat_map(|alike| (1..=n).flat_map(|k| alike.windows(k)));
    let masks = (0_u32..1 << n.min(9)).filter(|mask| matches!(mask.count_ones(), 2 | 3) && n <= 9);
    let regions = masks.map(|mask| ones(mask).filter_map(|at| units.get(2 * n + at)).collect());
    runs.map(Vec::from_iter).chain(regions).collect()
}

/// Every new cage, and the sums that are short, near an end of their reach, and unlike the others.
fn choose(
    layout: &Layout,
    clues: &[&Equation],
    found: impl Iterator<Item = Equation>,
) -> Vec<Equation> {
    let looseness = |sum: &Equation| {
        let groups = layout.groups(sum.terms());
        let (least, most) = layout.reach(&groups).into_inner();
        let slack = (sum.total() - least).min(most - sum.total());
        (groups.len() > 1).then_some(2 * slack + sum.terms().len() as i64)
    };
    let mut found = Vec::from_iter(found.map(|sum| (looseness(&sum), sum)));
    found.sort_by_key(|&(looseness, _)| looseness);
    let (mut chosen, mut sums) = (Vec::<Equation>::new(), 0);
    for (looseness, sum) in found {
        let resembles = |other: &Equation| {
            let has = |cell| other.terms().binary_search_by_key(cell, |term| term.0).is_ok();
            let shared = sum.terms().iter().filter(|(cell, _)| has(cell)).count();
            let (own, theirs) = (sum.terms().len(), other.terms().len());
            match looseness {
                None => shared == own && shared == theirs,
                Some(_) => 10 * shared > 7 * own || shared == theirs,
            }
        };
        if sums < MOST_SUMS && !clues.iter().copied().chain(&chosen).any(resembles) {
            sums += usize::from(looseness.is_some());
            chosen.push(sum);
        }
    }
    chosen
}
