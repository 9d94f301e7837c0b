//! Writes Unicode's look-alike letters as flat text. unicode-security's own table holds thousands
//! of pointers, which the loader would have to adjust at every start of every command.

use std::path::Path;
use std::{env, fs, io};

use unicode_normalization::UnicodeNormalization;

fn main() -> io::Result<()> {
    let mut table = String::new();
    // The planes that are left out are unassigned or private.
    for letter in ('!'..'\u{40000}').chain('\u{e0000}'..'\u{f0000}') {
        let alone = letter.to_string();
        let shape: String = unicode_security::skeleton(&alone).collect();
        if shape != alone && alone.nfd().eq([letter]) {
            table += &format!("{letter}{shape}\n");
        }
    }
    println!("cargo::rerun-if-changed=build.rs");
    fs::write(Path::new(&env::var_os("OUT_DIR").expect("cargo sets it")).join("shapes.txt"), table)
}
