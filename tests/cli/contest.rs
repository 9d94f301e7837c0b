//! `contest new`, `show`, `enter` and `results`.

use std::fs;

use crate::support::{Run, Sandbox, fixture};

const PUZZLES: [&str; 2] = ["1.4..3.1.4.22.3.", "4..1.1..3.1....2"];
const SOLUTIONS: [&str; 3] = ["1243432134122134", "4321214332141432", "2314143232414123"];

fn with_cup() -> Sandbox {
    let sandbox = Sandbox::new();
    fs::copy(fixture("contest/cup.contest"), sandbox.path("cup.contest")).unwrap();
    sandbox
}

fn new(sandbox: &Sandbox, args: &[&str]) -> Run {
    sandbox.run(&[&["contest", "new", "--name", "Cup", "-o", "cup.contest"], args].concat())
}

fn enter(sandbox: &Sandbox, name: &str, answers: &[&str]) -> Run {
    let args = ["contest", "enter", "cup.contest", "--solution", "-", "--name", name];
    sandbox.pipe(answers.join("\n"), &args)
}

fn results(sandbox: &Sandbox, args: &[&str]) -> Run {
    sandbox.run(&[&["contest", "results", "cup.contest"], args].concat()).exits(0)
}

#[test]
fn a_round_of_mixed_sizes_and_a_killer_runs_and_publishes_no_solution() {
    let sandbox = Sandbox::new();
    let killer = fs::read_to_string(fixture("variants/killer.solution")).unwrap();
    sandbox.write("round.csv", format!("puzzle,solution\n{},{}\n", PUZZLES[0], SOLUTIONS[0]));
    let made =
        new(&sandbox, &["round.csv", &fixture("classic.txt"), &fixture("variants/killer.txt")]);
    let made = made.exits(0).prints("Puzzle 2: Classic 9x9").prints("Cage.").says("3 puzzles");
    assert_eq!(sandbox.run(&["contest", "show", "cup.contest"]).exits(0).stdout, made.stdout);
    let file =
        String::from_utf8_lossy(&fs::read(sandbox.path("cup.contest")).unwrap()).into_owned();
    for secret in [SOLUTIONS[0], killer.trim(), "N4Ig", "f-puzzles"] {
        assert!(!(file.clone() + &made.stdout + &made.stderr).contains(secret), "{secret}");
    }

    let alice = enter(&sandbox, "  Alice  B ", &[killer.trim(), SOLUTIONS[0]]).exits(0);
    sandbox.write("chat.txt", alice.says(r#""Alice B", post your codes for puzzles 1, 3"#).stdout);
    let table = "solved  1 2 3  entrant\n     2  x . x  Alice B\n";
    assert_eq!(results(&sandbox, &["chat.txt"]).stdout, table);
}

#[test]
fn new_names_every_unfit_puzzle_and_writes_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write("round.txt", [PUZZLES[0], "3...............", "22.............."].join("\n"));
    new(&sandbox, &["round.txt"])
        .exits(1)
        .says("round.txt:2: the puzzle has several solutions")
        .says("round.txt:3: the puzzle has no solution");
    new(&sandbox, &[PUZZLES[0], PUZZLES[0]]).exits(2).says("this is puzzle 1 again");
    let full = new(&sandbox, &[PUZZLES[0], SOLUTIONS[0]]).exits(2);
    assert!(!(full.stdout + &full.stderr).contains(SOLUTIONS[0]));
    new(&sandbox, &[PUZZLES[0], "missing.txt"]).exits(2).says("cannot open missing.txt");
    new(&sandbox, &[PUZZLES[0], "--title", "A", "--title", "B"]).exits(2).says("2 titles for 1");
    assert!(!sandbox.path("cup.contest").exists());
}

#[test]
fn a_ceremonys_key_is_taken_and_known_by_its_fingerprint() {
    let (sandbox, ceremony) = (Sandbox::new(), fixture("snarkjs/ceremony.zkey"));
    sandbox.run(&["export", "proving-key", "--size", "4", "-o", "builtin.zkey"]).exits(0);
    new(&sandbox, &[PUZZLES[0], "--key", "builtin.zkey"]).exits(2).says("it is a built-in key");

    let fingerprint = sandbox.run(&["export", "fingerprint", "--key", &ceremony]).exits(0).stdout;
    assert_eq!(fingerprint.len(), 65);
    let killer = fixture("contest/killer.json");
    new(&sandbox, &[PUZZLES[0], &killer, "--key", &ceremony, "--title", "A", "--title", "B"])
        .exits(0)
        .prints(&format!("Key: {fingerprint}\nPuzzle 2: B\n"))
        .says("no --key fits puzzle 2")
        .says("accept each other's entries");
}

#[test]
fn only_force_replaces_a_contest() {
    let sandbox = with_cup();
    new(&sandbox, &[PUZZLES[0]]).exits(2).says("--force");
    sandbox.run(&["prove", PUZZLES[0], "-o", "cup.contest"]).exits(2).says("would be lost");
    sandbox.run(&["export", "r1cs", "-o", "cup.contest"]).exits(2).says("would be lost");
    let is_kept = || {
        fs::read(sandbox.path("cup.contest")).unwrap()
            == fs::read(fixture("contest/cup.contest")).unwrap()
    };
    assert!(is_kept());
    new(&sandbox, &[PUZZLES[0], "--force"]).exits(0);
    assert!(!is_kept());
    results(&sandbox, &[&fixture("contest/chat.txt")])
        .says("for another contest")
        .says("0 entrants");
}

#[test]
fn a_wrong_answer_does_not_cost_the_right_ones() {
    let sandbox = with_cup();
    let run = enter(&sandbox, "Alice", &[SOLUTIONS[2], "4321214332141442", SOLUTIONS[0]]).exits(1);
    let run =
        run.says("standard input:2: the answer comes nearest to puzzle 2, and is wrong: r4c2");
    assert!(!run.stderr.contains("43212143"));
    sandbox.write("chat.txt", run.stdout);
    let json = results(&sandbox, &["chat.txt", "--format", "json"]).stdout;
    assert_eq!(json, "{\"entrant\":\"Alice\",\"solved\":[1,3],\"looks_like\":[]}\n");

    let run = enter(&sandbox, "Alice", &[SOLUTIONS[0], &SOLUTIONS[1][1..], SOLUTIONS[2]]).exits(2);
    assert_eq!(run.says("standard input:2: 15 cells").stdout.lines().count(), 2);
}

#[test]
fn enter_never_solves() {
    let sandbox = with_cup();
    assert_eq!(enter(&sandbox, "Alice", &PUZZLES).exits(1).says("no right answer").stdout, "");
    let nearly = enter(&sandbox, "Alice", &["124343213412213."]).exits(1).says("r4c4 is blank");
    assert_eq!(nearly.stdout, "");
    let skipped = enter(&sandbox, "Alice", &[PUZZLES[0], PUZZLES[1], SOLUTIONS[1]]).exits(0);
    assert_eq!(skipped.says("puzzle 1, with no answer").stdout.lines().count(), 1);
}

#[test]
fn enter_takes_a_saved_game_and_refuses_an_empty_name_or_digits_as_an_argument() {
    let sandbox = with_cup();
    let mut game = zk_sudoku_puzzle::game::Game::new(PUZZLES[1].parse().unwrap());
    game.solve_all().unwrap();
    enter(&sandbox, "Bob", &[&game.save()]).exits(0).says("code for puzzle 2");
    enter(&sandbox, " \u{200b}", &SOLUTIONS).exits(2).says("--name: it is empty");
    let args = ["contest", "enter", "cup.contest", "--solution", SOLUTIONS[0], "--name", "Bob"];
    assert_eq!(sandbox.run(&args).exits(2).says("--solution takes a file").stdout, "");
}

#[test]
fn stray_files_are_listed_and_stop_nothing() {
    let sandbox = with_cup();
    fs::create_dir(sandbox.path("inbox")).unwrap();
    sandbox.write("inbox/a photo.jpg", b"\xff\xd8\xff\xe0\0\x10JFIF\0");
    sandbox.write("inbox/empty.txt", "");
    sandbox.write("inbox/late.txt", enter(&sandbox, "ALICE", &SOLUTIONS[1..2]).stdout);
    let inputs = [&fixture("contest/chat.txt"), "inbox", "missing.txt", "cup.contest"];
    let table = results(&sandbox, &inputs)
        .says("a photo.jpg: ")
        .says("empty.txt: ")
        .says("not counted: cannot open missing.txt")
        .says("not counted: cup.contest: ")
        .says("2 names look like others")
        .says("3 entrants, 4 entries counted, 4 not counted");
    table.prints("     2  x . x  Alice  (looks like \"ALICE\")\n");
    assert_eq!(
        results(&sandbox, &[&inputs[..], &["--format", "csv"]].concat()).stdout,
        "entrant,solved,1,2,3,look_alike\n\"Alice\",2,1,0,1,1\n\"ALICE\",1,0,1,0,1\n\"Bob\",1,0,1,0,0\n"
    );
}

#[test]
fn a_contest_given_as_a_puzzle_is_named() {
    let (sandbox, chat) = (with_cup(), fixture("contest/chat.txt"));
    for command in [&["show"][..], &["solve"], &["prove"], &["verify", &chat, "--puzzle"]] {
        let run = sandbox.run(&[command, &["cup.contest"]].concat());
        run.exits(2).says("cup.contest: this is a contest; use `contest show`");
    }
}
