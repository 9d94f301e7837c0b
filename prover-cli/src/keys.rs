//! The key that `--key` names, or else the built-in key of each size.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::Path;

use zk_sudoku_proof::contest::is_contest;
use zk_sudoku_proof::{FileError, KeyFile, Size, VerifyingKey};

use crate::source::{self, ByteCount};
use crate::status::Failure;

pub const NOT_FOR_PRIZES: &str = "its makers could forge proofs, so it is not for prizes";

/// Reads the file at `path` and takes a key from it.
pub fn read<K>(
    path: &Path,
    take: impl FnOnce(KeyFile) -> Result<K, FileError>,
) -> Result<K, Failure> {
    KeyFile::read(source::open(path, &ByteCount::default())?)
        .and_then(take)
        .map_err(|error| Failure::trouble(error).at(source::name(path)))
}

pub fn is_zkey(file: &KeyFile) -> bool {
    file.bytes().starts_with(b"zkey")
}

/// Whether `path` holds a proving or verifying key, of whatever circuit, or a contest with its keys.
pub fn is_key_file(path: &Path) -> bool {
    let is_key =
        |file: KeyFile| Ok(is_zkey(&file) || VerifyingKey::from_json(file.bytes()).is_ok());
    // A contest can be past the limit of a key file, so its start alone is read.
    let starts_a_contest = |file| BufReader::new(file).fill_buf().is_ok_and(is_contest);
    path.is_file()
        && (File::open(path).is_ok_and(starts_a_contest) || read(path, is_key).unwrap_or(false))
}

pub fn no_builtin(size: Size) -> Failure {
    Failure::trouble(format!(
        "there is no built-in key for {size}; pass --key with the verifier's key, which \
         `zk-sudoku setup --size {} -o keys` makes",
        size.side()
    ))
}

pub enum Keys<K> {
    Given(K),
    Builtin { load: fn(Size) -> Option<K>, loaded: BTreeMap<Size, K> },
}

impl<K> Keys<K> {
    pub fn new(
        path: Option<&Path>,
        take: fn(&KeyFile) -> Result<K, FileError>,
        load: fn(Size) -> Option<K>,
    ) -> Result<Keys<K>, Failure> {
        Ok(match path {
            Some(path) => Keys::Given(read(path, |file| take(&file))?),
            None => Keys::Builtin { load, loaded: BTreeMap::new() },
        })
    }

    /// A given key is used whatever the size, so that a mismatch is reported and not worked around.
    pub fn for_size(&mut self, size: Size) -> Result<&K, Failure> {
        match self {
            Keys::Given(key) => Ok(key),
            Keys::Builtin { load, loaded } => Ok(match loaded.entry(size) {
                Entry::Occupied(entry) => entry.into_mut(),
                Entry::Vacant(entry) => entry.insert(load(size).ok_or_else(|| no_builtin(size))?),
            }),
        }
    }

    pub fn is_builtin(&self) -> bool {
        matches!(self, Keys::Builtin { .. })
    }
}
