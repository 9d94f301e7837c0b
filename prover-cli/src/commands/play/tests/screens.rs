//! Snapshots. To accept a change, run the tests with `UPDATE_SNAPSHOTS=1` and read the diff.

use std::{env, fs};

use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};
use zk_sudoku_puzzle::Size;

use super::{CLASSIC, SMALL, patterned, playing};

#[track_caller]
fn assert_snapshot(name: &str, screen: &str) {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/src/commands/play/tests/snapshots");
    let path = format!("{folder}/{name}.txt");
    if env::var_os("UPDATE_SNAPSHOTS").is_some() {
        fs::write(&path, screen).unwrap();
    }
    let expected = fs::read_to_string(path).unwrap().replace("\r\n", "\n");
    assert!(screen == expected, "{name} was\n{expected}and is now\n{screen}");
}

#[test]
fn every_size_at_80_by_24() {
    for &size in Size::ALL {
        assert_snapshot(&size.to_string(), &patterned(size).screen(80, 24));
    }
}

#[test]
fn a_large_window_places_every_candidate() {
    assert_snapshot("large-window", &playing(CLASSIC).press("6").screen(100, 42));
}

#[test]
fn a_grid_that_does_not_fit_follows_the_cursor() {
    let mut app = patterned(Size::new(25).unwrap());
    assert_snapshot("scrolled", &app.press("khhh").screen(60, 20));
}

#[test]
fn conflicts_wrong_entries_and_hints_show_without_colour() {
    assert_snapshot("conflict", &playing(CLASSIC).press("8l7v").screen(80, 24));
    assert_snapshot("hint-where", &playing(CLASSIC).press("t").screen(80, 24));
    assert_snapshot("hint-why", &playing(CLASSIC).press("tt").screen(80, 24));
}

#[test]
fn dialogs() {
    for (name, keys) in [("help", "?"), ("new", "nl"), ("leave", "2q"), ("solved", "Syalice")] {
        assert_snapshot(name, &playing(SMALL).press(keys).screen(80, 24));
    }
}

#[test]
fn givens_entries_and_conflicts_differ_and_no_color_is_honoured() {
    let mut app = playing(CLASSIC);
    app.press("6l7l");
    for has_colour in [true, false] {
        let buffer = app.buffer(80, 24, has_colour);
        let cell = |column: u16| &buffer[(6 * column, 3)];
        let (entry, conflict, given) = (cell(2), cell(3), cell(5));
        assert_eq!([entry, conflict, given].map(Cell::symbol), ["6", "7", "9"]);
        assert!(given.modifier.contains(Modifier::BOLD) && entry.modifier.is_empty());
        assert_eq!(conflict.bg == Color::Indexed(160), has_colour);
        let is_plain = |cell: &Cell| cell.fg == Color::Reset && cell.bg == Color::Reset;
        assert_eq!(buffer.content.iter().all(is_plain), !has_colour);
    }
}

#[test]
fn any_window_can_be_drawn_and_shows_the_selection() {
    let long = format!("o{}\n", "数".repeat(70));
    for side in [4, 9, 25] {
        for keys in ["kh", "?jjjjjjjjjjjjjjjjjjjjjj", "n", "S", &long] {
            let mut app = patterned(Size::new(side).unwrap());
            app.press(keys);
            for width in [0, 1, 31, 32, 33, 57, 58, 79, 81, 210] {
                for height in [0, 1, 9, 10, 11, 23, 42, 60] {
                    let buffer = app.buffer(width, height, false);
                    let has_selection = buffer
                        .content
                        .iter()
                        .any(|cell| cell.modifier.contains(Modifier::REVERSED));
                    let must_have = keys == "kh" && width >= 32 && height >= 10;
                    assert!(has_selection || !must_have, "{side} in {width}x{height}");
                }
            }
        }
    }
}

#[test]
fn text_from_outside_is_escaped() {
    let mut app = playing(SMALL);
    app.title = "a\x1b[2J".into();
    app.shows(r"a\u{1b}[2J").press("o").paste("b\u{202e}").shows(r"› b\u{202e}");
    app.press("\n").shows(r"open b\u{202e}");
}
