//! The circuit's matrices, as arkworks builds them.

use ark_bn254::Fr;
use ark_relations::gr1cs::{ConstraintSystem, Matrix, R1CS_PREDICATE_LABEL, SynthesisMode};
use zk_sudoku_puzzle::Size;
use zk_sudoku_puzzle::variant::Variant;

use crate::r1cs::R1cs;
use crate::{Label, SudokuCircuit};

/// The constraints `(A w) * (B w) = C w` of one size or one variant, with their names.
#[derive(Clone, Debug)]
pub struct System {
    pub(crate) size: Size,
    pub(crate) is_variant: bool,
    matrices: [Matrix<Fr>; 3],
    labels: Vec<Label>,
    public_input_count: usize,
    wire_count: usize,
}

impl System {
    /// Synthesises [`SudokuCircuit::blank`].
    pub fn new(size: Size) -> System {
        System::of(&SudokuCircuit::blank(size))
    }

    /// Synthesises [`SudokuCircuit::blank_variant`].
    pub fn for_variant(variant: &Variant) -> System {
        System::of(&SudokuCircuit::blank_variant(variant))
    }

    /// Synthesises a circuit, without its values.
    pub fn of(circuit: &SudokuCircuit) -> System {
        let cs = ConstraintSystem::new_ref();
        cs.set_mode(SynthesisMode::Setup);
        let mut backend = R1cs::new(cs.clone(), false);
        circuit.synthesize(&mut backend).expect("set-up asks for no values");
        cs.finalize();
        let matrices = cs.to_matrices().ok().and_then(|mut by_predicate| {
            by_predicate.remove(R1CS_PREDICATE_LABEL)?.try_into().ok()
        });
        System {
            size: circuit.size(),
            is_variant: circuit.variant().is_some(),
            matrices: matrices.expect("an R1CS has three matrices"),
            labels: backend.labels,
            public_input_count: cs.num_instance_variables() - 1,
            wire_count: cs.num_instance_variables() + cs.num_witness_variables(),
        }
    }

    /// A, B and C. A row is a list of (coefficient, wire), in wire order.
    pub fn matrices(&self) -> &[Matrix<Fr>; 3] {
        &self.matrices
    }

    /// One label a constraint.
    pub fn labels(&self) -> &[Label] {
        &self.labels
    }

    /// The number of constraints.
    pub fn constraint_count(&self) -> usize {
        self.matrices[0].len()
    }

    /// The number of public inputs, without the constant 1.
    pub fn public_input_count(&self) -> usize {
        self.public_input_count
    }

    /// The number of wires that hold cells: the solution's, and a classic puzzle's own.
    pub fn private_input_count(&self) -> usize {
        self.size.cell_count() * if self.is_variant { 1 } else { 2 }
    }

    /// The number of wires, with the constant 1.
    pub fn wire_count(&self) -> usize {
        self.wire_count
    }
}

/// The name by which a verifying key refers to this size's circuit: the SHA-256 digest, in hex,
/// of its matrices as an `.r1cs` file.
///
/// The tests compute it again from the matrices. A new digest would void every proving key.
pub fn circuit_id(size: Size) -> &'static str {
    match size.side() {
        4 => "f7f20e697e8d8965875e8d7599d8e3dc7f1abcbe26a705df84d0b481811eb603",
        6 => "29ad99349bc6f277e968921c65c1ffeade279d0b85d1ff2afe4df33549425f36",
        8 => "ffdb074547c50bc23f65fe5c15d7169d15c62a29ee848cbf9f6480427714ee97",
        9 => "31a5793925b384b403b7f10ee7e79087556725dc804035c55305066373fe90a9",
        12 => "5567b52a470b425741ab539d38fd460d3a43fae9676a538e731b0db3df5f9fc2",
        16 => "b756c2c0232da3759663a1340af6b6c7a4f7a070eedf5f4abcc5946a3a26869b",
        25 => "a562927a867bf79e371188f608fc95f48141eeabf93524deef44c558c6c581db",
        _ => unreachable!("no other size exists"),
    }
}
