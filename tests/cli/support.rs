//! Running the binary in a scratch folder.

use std::fs;
use std::path::{Path, PathBuf};

use assert_cmd::Command;
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_zk-sudoku");

/// The absolute path of a file under `fixtures/`.
pub fn fixture(name: &str) -> String {
    format!("{}/../fixtures/{name}", env!("CARGO_MANIFEST_DIR"))
}

pub struct Sandbox(TempDir);

#[derive(Debug)]
pub struct Run {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Sandbox {
    pub fn new() -> Sandbox {
        Sandbox(TempDir::new().unwrap())
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn run(&self, args: &[&str]) -> Run {
        self.pipe("", args)
    }

    /// Runs with `stdin` as standard input.
    pub fn pipe(&self, stdin: impl Into<Vec<u8>>, args: &[&str]) -> Run {
        self.finish(Command::new(BINARY).args(args).write_stdin(stdin))
    }

    /// Runs a bash script in which `$ZK` is the binary.
    #[cfg(unix)]
    pub fn shell(&self, script: &str) -> Run {
        self.finish(Command::new("bash").args(["-c", script]).env("ZK", BINARY))
    }

    fn finish(&self, command: &mut Command) -> Run {
        let output = command.current_dir(self.0.path()).output().unwrap();
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Run {
            code: output.status.code(),
            stdout: text(&output.stdout),
            stderr: text(&output.stderr),
        }
    }
}

impl Run {
    #[track_caller]
    pub fn exits(self, code: i32) -> Run {
        assert_eq!(self.code, Some(code), "{self:#?}");
        self
    }

    /// Asserts that standard output holds `text`.
    #[track_caller]
    pub fn prints(self, text: &str) -> Run {
        assert!(self.stdout.contains(text), "no {text:?} in {self:#?}");
        self
    }

    /// Asserts that standard error holds `text`.
    #[track_caller]
    pub fn says(self, text: &str) -> Run {
        assert!(self.stderr.contains(text), "no {text:?} in {self:#?}");
        self
    }
}
