//! The checker, the lowering and the solver agree on random rules of every kind.

use std::collections::BTreeSet;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};
use serde_json::{Value, json};
use zk_sudoku_puzzle::variant::{Equation, Kind, Origin, Primitive, Variant};
use zk_sudoku_puzzle::{Cell, Puzzle, Size, Solution, WrongSolution, solutions};

use crate::support::{THIRDS, board, fixtures, read};

struct Random(ChaCha8Rng);

impl Random {
    fn between(&mut self, least: usize, most: usize) -> usize {
        least + self.0.next_u32() as usize % (most - least + 1)
    }

    /// A king's walk, which may come back to a cell.
    fn walk(&mut self, n: usize, least: usize, most: usize) -> Vec<String> {
        let mut cells = vec![(self.between(1, n), self.between(1, n))];
        let length = self.between(least, most);
        while cells.len() < length {
            let (row, column) = cells[cells.len() - 1];
            let mut near = |at: usize| self.between(at.max(2) - 1, n.min(at + 1));
            cells.push((near(row), near(column)));
            cells.dedup();
        }
        cells.into_iter().map(|(row, column)| name(row, column)).collect()
    }

    /// A board with one rule of this kind, or none if the draw is no valid rule.
    fn variant(&mut self, n: usize, kind: Kind) -> Option<Variant> {
        let (row, column) = (self.between(1, n - 1), self.between(1, n - 1));
        let (cell, line) = (name(row, column), self.walk(n, 2, 5));
        let lines = json!([{"lines": [line]}]);
        let dot = |value: Value| json!([{"cells": line[..2], "value": value}]);
        let (small, sum) = (self.between(1, 3), self.between(1, 2 * n + 2));
        let outside = [name(0, row), name(row, 0), name(n + 1, row), name(row, n + 1)];
        let outside = &outside[self.between(0, 3)];
        let square = [0, 1, 2, 3].map(|at| name(row + at / 2, column + at % 2));
        let digits: Vec<usize> = (0..self.between(1, 4)).map(|_| self.between(1, n)).collect();
        let marks = json!([{"cell": line[0]}, {"cell": line[1]}]);
        let mut board = board(
            n,
            match kind {
                Kind::RisingDiagonal => json!({"diagonal+": true}),
                Kind::FallingDiagonal => json!({"diagonal-": true}),
                Kind::AntiKnight => json!({"antiknight": true}),
                Kind::AntiKing => json!({"antiking": true}),
                Kind::DisjointGroups => json!({"disjointgroups": true}),
                Kind::Nonconsecutive => json!({"nonconsecutive": true, "ratio": dot(json!(2))}),
                Kind::NegativeRatio => json!({"negative": ["ratio"], "difference": dot(json!(1))}),
                Kind::NegativeRatioOf => {
                    json!({"negative": ["ratio"], "ratio": dot(json!(3 + small % 2))})
                }
                Kind::NegativeXv => json!({"negative": ["xv"], "xv": dot(json!("V"))}),
                Kind::Candidates => json!({}),
                Kind::Odd => json!({"odd": marks}),
                Kind::Even => json!({"even": marks}),
                Kind::Minimum => json!({"minimum": marks}),
                Kind::Maximum => json!({"maximum": marks}),
                Kind::RowIndexer => json!({"rowindexer": [{"cells": [cell]}]}),
                Kind::ColumnIndexer => json!({"columnindexer": [{"cells": [cell]}]}),
                Kind::BoxIndexer => json!({"boxindexer": [{"cells": [cell]}]}),
                Kind::Cage => json!({"killercage": [{"cells": line, "value": sum}]}),
                Kind::ExtraRegion => json!({"extraregion": [{"cells": line}]}),
                Kind::Clone => json!({"clone": [{"cells": line[..2], "cloneCells": square[..2]}]}),
                Kind::Difference => json!({"difference": dot(json!(small))}),
                Kind::Ratio => json!({"ratio": dot(json!(small))}),
                Kind::Xv => json!({"xv": dot(json!(["X", "V"][small % 2]))}),
                Kind::Quadruple => json!({"quadruple": [{"cells": square, "values": digits}]}),
                Kind::Thermometer => json!({"thermometer": lines}),
                Kind::SlowThermometer => json!({"slowthermometer": lines}),
                Kind::Arrow => {
                    let shaft = [&square[..1], &line[..]].concat();
                    json!({"arrow": [{"cells": square[..1 + small / 3], "lines": [shaft]}]})
                }
                Kind::Palindrome => json!({"palindrome": lines}),
                Kind::Between => json!({"betweenline": lines}),
                Kind::Renban => json!({"renban": lines}),
                Kind::Whisper => json!({"whispers": [{"lines": [line], "value": small}]}),
                Kind::RegionSum => json!({"regionsumline": lines}),
                Kind::Entropic => json!({"entropicline": lines}),
                Kind::Modular => json!({"modularline": lines}),
                Kind::Nabner => json!({"nabner": lines}),
                Kind::DoubleArrow => json!({"doublearrow": lines}),
                Kind::Zipper => json!({"zipperline": lines}),
                Kind::LittleKiller => {
                    let direction = ["UL", "UR", "DL", "DR"][self.between(0, 3)];
                    let clue = json!({"cell": outside, "direction": direction, "value": sum});
                    json!({"littlekillersum": [clue]})
                }
                Kind::Sandwich => json!({"sandwichsum": [{"cell": outside, "value": sum - 1}]}),
                Kind::XSum => json!({"xsum": [{"cell": outside, "value": sum}]}),
                other => panic!("add {other} to this test"),
            },
        );
        if kind == Kind::Candidates {
            board["grid"][row][column]["givenPencilMarks"] = json!(digits);
        }
        read(&board).ok()
    }

