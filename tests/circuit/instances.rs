//! Variants to test with: the fixture, and seeded instances of every rule.

use rand::Rng;
use rand::seq::SliceRandom;
use serde_json::{Value, json};
use zk_sudoku_circuit::{Cell, Kind, Size, Solution, Unit, Variant};

use crate::samples::rng;

pub fn every_rule() -> Variant {
    include_str!("../../fixtures/variants/every-rule.json").parse().unwrap()
}

pub fn every_rule_solution() -> Solution {
    include_str!("../../fixtures/variants/every-rule.solution").trim().parse().unwrap()
}

/// A 4x4 with a given and each form of each primitive. [`SMALL_SOLUTION`] solves it.
pub fn small() -> Variant {
    let json = r#"{"size": 4,
        "grid": [[{"value": 1, "given": true},{},{},{}], [{},{},{},{}], [{},{},{},{}], [{},{},{},{}]],
        "diagonal-": true,
        "killercage": [{"cells": ["R2C2", "R2C3", "R3C3"], "value": "7"}],
        "ratio": [{"cells": ["R1C1", "R1C2"]}],
        "slowthermometer": [{"lines": [["R2C3", "R3C4"]]}],
        "quadruple": [{"cells": ["R1C2", "R1C3", "R2C2", "R2C3"], "values": [3]}],
        "sandwichsum": [{"cell": "R1C0", "value": "5"}]}"#;
    json.parse().unwrap()
}

pub const SMALL_SOLUTION: &str = "1234341243212143";

#[derive(Clone, Copy, Debug)]
pub enum Regions {
    Boxes,
    /// The boxes, moved one column to the left around the edge of the grid.
    Irregular,
    None,
}

impl Regions {
    pub const ALL: [Regions; 3] = [Regions::Boxes, Regions::Irregular, Regions::None];

    fn board(self, size: Size) -> Value {
        let (side, height, width) = (size.side(), size.box_rows(), size.box_columns());
        let cell = |row: usize, column: usize| match self {
            Regions::Boxes => json!({}),
            Regions::Irregular => {
                json!({"region": row / height * height + (column + 1) % side / width})
            }
            Regions::None => json!({"region": null}),
        };
        let row = |row| Value::from_iter((0..side).map(|column| cell(row, column)));
        json!({"size": side, "grid": Value::from_iter((0..side).map(row))})
    }
}

/// One rule on an otherwise empty grid.
pub struct Instance {
    pub variant: Variant,
    /// The cells that the rule speaks of, each once. A rule of the whole grid has none.
    pub cells: Vec<Cell>,
}

/// `None` where the rule as drawn is refused, such as an entropic line at size 4.
pub fn instance(kind: Kind, size: Size, regions: Regions, rng: &mut impl Rng) -> Option<Instance> {
    let mut board = regions.board(size);
    let mut cells = add(&mut board, kind, size, rng);
    cells.sort();
    cells.dedup();
    Some(Instance { variant: board.to_string().parse().ok()?, cells })
}

/// As many kinds of rule as fit together, whether or not any grid solves them.
pub fn mixed(size: Size, regions: Regions) -> Variant {
    let (mut board, mut rng) = (regions.board(size), rng(size.side() as u64));
    for &kind in Kind::ALL {
        let mut with_rule = board.clone();
        add(&mut with_rule, kind, size, &mut rng);
        if with_rule.to_string().parse::<Variant>().is_ok() {
            board = with_rule;
        }
    }
    board.to_string().parse().unwrap()
}

fn names(cells: &[Cell]) -> Value {
    cells.iter().map(|cell| cell.to_string().to_uppercase()).collect()
}

/// The cells whose distances from `from`, down and across, are `near`.
fn around(size: Size, from: Cell, near: fn(usize, usize) -> bool) -> Vec<Cell> {
    let cells = (0..size.cell_count()).map(|index| size.cell(index));
    cells.filter(|to| near(to.row.abs_diff(from.row), to.column.abs_diff(from.column))).collect()
}

/// A king's walk, which may come back to a cell.
fn walk(size: Size, length: usize, rng: &mut impl Rng) -> Vec<Cell> {
    let mut cells = vec![size.cell(rng.gen_range(0..size.cell_count()))];
    while cells.len() < length {
        let moves = around(size, cells[cells.len() - 1], |down, across| down.max(across) == 1);
        cells.push(*moves.choose(rng).unwrap());
    }
    cells
}

