//! What arkworks' own debugging tools show of the gadget.

use std::sync::{Arc, Mutex};

use ark_bn254::Fr;
use ark_r1cs_std::prelude::AllocationMode::{Input, Witness};
use ark_relations::gr1cs::{ConstraintLayer, ConstraintSystem};
use tracing::span::{Attributes, Id};
use tracing_subscriber::layer::{Context, Layer, SubscriberExt};
use tracing_subscriber::registry::Registry;
use zk_sudoku_circuit::{Size, enforce_solution, enforce_variant, pack_cells_unchecked};

use crate::gadget::{FALSE_GRIDS, PUZZLE, cells};
use crate::instances::small;

/// Notes how many fields each new span has.
struct FieldCounts(Arc<Mutex<Vec<usize>>>);

impl<S: tracing::Subscriber> Layer<S> for FieldCounts {
    fn on_new_span(&self, span: &Attributes<'_>, _: &Id, _: Context<'_, S>) {
        self.0.lock().unwrap().push(span.fields().len());
    }
}

#[test]
fn which_is_unsatisfied_shows_the_label_and_no_span_holds_a_value() {
    let counts = Arc::new(Mutex::new(Vec::new()));
    let layers = ConstraintLayer::default().and_then(FieldCounts(counts.clone()));
    // tracing decides once, for all threads, whether anyone listens at a place in the code. With
    // a single subscriber it asks only the first thread that gets there, which may be another
    // test's.
    let _second = tracing::Dispatch::new(Registry::default());
    let _guard = tracing::subscriber::set_default(Registry::default().with(layers));

    let killer = ("1234341221434321", "falling diagonal at r1c1: product");
    for (number, (grid, label)) in [killer].into_iter().chain(FALSE_GRIDS).enumerate() {
        let cs = ConstraintSystem::<Fr>::new_ref();
        let (puzzle, grid) = (cells(&cs, PUZZLE, Input), cells(&cs, grid, Witness));
        counts.lock().unwrap().clear();
        let caller = tracing::info_span!(target: "gr1cs", "my circuit").entered();
        match number {
            0 => enforce_variant(&small(), &grid).unwrap(),
            _ => enforce_solution(Size::ALL[0], &puzzle, &grid).unwrap(),
        };
        pack_cells_unchecked(Size::ALL[0], &grid).unwrap();
        drop(caller);

        let trace = cs.which_is_unsatisfied().unwrap().unwrap();
        assert!(trace.starts_with(&format!("   0: zk_sudoku_circuit::{label}\n")), "{trace}");
        assert!(trace.contains("my circuit"), "{trace}");
        let counts = counts.lock().unwrap();
        assert!(counts.len() > cs.num_constraints() && counts.iter().all(|&count| count == 0));
    }
}
