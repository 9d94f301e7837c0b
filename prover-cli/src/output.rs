//! Data on standard output or in a file that appears whole or not at all.

use std::fmt::Display;
use std::fs::{File, TryLockError};
use std::io::{self, BufWriter, IsTerminal, Seek, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

pub use crate::destination::Overwrite;
use crate::destination::{Destination, folder_of, is_same_file};
use crate::status::Failure;
use crate::{progress, signals};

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
    File(Draft),
}

/// A file in the making. It has no name until it is complete, so even a killed process leaves
/// nothing.
struct Draft {
    bytes: BufWriter<File>,
    target: PathBuf,
    content: Content,
    overwrite: Overwrite,
}

impl Output {
    pub fn stdout() -> Output {
        let sink = match io::stdout() {
            stdout if stdout.is_terminal() => Sink::Terminal,
            stdout => Sink::Stream(BufWriter::new(Box::new(stdout))),
        };
        Output { name: "standard output".into(), sink }
    }

    /// The file at `path`, or standard output. Refuses to replace a key or any of `inputs`.
    pub fn create(
        path: Option<&Path>,
        content: Content,
        inputs: &[Option<&Path>],
    ) -> Result<Output, Failure> {
        let overwrite = Overwrite::UnlessKey { remedy: "give -o another name" };
        Output::create_with(overwrite, path, content, inputs)
    }

    /// As [`Output::create`], with another rule for a file that is already there.
    pub fn create_with(
        overwrite: Overwrite,
        path: Option<&Path>,
        content: Content,
        inputs: &[Option<&Path>],
    ) -> Result<Output, Failure> {
        let path = path.unwrap_or(Path::new("-"));
        let name = path.display().to_string();
        let sink = match Destination::of(path).map_err(|error| cannot_write(&name, &error))? {
            Destination::Stdout if content != Content::Text && io::stdout().is_terminal() => {
                return Err(Failure::trouble("this output is binary; name a file with -o"));
            }
            Destination::Stdout => return Ok(Output::stdout()),
            _ if inputs.iter().flatten().any(|input| is_same_file(input, path)) => {
                let message = "is one of this command's inputs; give -o another name";
                return Err(Failure::trouble(message).at(name));
            }
            Destination::Stream(stream) => Sink::Stream(BufWriter::new(stream)),
            Destination::File(target) => {
                overwrite.check(path)?;
                let file = tempfile::tempfile_in(folder_of(&target))
                    .map_err(|error| cannot_write(&name, &error))?;
                // A buffer would keep an unwiped copy of a secret.
                let capacity = if content == Content::Secret { 0 } else { 1 << 16 };
                let bytes = BufWriter::with_capacity(capacity, file);
                Sink::File(Draft { bytes, target, content, overwrite })
            }
        };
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
            Sink::File(draft) => act(&mut draft.bytes),
        }
        .map_err(|error| cannot_write(&self.name, &error))
    }

    pub fn finish(self) -> Result<(), Failure> {
        Output::finish_together([self])
    }

    /// Puts files of one folder in place as a set. Neither a full disk, a signal nor a second
    /// process can split a pair of keys.
    pub fn finish_together(outputs: impl IntoIterator<Item = Output>) -> Result<(), Failure> {
        let mut drafts = Vec::new();
        for mut output in outputs {
            output.flush()?;
            if let Sink::File(draft) = output.sink {
                drafts.push((output.name, draft));
            }
        }
        let _lock = match &drafts[..] {
            [(name, first), _, ..] => lock_folder(name, &first.target)?,
            _ => None,
        };
        let mut copies = Vec::new();
        for (name, draft) in &mut drafts {
            signals::postpone();
            // The file may have appeared while the command worked.
            draft.overwrite.check(&draft.target)?;
            copies.push(draft.named_copy().map_err(|error| cannot_write(name, &error))?);
        }
        for (copy, (name, draft)) in copies.into_iter().zip(drafts) {
            match draft.overwrite {
                Overwrite::Never { .. } => copy.persist_noclobber(draft.target),
                _ => copy.persist(draft.target),
            }
            .map_err(|failed| cannot_write(&name, &failed.error))?;
        }
        Ok(())
    }
}

/// Holds until the result is dropped. Where folders cannot be locked, `Overwrite::Never` still
/// lets only one process create the first file.
fn lock_folder(name: &str, target: &Path) -> Result<Option<File>, Failure> {
    let folder = File::open(folder_of(target)).ok();
    if let Some(Err(TryLockError::WouldBlock)) = folder.as_ref().map(File::try_lock) {
        return Err(Failure::trouble(format!(
            "cannot write {name}: another process is writing keys there; choose another folder"
        )));
    }
    Ok(folder)
}

impl Draft {
    /// A copy beside the target, ready to be renamed over it.
    fn named_copy(&mut self) -> io::Result<NamedTempFile> {
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        if self.content != Content::Secret {
            use std::os::unix::fs::PermissionsExt;
            let ordinary = std::fs::Permissions::from_mode(0o666);
            builder.permissions(self.target.metadata().map_or(ordinary, |old| old.permissions()));
        }
        let mut copy = builder.prefix(".zk-sudoku-").tempfile_in(folder_of(&self.target))?;
        let file = self.bytes.get_mut();
        file.rewind()?;
        io::copy(file, copy.as_file_mut())?;
        if self.content != Content::Text {
            copy.as_file().sync_all()?;
        }
        Ok(copy)
    }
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
