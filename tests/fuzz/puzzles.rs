//! The opener yields something, and any puzzle is read back from what the tool prints of it.

#![no_main]

use zk_sudoku_puzzle::{Format, Opened, ReadOptions, Reader, Size, open};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut options = ReadOptions::default();
    // About half of the inputs are read with a `--size`.
    options.size = Size::ALL.get(bytes.len() % 16).copied();
    let items: Vec<_> = open(bytes, options).collect();
    assert!(!items.is_empty());
    for entry in items.into_iter().flatten().flat_map(Opened::into_entry).take(4) {
        for format in [Format::Grid, Format::Line, Format::Json] {
            let printed = format.puzzle(&entry.puzzle).to_string();
            let again = Reader::new(printed.as_bytes(), ReadOptions::default());
            let again: Vec<_> = again.map(|entry| entry.unwrap().puzzle).collect();
            assert_eq!(again, std::slice::from_ref(&entry.puzzle), "{printed}");
        }
    }
});