    /// `grid` with its digits renamed, and its rows and columns turned within their boxes.
    fn shuffled(&mut self, grid: &Puzzle) -> Puzzle {
        let (size, n) = (grid.size(), grid.size().side());
        let mut names: Vec<u8> = (1..=n as u8).collect();
        (1..n).for_each(|at| names.swap(at, self.between(0, at)));
        let turns: Vec<usize> = (0..2 * n).map(|_| self.between(0, n)).collect();
        let turn = |at: usize, block: usize, skip: usize| {
            at / block * block + (at + turns[skip + at / block]) % block
        };
        let cells = (0..n * n).map(|at| {
            let (row, column) =
                (turn(at / n, size.box_rows(), 0), turn(at % n, size.box_columns(), n));
            names[usize::from(grid.cells()[row * n + column]) - 1]
        });
        Puzzle::new(cells.collect()).unwrap()
    }
}

fn name(row: usize, column: usize) -> String {
    format!("R{row}C{column}")
}

fn meets(grid: &Puzzle, primitive: &Primitive) -> bool {
    let digit = |cell: Cell| i64::from(grid.cells()[grid.size().index(cell)]);
    let plain = |equation: &Equation| {
        let left: i64 = equation.terms().iter().map(|&(cell, factor)| factor * digit(cell)).sum();
        left == equation.total()
    };
    let holds = |equation: &Equation| {
        assert_eq!(plain(equation), equation.parts().iter().all(plain), "the parts trade");
        plain(equation)
    };
    match primitive {
        Primitive::Unit(cells) => {
            BTreeSet::from_iter(cells.iter().map(|&cell| digit(cell))).len() == grid.size().side()
        }
        Primitive::AnyOf(equations) => equations.iter().any(holds),
        Primitive::NoneOf(equations) => !equations.iter().any(holds),
    }
}

