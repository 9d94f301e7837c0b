//! `zk-sudoku stats`.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use zk_sudoku_circuit::{Label, Place, Rule, Size, System, circuit_id};
use zk_sudoku_puzzle::Unit;

use crate::output::Output;
use crate::status::{Outcome, Status};

const EXAMPLES: &str = "\
Examples:
  zk-sudoku stats
  zk-sudoku stats --size 16 --json";

/// Count the circuit's constraints by rule
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The grid's side
    #[arg(long, value_name = "N", default_value = "9")]
    size: Size,

    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

const COLUMNS: [&str; 5] = ["rows", "boxes", "columns", "other", "total"];
type Counts = [usize; COLUMNS.len()];

pub fn run(args: &Args) -> Outcome {
    let system = System::new(args.size);
    let mut by_rule = BTreeMap::<Rule, Vec<Label>>::new();
    for label in system.labels() {
        by_rule.entry(label.rule).or_default().push(*label);
    }

    let mut output = Output::stdout();
    if args.json {
        let rules: Value =
            by_rule.iter().map(|(rule, all)| (rule.to_string(), all.len())).collect();
        output.line(json!({
            "size": args.size.side(),
            "constraints": system.constraint_count(),
            "public_inputs": system.public_input_count(),
            "wires": system.wire_count(),
            "circuit": circuit_id(args.size),
            "rules": rules,
        }))?;
    } else {
        output.line(format_args!(
            "{}: {} constraints, {} public inputs, {} wires\n",
            args.size,
            system.constraint_count(),
            system.public_input_count(),
            system.wire_count()
        ))?;
        output.line(table_row("rule", COLUMNS))?;
        for (rule, labels) in &by_rule {
            output.line(table_row(rule, count(labels)))?;
        }
        output.line(table_row("total", count(system.labels())))?;
    }
    output.finish()?;
    Ok(Status::Yes)
}

fn count(labels: &[Label]) -> Counts {
    let mut counts = [0, 0, 0, 0, labels.len()];
    for label in labels {
        counts[match label.place {
            Place::Unit(Unit::Row(_)) => 0,
            Place::Unit(Unit::Box(_)) => 1,
            Place::Unit(Unit::Column(_)) => 2,
            _ => 3,
        }] += 1;
    }
    counts
}

fn table_row(name: impl std::fmt::Display, cells: [impl std::fmt::Display; 5]) -> String {
    format!("{name:<10}{}", cells.map(|cell| format!("{cell:>9}")).concat())
}
