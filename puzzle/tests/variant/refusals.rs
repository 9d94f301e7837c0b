//! What is refused, and with which words.

use serde_json::{Value, json};
use zk_sudoku_puzzle::variant::{Variant, VariantError};

use crate::support::{board, read, variant};

fn refusal(board: &Value) -> String {
    read(board).unwrap_err().to_string()
}

#[test]
fn faulty_rules_are_named_with_their_place() {
    let line = |cells: Value| json!([{"lines": [cells]}]);
    for (members, start) in [
        (json!({"skyscraper": [{"cell": "R0C1"}]}), "the rule `skyscraper` is not supported"),
        (json!({"negative": ["difference"]}), "the rule `negative difference` is not supported"),
        (json!({"\u{1b}[2J1234": true}), "the rule `???J????` is not supported"),
        (json!({"antiknight": "yes"}), "`antiknight` is not as f-puzzles writes it"),
        (json!({"killercage": {"cells": ["R1C1"]}}), "`killercage` is not as"),
        (json!({"killercage": [{"cells": ["R2C1"], "value": "<9"}]}), "cage at r2c1: its value"),
        (json!({"killercage": [{"cells": ["R2C1"], "value": 10000}]}), "cage at r2c1: its number"),
        (json!({"thermometer": line(json!(["R4C4", "R5C4"]))}), "thermometer at r4c4: a cell lies"),
        (json!({"renban": line(json!(["R1C1", "B2"]))}), "renban at r1c1: a cell is not named"),
        (json!({"entropicline": line(json!(["R1C1", "R1C2"]))}), "entropic line at r1c1: the size"),
        (json!({"ratio": [{"cells": ["R1C1", "R2C2"]}]}), "black dot at r1c1: it must join"),
        (json!({"xv": [{"cells": ["R1C1", "R1C2"], "value": "XV"}]}), "XV pair at r1c1: it must"),
        (json!({"clone": [{"cells": ["R1C1"], "cloneCells": []}]}), "clone at r1c1: its two areas"),
        (json!({"sandwichsum": [{"cell": "R2C2", "value": 0}]}), "sandwich at r2c2: it does not"),
        (json!({"sandwichsum": [{"cell": "R0C0", "value": 0}]}), "sandwich at r1c1: it must stand"),
        (
            json!({"arrow": [{"cells": ["R1C1"], "lines": [["R1C2", "R1C3"]]}]}),
            "arrow at r1c1: its shaft does not start",
        ),
        (
            json!({"littlekillersum":
                [{"cell": "R0C3", "direction": "DL", "cells": ["R1C4"], "value": 3}]}),
            "little killer at r1c4: its cells are not where it points",
        ),
        (json!({"solution": [1, 2, 3]}), "`solution` is not as"),
        (json!({"size": 7}), "a 7x7 grid is not supported"),
        (json!({"size": 4.5}), "`size` is not as"),
        (json!({"size": 6}), "`grid` is not as"),
    ] {
        let refusal = refusal(&board(4, members));
        assert!(refusal.starts_with(start), "{refusal}");
    }
}

#[test]
fn faulty_cells_are_named() {
    for (cell, start) in [
        (json!({"value": 5, "given": true}), "r2c3 has a given"),
        (json!({"value": 1, "given": "true"}), "r2c3 has a given"),
        (json!({"givenPencilMarks": [1, 5]}), "r2c3 has a given"),
        (json!({"region": 0}), "the region at r1c1 does not have"),
    ] {
        let mut board = board(4, json!({}));
        board["grid"][1][2] = cell;
        assert!(refusal(&board).starts_with(start), "{}", refusal(&board));
    }
}

#[test]
fn unset_and_idle_members_are_no_rules() {
    let members = json!({"skyscraper": [], "future": null, "antiking": false, "line": [],
        "ruleset": " \n", "fogofwar": ["R1C1"], "highlightConflicts": true, "solution": []});
    let variant = variant(4, members);
    assert!(variant.classic().is_some() && !variant.has_unenforced());
}

#[test]
fn damaged_json_is_not_quoted() {
    let error = "{\"size\": 4,\n \"solution\": 1243x".parse::<Variant>().unwrap_err();
    assert_eq!(error, VariantError::Json(2, 18));
}

#[test]
fn rules_and_constraints_have_limits() {
    let odd = |count: usize| board(4, json!({"odd": vec![json!({"cell": "R1C1"}); count]}));
    assert!(read(&odd(2_000)).is_ok());
    assert_eq!(read(&odd(2_001)), Err(VariantError::TooManyRules));

    let rows = |rows: usize| {
        let cells = (0..rows * 25).map(|at| format!("R{}C{}", at / 25 + 1, at % 25 + 1));
        let marks = json!([{"cells": Vec::from_iter(cells)}]);
        read(&board(25, json!({"rowindexer": marks, "columnindexer": marks})))
    };
    assert!(rows(16).is_ok());
    assert_eq!(rows(17), Err(VariantError::TooManyConstraints));

    let cells = ["R1C1", "R1C2"].repeat(101);
    let long = json!({"palindrome": [{"lines": [cells]}]});
    assert!(refusal(&board(4, long)).contains("more than 200 cells"));
}
