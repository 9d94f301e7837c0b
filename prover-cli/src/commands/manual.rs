//! `zk-sudoku completions` and `zk-sudoku man`, generated from the argument definitions.

use std::fs;
use std::path::{Path, PathBuf};

use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;

use crate::output::{Content, Output};
use crate::status::{Failure, Outcome, Status};

const COMPLETIONS_EXAMPLES: &str = "\
Examples:
  zk-sudoku completions bash > ~/.local/share/bash-completion/completions/zk-sudoku
  zk-sudoku completions fish > ~/.config/fish/completions/zk-sudoku.fish";

const MAN_EXAMPLES: &str = "\
Examples:
  zk-sudoku man | man -l -
  zk-sudoku man -o ~/.local/share/man/man1";

/// Print a shell's completion script
#[derive(clap::Args)]
#[command(after_help = COMPLETIONS_EXAMPLES)]
pub struct CompletionsArgs {
    /// The shell to complete for
    shell: Shell,
}

/// Print the man page, or write one for every command
#[derive(clap::Args)]
#[command(after_help = MAN_EXAMPLES)]
pub struct ManArgs {
    /// Write a page for every command into DIR
    #[arg(short, long, value_name = "DIR")]
    output: Option<PathBuf>,
}

pub fn completions(args: &CompletionsArgs, mut command: Command) -> Outcome {
    // The generator panics if a write fails, so it gets a buffer.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command, env!("CARGO_PKG_NAME"), &mut script);
    let mut output = Output::stdout();
    output.write(&script)?;
    output.finish()?;
    Ok(Status::Yes)
}

pub fn man(args: &ManArgs, command: Command) -> Outcome {
    let mut command = command.disable_help_subcommand(true);
    command.build();
    if let Some(folder) = &args.output {
        fs::create_dir_all(folder).map_err(|error| Failure::trouble(error).at(folder.display()))?;
    }
    write_pages(&command, args.output.as_deref())?;
    Ok(Status::Yes)
}

fn write_pages(command: &Command, folder: Option<&Path>) -> Result<(), Failure> {
    let page = Man::new(command.clone());
    let mut text = Vec::new();
    page.render(&mut text).map_err(Failure::trouble)?;
    let path = folder.map(|folder| folder.join(page.get_filename()));
    let mut output = Output::create(path.as_deref(), Content::Text, &[])?;
    output.write(&text)?;
    output.finish()?;
    match folder {
        Some(_) => command.get_subcommands().try_for_each(|inner| write_pages(inner, folder)),
        None => Ok(()),
    }
}
