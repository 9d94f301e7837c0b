//! Every command that publishes, against the gate.

use crate::support::Sandbox;

const SEVERAL: &str = "1.4.........2.3.";
const ROW: &str = "[{},{},{},{}]";
const CAGE: &str = r#""killercage":[{"cells":["R1C1","R1C2"],"value":"4"}]"#;

const PUBLISHERS: [&[&str]; 6] = [
    &["prove", "puzzle", "-o", "made"],
    &["setup", "--puzzle", "puzzle", "-o", "made"],
    &["contest", "new", "puzzle", "--name", "Cup", "-o", "made"],
    &["export", "r1cs", "--puzzle", "puzzle", "-o", "made"],
    &["export", "witness", "puzzle", "-o", "made"],
    &["verify", "proof", "--puzzle", "puzzle"],
];

fn board(members: &str) -> String {
    format!(r#"{{"size":4,"grid":[{ROW},{ROW},{ROW},{ROW}],{members}}}"#)
}

#[test]
fn no_command_makes_or_expects_what_the_gate_refuses() {
    let sandbox = Sandbox::new();
    sandbox.run(&["prove", SEVERAL, "-o", "proof"]).exits(0);
    for (file, cause) in [
        ("My attempt\n12434321341221.4".to_owned(), "may be"),
        (format!("Anti-King Sudoku\n{SEVERAL}"), "(anti-king)"),
        (board(r#""title":"Anti-Knight""#), "anti-knight"),
        (board(&format!(r#"{CAGE},"solution":"1243432134122134""#)), "cage at r1c1"),
        (board(&format!("{CAGE},{CAGE}")), "`killercage` twice"),
    ] {
        sandbox.write("puzzle", file);
        for args in PUBLISHERS {
            assert_eq!(sandbox.run(args).exits(2).says(cause).stdout, "");
            assert!(!sandbox.path("made").exists(), "{args:?}");
        }
    }
}

#[test]
fn the_gates_warnings_are_passed_on() {
    for args in &PUBLISHERS[1..5] {
        let sandbox = Sandbox::new();
        let killer = std::fs::read_to_string(crate::support::fixture("variants/jigsaw.json"));
        sandbox.write("puzzle", killer.unwrap().replacen('{', r#"{"fogofwar":["R1C1"],"#, 1));
        sandbox.run(args).exits(0).says("warning: puzzle: the fog is lifted");
    }
    let sandbox = Sandbox::new();
    sandbox.write("puzzle", "12434321341221.4");
    sandbox.run(PUBLISHERS[0]).exits(0).says("only 1 blank");
}

#[test]
fn the_command_names_the_flag_that_settles_a_doubt() {
    let (sandbox, blanks) = (Sandbox::new(), format!("{}\n", ".".repeat(16)));
    let sixteen = format!("1234{}\n{}", ".".repeat(12), blanks.repeat(15));
    sandbox.pipe(sixteen, &["show", "-"]).exits(2).says("give --size 16 or --size 4");
    sandbox.run(&["show", SEVERAL, "--size", "9"]).exits(2).says("drop --size");
    sandbox.run(&["show", "1243432134122135"]).exits(2).says("r4c4").says("--alphabet");
}

#[test]
fn solve_says_that_the_setters_answer_is_wrong() {
    let sandbox = Sandbox::new();
    let link = board(&format!(r#"{CAGE},"solution":"1243432134122134""#));
    sandbox.pipe(link, &["solve", "-"]).exits(0).says("comes with it is wrong: cage at r1c1");
}

#[test]
fn check_names_a_broken_rule_though_a_drawing_is_not_enforced() {
    let sandbox = Sandbox::new();
    sandbox.write("puzzle", board(&format!(r#"{CAGE},"circle":[{{"cells":["R4C4"]}}]"#)));
    let check = |grid: &str| sandbox.pipe(grid, &["check", "-", "--puzzle", "puzzle"]);
    check("1243432134122134").exits(1).prints("cage at r1c1");
    check("1342423131242413").exits(2).says("cannot be enforced");
}
