use std::path::PathBuf;

use serde_json::json;
use zk_sudoku_proof::{Variant, VariantId};
use zk_sudoku_puzzle::Format;

use super::solve::rows;
use crate::choice::one_of;
use crate::input::{self, FORMATS, Given, Puzzles, ReadArgs};
use crate::output::Output;
use crate::status::{Failure, Outcome, Status};

const EXAMPLES: &str = "\
Examples:
  zk-sudoku show puzzle.csv
  zk-sudoku show collection.opensudoku --format line
  zk-sudoku show 1.4..3.1.4.22.3.
  zk-sudoku show killer.txt --format svg > killer.svg

For a variant it lists the rules that are enforced, and the text that is not.";

/// Print the puzzles that a file holds, as they were read
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A file of one or many puzzles, `-` for standard input, a link, or a puzzle's own line
    puzzles: PathBuf,

    /// How puzzles are printed
    #[arg(long, value_name = "F", default_value = "grid", value_parser = one_of(&styles()))]
    format: Style,

    #[command(flatten)]
    read: ReadArgs,
}

#[derive(Clone, Copy)]
enum Style {
    Text(Format),
    Svg,
}

fn styles() -> Vec<(&'static str, Style, &'static str)> {
    let texts = FORMATS.iter().map(|&(name, format, help)| (name, Style::Text(format), help));
    texts
        .chain([("svg", Style::Svg, "a picture of one puzzle, with the rules that are enforced")])
        .collect()
}

pub fn run(args: &Args) -> Outcome {
    let text = match (input::all(&args.puzzles, &args.read)?, args.format) {
        (Given::Classic(puzzles), Style::Text(format)) => return print_each(puzzles, format),
        (Given::Classic(puzzles), Style::Svg) => {
            Variant::from(&puzzles.only()?.puzzle).picture().svg
        }
        (Given::Variant { variant, .. }, Style::Svg) => variant.picture().svg,
        (Given::Variant { variant, .. }, Style::Text(Format::Json)) => to_json(&variant),
        (Given::Variant { variant, .. }, Style::Text(Format::Grid)) => {
            let (grid, id) = (variant.draw_text(variant.givens()), VariantId::of(&variant));
            format!("{grid}\nId: {id}\n{}", variant.describe())
        }
        (Given::Variant { place, .. }, Style::Text(_)) => {
            let message = "a line cannot hold a variant's rules; give --format grid, json or svg";
            return Err(Failure::trouble(message).at(place));
        }
    };
    let mut output = Output::stdout();
    output.line(text.trim_end())?;
    output.finish()?;
    Ok(Status::Yes)
}

fn print_each(puzzles: Puzzles, format: Format) -> Outcome {
    let (mut output, mut status, mut separator) = (Output::stdout(), Status::Yes, "");
    for item in puzzles {
        match item {
            Ok(item) => {
                output.line(format_args!("{separator}{}", format.puzzle(&item.puzzle)))?;
                separator = format.separator();
            }
            Err(failure) => status = status.max(failure.report()),
        }
    }
    output.finish()?;
    Ok(status)
}

/// The `variant` member keeps the reader from taking this for a classic puzzle.
fn to_json(variant: &Variant) -> String {
    let rules = variant.rules_in_words().into_iter().map(
        |words| json!({ "name": words.name, "meaning": words.meaning, "places": words.places }),
    );
    let described = json!({
        "variant": VariantId::of(variant).to_string(),
        "title": variant.title(),
        "author": variant.author(),
        "givens": rows(variant.givens()),
        "enforced": Vec::from_iter(rules),
        "not_enforced": { "text": variant.text(), "drawings": variant.drawings() },
    });
    described.to_string()
}
