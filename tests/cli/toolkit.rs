//! `solve`, `check`, `hint` and `generate`.

use std::collections::HashSet;

use serde_json::{Value, json};

use crate::support::{Run, Sandbox};

const PUZZLE: &str = "1.4..3.1.4.22.3.";
const SOLUTION: &str = "1243432134122134";
const UNSOLVABLE: &str = "1.4..3.1.1.22.3.";
const EMPTY: &str = "................";

/// Runs a command line whose arguments hold no spaces.
fn run(line: &str) -> Run {
    pipe("", line)
}

fn pipe(stdin: &str, line: &str) -> Run {
    Sandbox::new().pipe(stdin, &line.split_whitespace().collect::<Vec<_>>())
}

fn objects(run: &Run) -> Vec<Value> {
    run.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn generated(flags: &str) -> String {
    run(&format!("generate --seed 1 --format line {flags}")).exits(0).stdout
}

#[test]
fn solve_prints_the_first_solution() {
    let solved = run(&format!("solve {PUZZLE} --format line")).exits(0);
    assert_eq!((solved.stdout.trim(), solved.stderr.as_str()), (SOLUTION, ""));
    run(&format!("solve {PUZZLE}")).exits(0).prints("| 1 2 | 4 3 |");
    let solved = run(&format!("solve {PUZZLE} --format json")).exits(0);
    assert_eq!(objects(&solved)[0]["solution"][0], json!([1, 2, 4, 3]));
    let several =
        run(&format!("solve {EMPTY} --format line")).exits(0).says("more than 1 solution");
    assert_eq!(several.stdout.lines().count(), 1);
}

#[test]
fn solve_reports_every_item_of_a_batch_and_exits_with_the_worst() {
    let batch = format!("{PUZZLE}\n{UNSOLVABLE}\n{PUZZLE}\n");
    let solved = pipe(&batch, "solve - --format line").exits(1).says(":2: no solution");
    assert_eq!(solved.stdout, format!("{SOLUTION}\n{SOLUTION}\n"));
    assert_eq!(pipe(&batch, "solve - --count").exits(1).stdout, "1\n0\n1\n");
    let whole = generated("");
    let damaged = format!("{whole}{}{whole}", &whole[1..]);
    assert_eq!(pipe(&damaged, "solve - --count").exits(2).says(":2:").stdout, "1\n1\n");
}

#[test]
fn a_count_gets_a_plus_only_when_the_limit_cut_it_short() {
    for (flags, expected) in [("", "288\n"), (" --limit 288", "288\n"), (" --limit 287", "287+\n")]
    {
        assert_eq!(run(&format!("solve {EMPTY} --count{flags}")).exits(0).stdout, expected);
    }
    let counted = pipe(&".".repeat(81), "solve - --count --limit 20000").exits(0);
    assert_eq!(counted.stdout, "20000+\n");
    run(&format!("solve {EMPTY} --count --all")).exits(2);
    run(&format!("solve {EMPTY} --count --limit 0")).exits(2);
}

#[test]
fn all_lists_each_solution_once_up_to_the_limit() {
    let all = run(&format!("solve {EMPTY} --all --format line")).exits(0).stdout;
    assert_eq!((all.lines().count(), all.lines().collect::<HashSet<_>>().len()), (288, 288));
    for limit in [15, 16, 17, 18] {
        let some = run(&format!("solve {EMPTY} --all --format line --limit {limit}"));
        assert!(some.exits(0).says("more than").stdout.lines().eq(all.lines().take(limit)));
    }
}

#[cfg(unix)]
#[test]
fn all_streams_an_endless_list() {
    let script = format!("$ZK solve {} --all --format line | head -n 3", ".".repeat(81));
    assert_eq!(Sandbox::new().shell(&script).exits(0).stdout.lines().count(), 3);
}

#[test]
fn batches_keep_their_order_on_any_number_of_threads() {
    let puzzles = generated("--count 600 --threads 1");
    assert_eq!(puzzles, generated("--count 600 --threads 2"));
    assert!(puzzles.starts_with(&generated("--count 2")));
    assert_eq!(puzzles.lines().collect::<HashSet<_>>().len(), 600);

    let sandbox = Sandbox::new();
    sandbox.write("puzzles.txt", puzzles);
    let solved = sandbox.run(&["solve", "puzzles.txt", "--format", "line"]).exits(0);
    let checked = sandbox.pipe(solved.stdout, &["check", "-", "--puzzle", "puzzles.txt"]).exits(0);
    assert_eq!(checked.stdout.matches("it solves the puzzle").count(), 600);
}

#[test]
fn check_sums_a_grid_up() {
    for (grid, code, summary) in [
        (PUZZLE, 0, "8 blanks, solvable, unique, difficulty easy"),
        (EMPTY, 0, "16 blanks, solvable, not unique"),
        (SOLUTION, 0, "complete and valid"),
        ("12....3.........", 1, "13 blanks, no solution"),
        ("1243432134122133", 1, "complete, but breaks the rules"),
    ] {
        run(&format!("check {grid}")).exits(code).prints(summary);
    }
}

#[test]
fn check_names_each_conflict() {
    run("check 1..1.1..........")
        .exits(1)
        .prints("r1c1 and r1c4 hold the same digit in row 1")
        .prints("r1c1 and r2c2 hold the same digit in box 1");
}

#[test]
fn check_judges_a_solution_that_comes_with_its_puzzle() {
    let solved = run(&format!("solve {PUZZLE} --format json")).stdout;
    pipe(&solved, "check -").exits(0).prints("is right");
    pipe(&solved.replace("[1,2,4,3]", "[1,3,4,2]"), "check -").exits(1).prints("is wrong");
}

#[test]
fn check_and_hint_point_at_a_wrong_entry_that_conflicts_with_nothing() {
    let (original, attempt) = ("12..............", "12....3.........");
    for command in ["check", "hint"] {
        let judged = run(&format!("{command} {attempt} --puzzle {original}"));
        assert!(!judged.exits(1).prints("r2c3 is wrong").stdout.contains("conflict"));
        run(&format!("{command} {SOLUTION} --puzzle {PUZZLE}")).exits(0);
        run(&format!("{command} 1234341221434321 --puzzle {PUZZLE}")).exits(1).prints("given");
        run(&format!("{command} {PUZZLE} --puzzle {}", ".".repeat(81))).exits(2).says("9x9");
    }
    let hinted = run(&format!("hint {attempt} --puzzle {original} --json")).exits(1);
    assert_eq!(objects(&hinted)[0]["cells"], json!([{"row": 2, "column": 3}]));
    run(&format!("hint {attempt}")).exits(1).says("--puzzle");
}

#[test]
fn check_wants_one_original_or_one_for_each_grid() {
    let sandbox = Sandbox::new();
    sandbox.write("two.txt", generated("--count 2"));
    sandbox.write("three.txt", generated("--count 3"));
    sandbox.run(&["check", "three.txt", "--puzzle", "two.txt"]).exits(2).says("has no puzzle");
    sandbox.run(&["check", "two.txt", "--puzzle", "three.txt"]).exits(2).says("has no grid");
    let against_one = sandbox.run(&["check", "two.txt", "--puzzle", &".".repeat(81)]).exits(0);
    assert_eq!(against_one.stdout.lines().count(), 2);
}

#[test]
fn hint_gives_one_step_in_words_or_json() {
    let hinted = run(&format!("hint {PUZZLE}")).exits(0);
    assert_eq!(hinted.stdout, "hidden single: In box 1, 2 fits only in r1c2.\n");
    let expected = json!({
        "technique": "hidden single",
        "reason": "In box 1, 2 fits only in r1c2.",
        "units": ["box 1"],
        "cells": [{"row": 1, "column": 2}],
        "place": {"row": 1, "column": 2, "digit": 2},
    });
    assert_eq!(objects(&run(&format!("hint {PUZZLE} --json")).exits(0)), [expected]);
    run(&format!("hint {SOLUTION}")).exits(0).says("already complete");
    run("hint 1..1............").exits(1).prints("conflict: r1c1 and r1c4");
}

#[test]
fn following_hints_reaches_the_solution() {
    let puzzle = generated("--difficulty expert");
    let steps = objects(&pipe(&puzzle, "hint - --all --json").exits(0));
    assert!(steps.iter().any(|step| step["technique"] == "reveal"));
    let mut grid = puzzle.clone();
    let mut has_met_elimination = false;
    for step in &steps {
        let Some(placed) = step.get("place") else {
            if !std::mem::replace(&mut has_met_elimination, true) {
                let chain = objects(&pipe(&grid, "hint - --json").exits(0));
                assert_eq!(&chain[0], step);
                assert!(chain.last().unwrap().get("place").is_some());
            }
            continue;
        };
        let [row, column] = ["row", "column"].map(|key| placed[key].as_u64().unwrap() as usize - 1);
        grid.replace_range(row * 9 + column..=row * 9 + column, &placed["digit"].to_string());
    }
    assert!(has_met_elimination);
    assert_eq!(grid, pipe(&puzzle, "solve - --format line").stdout);
}

#[test]
fn generate_reports_a_fresh_seed_that_repeats_the_run() {
    let first = run("generate").exits(0).says("--seed");
    let seed = first.stderr.split_whitespace().last().unwrap();
    let again = run(&format!("generate --seed {seed}")).exits(0);
    assert_eq!((again.stdout, again.stderr.as_str()), (first.stdout.clone(), ""));
    assert_ne!(run("generate").stdout, first.stdout);
}

#[test]
fn generate_meets_its_flags() {
    let puzzle = generated("--clues 30 --difficulty medium --symmetry rotational");
    pipe(&puzzle, "check -").exits(0).prints("51 blanks, solvable, unique, difficulty medium");
    let blanks = || puzzle.trim().chars().map(|symbol| symbol == '.');
    assert!(blanks().eq(blanks().rev()));
    assert_eq!(generated("--size 16 --clues 150").trim().len(), 256);
}

#[test]
fn generate_says_what_it_reached_or_why_it_cannot_start() {
    let nearest = run("generate --size 4 --clues 2 --seed 1").exits(1).says("reached 4 givens");
    pipe(&nearest.stdout, "check -").exits(0).prints("12 blanks, solvable, unique");
    run("generate --clues 82").exits(2).says("only 81 cells");
    run("generate --size 6 --clues 15 --symmetry mirror").exits(2).says("even");
}
