//! Opening puzzles and saved games, and the paths that a player types.

use std::io::Read;
use std::path::{Path, PathBuf};

use zeroize::Zeroizing;
use zk_sudoku_puzzle::game::{Game, is_saved_game};
use zk_sudoku_puzzle::{ReadOptions, Reader};

use crate::input::{self, ReadArgs};
use crate::source::{self, Gauge};
use crate::status::Failure;

/// Far more than any one puzzle needs.
const MAX_BYTES: usize = 1 << 20;

/// A game that is ready to begin.
#[derive(Clone)]
pub struct Opened {
    pub game: Game,
    pub title: String,
    pub is_resumed: bool,
    pub file: Option<PathBuf>,
}

/// Opens a file, `-`, or a puzzle's own line. The first of `ways` that reads it wins.
pub fn open(argument: &Path, ways: &[ReadOptions]) -> Result<Opened, Failure> {
    if !exists(argument) && !source::is_standard_stream(argument) {
        let puzzle = first_success(ways, |way| {
            input::one_puzzle(argument, &ReadArgs { size: way.size, alphabet: way.alphabet })
        })?;
        let game = Game::new(puzzle.puzzle);
        return Ok(Opened { game, title: "puzzle".into(), is_resumed: false, file: None });
    }
    let name = source::name(argument);
    // Unbuffered and at full size, so that no unwiped copy is left.
    let mut bytes = Zeroizing::new(Vec::with_capacity(MAX_BYTES + 1));
    let mut limited = source::open(argument, &Gauge::default())?.take(MAX_BYTES as u64 + 1);
    limited.read_to_end(&mut bytes).map_err(|error| Failure::trouble(error).at(&name))?;
    let title = Path::new(&name).file_name().unwrap_or_default().to_string_lossy();
    let opened = parse(&bytes, &title, ways).map_err(|failure| failure.at(&name))?;
    let is_file = argument.is_file() && !source::is_standard_stream(argument);
    Ok(Opened { file: is_file.then(|| argument.into()), ..opened })
}

/// Reads a saved game or one puzzle. A solution that comes with the puzzle is left out.
pub fn parse(bytes: &[u8], title: &str, ways: &[ReadOptions]) -> Result<Opened, Failure> {
    let is_resumed = is_saved_game(bytes);
    let game = if is_resumed {
        Game::resume(bytes).map_err(Failure::trouble)?
    } else if bytes.len() > MAX_BYTES {
        return Err(Failure::trouble("over 1 MiB; give one puzzle or a saved game"));
    } else {
        first_success(ways, |way| only_puzzle(bytes, way))?
    };
    Ok(Opened { game, title: title.into(), is_resumed, file: None })
}

/// The first way's failure stands for all.
fn first_success<T>(
    ways: &[ReadOptions],
    read: impl Fn(ReadOptions) -> Result<T, Failure>,
) -> Result<T, Failure> {
    let mut results = ways.iter().copied().map(&read);
    let first = results.next().unwrap_or_else(|| read(ReadOptions::default()));
    first.or_else(|failure| results.find_map(Result::ok).ok_or(failure))
}

fn only_puzzle(bytes: &[u8], options: ReadOptions) -> Result<Game, Failure> {
    let mut reader = Reader::new(bytes, options);
    let mut next = || reader.next().transpose().map_err(Failure::trouble);
    match (next()?, next()?) {
        (Some(entry), None) => Ok(Game::new(entry.puzzle)),
        (_, Some(second)) => Err(Failure::trouble(format!(
            "line {}: a second puzzle; give only the one to play",
            second.line
        ))),
        (None, None) => Err(Failure::trouble(
            "no puzzle found; write one as a line of cells or as rows, with . or 0 for a blank",
        )),
    }
}

/// A path that was typed in the game, where no shell expands `~` and `-` is no stream.
pub fn typed_path(typed: &str) -> Result<PathBuf, Failure> {
    let typed = typed.trim();
    match typed.strip_prefix("~/").zip(std::env::home_dir()) {
        Some((rest, home)) => Ok(home.join(rest)),
        None if typed.is_empty() || typed == "-" => Err(Failure::trouble("type a file's name")),
        None => Ok(typed.into()),
    }
}

/// Refuses a device or a pipe, which could show the entries or block the screen.
pub fn writable(path: PathBuf) -> Result<PathBuf, Failure> {
    match path.metadata() {
        Ok(existing) if !existing.is_file() => {
            Err(Failure::trouble("is not an ordinary file; type another name").at(path.display()))
        }
        _ => Ok(path),
    }
}

/// A broken link counts, since writing would replace it.
pub fn exists(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}
