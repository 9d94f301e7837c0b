//! Data on standard output or in a file that appears whole or not at all.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, BufWriter, IsTerminal, Seek, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;
use tempfile::NamedTempFile;

use crate::progress;
use crate::source::is_standard_stream;
use crate::status::Failure;

/// What a file holds, which decides how it is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Content {
    Text,
    /// Kept off terminals, and synced to disk, since a key cannot be made again.
    Binary,
    /// Holds a solution: binary, and for its owner only.
    Secret,
}

/// Where data goes. Nothing is certain to arrive before [`Output::finish`].
pub struct Output {
    name: String,
    sink: Sink,
}

enum Sink {
    Terminal,
    /// Standard output, a pipe or a device.
    Stream(BufWriter<Box<dyn Write>>),
    /// The draft has no name until it is complete, so even a killed process leaves nothing.
    File {
        draft: BufWriter<File>,
        target: PathBuf,
        content: Content,
    },
}

impl Output {
    pub fn stdout() -> Output {
        let sink = match io::stdout() {
            stdout if stdout.is_terminal() => Sink::Terminal,
            stdout => Sink::Stream(BufWriter::new(Box::new(stdout))),
        };
        Output { name: "standard output".into(), sink }
    }

    /// The file at `path`, or standard output. Refuses to replace any of `inputs`.
    pub fn create(
        path: Option<&Path>,
        content: Content,
        inputs: &[Option<&Path>],
    ) -> Result<Output, Failure> {
        let Some(path) = path.filter(|path| !is_stdout(path)) else {
            if content != Content::Text && io::stdout().is_terminal() {
                return Err(Failure::trouble("this output is binary; name a file with -o"));
            }
            return Ok(Output::stdout());
        };
        let name = path.display().to_string();
        if inputs.iter().flatten().any(|input| is_same_file(input, path)) {
            let message = "is one of this command's inputs; give -o another name";
            return Err(Failure::trouble(message).at(name));
        }
        let sink = open(path, content).map_err(|error| cannot_write(&name, &error))?;
        Ok(Output { name, sink })
    }

    pub fn write(&mut self, bytes: &[u8]) -> Result<(), Failure> {
        self.with_sink(|sink| sink.write_all(bytes))
    }

    /// Writes `text` and a line end.
    pub fn line(&mut self, text: impl Display) -> Result<(), Failure> {
        self.with_sink(|sink| writeln!(sink, "{text}"))
    }

    /// Hands a stream's reader what has been written so far.
    pub fn flush(&mut self) -> Result<(), Failure> {
        self.with_sink(|sink| sink.flush())
    }

    fn with_sink(
        &mut self,
        act: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), Failure> {
        match &mut self.sink {
            Sink::Terminal => progress::suspended(|| act(&mut io::stdout())),
            Sink::Stream(stream) => act(stream),
            Sink::File { draft, .. } => act(draft),
        }
        .map_err(|error| cannot_write(&self.name, &error))
    }

    pub fn finish(self) -> Result<(), Failure> {
        Output::finish_together([self])
    }

    /// Replaces no file until all are on disk, so that a full disk cannot split a pair of keys.
    pub fn finish_together(outputs: impl IntoIterator<Item = Output>) -> Result<(), Failure> {
        let mut staged = Vec::new();
        for mut output in outputs {
            output.flush()?;
            if let Sink::File { mut draft, target, content } = output.sink {
                let copy = stage(draft.get_mut(), &target, content)
                    .map_err(|error| cannot_write(&output.name, &error))?;
                staged.push((copy, target, output.name));
            }
        }
        for (copy, target, name) in staged {
            copy.persist(target).map_err(|failed| cannot_write(&name, &failed.error))?;
        }
        Ok(())
    }
}

fn is_stdout(path: &Path) -> bool {
    is_standard_stream(path) || path == Path::new("/dev/stdout")
}

fn is_same_file(input: &Path, output: &Path) -> bool {
    // Opening a named pipe would wait for its other end.
    let handle = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok())?;
    let Some(output) = handle(output) else { return false };
    Some(output) == if is_standard_stream(input) { Handle::stdin().ok() } else { handle(input) }
}

fn open(path: &Path, content: Content) -> io::Result<Sink> {
    let target = match path.metadata() {
        Ok(existing) if !existing.is_file() => {
            let device = File::options().write(true).open(path)?;
            return Ok(Sink::Stream(BufWriter::new(Box::new(device))));
        }
        // A link stays a link; the file behind it is replaced.
        Ok(_) => fs::canonicalize(path)?,
        Err(_) => std::path::absolute(path)?,
    };
    // A buffer would keep an unwiped copy of a secret.
    let capacity = if content == Content::Secret { 0 } else { 1 << 16 };
    let draft = BufWriter::with_capacity(capacity, tempfile::tempfile_in(folder_of(&target))?);
    Ok(Sink::File { draft, target, content })
}

fn folder_of(target: &Path) -> &Path {
    target.parent().unwrap_or(target)
}

/// Copies the draft to a named file beside `target`, ready to be renamed over it.
fn stage(draft: &mut File, target: &Path, content: Content) -> io::Result<NamedTempFile> {
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    if content != Content::Secret {
        use std::os::unix::fs::PermissionsExt;
        let ordinary = fs::Permissions::from_mode(0o666);
        builder.permissions(target.metadata().map_or(ordinary, |old| old.permissions()));
    }
    let mut copy = builder.prefix(".zk-sudoku-").tempfile_in(folder_of(target))?;
    draft.rewind()?;
    io::copy(draft, copy.as_file_mut())?;
    if content != Content::Text {
        copy.as_file().sync_all()?;
    }
    Ok(copy)
}

fn cannot_write(name: &str, error: &io::Error) -> Failure {
    match error.kind() {
        // The reader has left, as `head` does. That needs no message, but the work is
        // unfinished, so the answer is not yes.
        io::ErrorKind::BrokenPipe => Failure::trouble(""),
        io::ErrorKind::NotFound => {
            Failure::trouble(format!("cannot write {name}: its folder does not exist"))
        }
        _ => Failure::trouble(format!("cannot write {name}: {error}")),
    }
}