/// Writes a random rule of this kind into f-puzzles' JSON, and gives the cells that it speaks of.
fn add(board: &mut Value, kind: Kind, size: Size, rng: &mut impl Rng) -> Vec<Cell> {
    let n = size.side();
    let line = walk(size, rng.gen_range(2..=5), rng);
    let first = line[0];
    let name = names(&line)[0].clone();
    let neighbours = around(size, first, |down, across| down + across == 1);
    let pair = vec![first, *neighbours.choose(rng).unwrap()];
    let cross = [&[first], &neighbours[..]].concat();
    let row = Vec::from_iter(Unit::Row(first.row).cells(size));
    let column = Vec::from_iter(Unit::Column(first.column).cells(size));
    let (edge, edge_line) = match rng.gen_range(0..4) {
        0 => (format!("R{}C0", first.row + 1), row.clone()),
        1 => (format!("R{}C{}", first.row + 1, n + 1), row.clone()),
        2 => (format!("R0C{}", first.column + 1), column.clone()),
        _ => (format!("R{}C{}", n + 1, first.column + 1), column.clone()),
    };
    let mut number = |least: usize, most: usize| rng.gen_range(least..=most);
    let global = |key| (key, json!(true), vec![]);
    let mark = |key, cells| (key, json!([{"cell": name}]), cells);
    let drawn = |key| (key, json!([{"lines": [names(&line)]}]), line.clone());
    let dot =
        |key, value: Value| (key, json!([{"cells": names(&pair), "value": value}]), pair.clone());
    let outside = |key, sum: usize| (key, json!([{"cell": edge, "value": sum}]), edge_line.clone());

    let (key, member, cells) = match kind {
        Kind::RisingDiagonal => global("diagonal+"),
        Kind::FallingDiagonal => global("diagonal-"),
        Kind::AntiKnight => global("antiknight"),
        Kind::AntiKing => global("antiking"),
        Kind::DisjointGroups => global("disjointgroups"),
        // With a dot or a letter, which makes an exception to the rule.
        Kind::Nonconsecutive | Kind::NegativeRatio | Kind::NegativeXv => {
            let (key, member, _) = match number(0, 2) {
                0 => dot("difference", Value::Null),
                1 => dot("ratio", Value::Null),
                _ => dot("xv", json!("V")),
            };
            board[key] = member;
            let mut negative = board["negative"].as_array().cloned().unwrap_or_default();
            negative.push(json!(if kind == Kind::NegativeXv { "xv" } else { "ratio" }));
            match kind {
                Kind::Nonconsecutive => global("nonconsecutive"),
                _ => ("negative", negative.into(), vec![]),
            }
        }
        Kind::NegativeRatioOf => {
            board["ratio"] = dot("ratio", number(3, 4).into()).1;
            let negative = board["negative"].as_array().cloned().unwrap_or_default();
            ("negative", [negative, vec![json!("ratio")]].concat().into(), vec![])
        }
        Kind::Candidates => {
            let digits = Value::from_iter((0..number(1, n + 2)).map(|_| number(1, n)));
            board["grid"][first.row][first.column]["givenPencilMarks"] = digits;
            return vec![first];
        }
        Kind::Odd => mark("odd", vec![first]),
        Kind::Even => mark("even", vec![first]),
        Kind::Minimum | Kind::Maximum => {
            let key = if kind == Kind::Minimum { "minimum" } else { "maximum" };
            let marked = &pair[..number(1, 2)];
            let beside = around(size, marked[marked.len() - 1], |down, across| down + across == 1);
            (key, json!([{"cells": names(marked)}]), [cross, beside].concat())
        }
        Kind::RowIndexer => mark("rowindexer", column),
        Kind::ColumnIndexer => mark("columnindexer", row),
        Kind::BoxIndexer => {
            let mut boxes = (0..n).map(|at| Vec::from_iter(Unit::Box(at).cells(size)));
            mark("boxindexer", boxes.find(|cells| cells.contains(&first)).unwrap())
        }
        Kind::Cage => {
            let sum =
                (number(0, 3) > 0).then(|| (0..line.len()).map(|_| number(1, n)).sum::<usize>());
            ("killercage", json!([{"cells": names(&line), "value": sum}]), line)
        }
        Kind::ExtraRegion => {
            let cells = (0..number(n - 1, n)).map(|row| Cell { row, column: number(0, n - 1) });
            let cells = Vec::from_iter(cells);
            ("extraregion", json!([{"cells": names(&cells)}]), cells)
        }
        Kind::Clone => {
            let copy = [(); 2].map(|()| size.cell(number(0, n * n - 1)));
            let member = json!([{"cells": names(&pair), "cloneCells": names(&copy)}]);
            ("clone", member, [&pair[..], &copy].concat())
        }
        Kind::Difference => dot("difference", number(1, n).into()),
        Kind::Ratio => dot("ratio", number(1, 4).into()),
        Kind::Xv => dot("xv", ["X", "V"][number(0, 1)].into()),
        Kind::Quadruple => {
            let (top, left) = (number(0, n - 2), number(0, n - 2));
            let cells = [0, 1, 2, 3].map(|at| Cell { row: top + at / 2, column: left + at % 2 });
            // Few digits, so that some repeat.
            let values = Vec::from_iter((0..number(1, 4)).map(|_| number(n - 2, n)));
            ("quadruple", json!([{"cells": names(&cells), "values": values}]), cells.into())
        }
        Kind::Arrow => {
            let bulb = &pair[..number(1, 2)];
            let member = json!([{"cells": names(bulb), "lines": [names(&line)]}]);
            ("arrow", member, [bulb, &line].concat())
        }
        Kind::Whisper => {
            let member = json!([{"lines": [names(&line)], "value": number(1, n - 1)}]);
            ("whispers", member, line)
        }
        Kind::Thermometer => drawn("thermometer"),
        Kind::SlowThermometer => drawn("slowthermometer"),
        Kind::Palindrome => drawn("palindrome"),
        Kind::Between => drawn("betweenline"),
        Kind::Renban => drawn("renban"),
        Kind::RegionSum => drawn("regionsumline"),
        Kind::Entropic => drawn("entropicline"),
        Kind::Modular => drawn("modularline"),
        Kind::Nabner => drawn("nabner"),
        Kind::DoubleArrow => drawn("doublearrow"),
        Kind::Zipper => drawn("zipperline"),
        Kind::LittleKiller => {
            let length = number(1, 4);
            let cells = (0..length).map(|row| Cell { row, column: length - 1 - row });
            let sum: usize = (0..length).map(|_| number(1, n)).sum();
            let clue =
                json!({"cell": format!("R0C{}", length + 1), "direction": "DL", "value": sum});
            ("littlekillersum", json!([clue]), cells.collect())
        }
        Kind::Sandwich => outside("sandwichsum", number(0, n * (n - 1) / 2)),
        Kind::XSum => outside("xsum", number(1, n * (n + 1) / 2)),
        _ => panic!("write an instance of the rule `{kind}`"),
    };
    board[key] = member;
    cells
}