/// Asserts that the checker and the lowering fault the same rules at the same places.
fn agreed_verdict(variant: &Variant, lowered: &[(Origin, Primitive)], grid: &Puzzle) -> bool {
    let unmet = lowered.iter().filter(|(_, primitive)| !meets(grid, primitive));
    let unmet: BTreeSet<String> = unmet.map(|(origin, _)| origin.to_string()).collect();
    let broken = variant.broken(grid).into_iter().map(|broken| match broken.why {
        WrongSolution::Rule { rule, at, .. } => format!("{rule} at {at}"),
        WrongSolution::Given(cell) => format!("given at {cell}"),
        WrongSolution::Conflict(conflict) => conflict.unit.to_string(),
        other => panic!("{other}"),
    });
    assert_eq!(unmet, broken.collect(), "{}\n{}", variant.describe(), grid.to_line());
    unmet.is_empty()
}

#[test]
fn the_solver_finds_exactly_the_4x4_grids_that_the_checker_and_the_lowering_accept() {
    let mut random = Random(ChaCha8Rng::seed_from_u64(4));
    let grids: Vec<Solution> = solutions(&Puzzle::empty(Size::ALL[0])).collect();
    for &kind in Kind::ALL {
        for variant in (0..12).filter_map(|_| random.variant(4, kind)) {
            let lowered = variant.lower();
            let valid =
                grids.iter().filter(|grid| agreed_verdict(&variant, &lowered, grid.reveal()));
            let valid: Vec<String> = valid.map(|grid| grid.reveal().to_line()).collect();
            let found: Vec<String> =
                variant.solutions().map(|grid| grid.unwrap().reveal().to_line()).collect();
            assert_eq!(found.len(), valid.len(), "{}", variant.describe());
            assert_eq!(BTreeSet::from_iter(found), BTreeSet::from_iter(valid));
        }
    }
}

#[test]
fn larger_grids_agree_and_blanks_never_break_a_rule() {
    let mut random = Random(ChaCha8Rng::seed_from_u64(9));
    for (n, &kind) in [6, 9].into_iter().flat_map(|n| Kind::ALL.iter().map(move |kind| (n, kind))) {
        let start = solutions(&Puzzle::empty(Size::new(n).unwrap())).next().unwrap();
        let mut verdicts = BTreeSet::new();
        let variants: Vec<Variant> =
            std::iter::repeat_with(|| random.variant(n, kind)).flatten().take(10).collect();
        for variant in variants {
            let lowered = variant.lower();
            let solved = variant.solutions().next().map(Result::unwrap);
            let mut grids: Vec<Puzzle> = (0..40).map(|_| random.shuffled(start.reveal())).collect();
            grids.extend(solved.iter().map(|solution| solution.reveal().clone()));
            for grid in &grids {
                let valid = agreed_verdict(&variant, &lowered, grid);
                assert!(valid || solved.as_ref().is_none_or(|found| found.reveal() != grid));
                assert!(!valid || solved.is_some(), "{}", variant.describe());
                verdicts.insert(valid);
                let blanked = grid.cells().iter().map(|&digit| digit * random.between(0, 1) as u8);
                let partial = Puzzle::new(blanked.collect()).unwrap();
                assert!(!valid || variant.broken(&partial).is_empty(), "{}", variant.describe());
            }
        }
        assert_eq!(verdicts.len(), 2, "{kind} at size {n} met only one verdict");
    }
}

#[test]
fn shuffled_fixtures_agree() {
    let mut random = Random(ChaCha8Rng::seed_from_u64(12));
    for (variant, solution) in fixtures() {
        let lowered = variant.lower();
        assert!(agreed_verdict(&variant, &lowered, solution.reveal()));
        for _ in 0..50 {
            assert!(!agreed_verdict(&variant, &lowered, &random.shuffled(solution.reveal())));
        }
    }
}

#[test]
fn the_fixtures_have_every_rule() {
    let lowered = [fixtures()[2].0.lower(), THIRDS.parse::<Variant>().unwrap().lower()].concat();
    let kinds = lowered.into_iter().filter_map(|(origin, _)| match origin {
        Origin::Rule(kind, _) => Some(kind),
        _ => None,
    });
    assert_eq!(Vec::from_iter(BTreeSet::from_iter(kinds)), Kind::ALL);
}
