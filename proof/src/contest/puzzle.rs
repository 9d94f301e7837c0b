//! One puzzle of a contest, classic or variant.

use serde_json::json;
use zk_sudoku_puzzle::WrongSolution;
use zk_sudoku_puzzle::variant::Variant;

use crate::{
    Context, FileError, FileErrorKind as Kind, ProvingKey, Puzzle, Size, Solution, Statement,
    SudokuCircuit, VariantId, VerifyingKey,
};

/// A puzzle and its title. It holds no solution.
#[derive(Clone, Debug)]
pub struct ContestPuzzle {
    pub(super) title: String,
    givens: Puzzle,
    variant: Option<(Variant, VariantId)>,
}

/// What one key is for: all the classic puzzles of a size, or one variant.
pub(super) type CircuitId = (Size, Option<VariantId>);

impl ContestPuzzle {
    pub(super) fn classic(title: String, givens: Puzzle) -> ContestPuzzle {
        ContestPuzzle { title, givens, variant: None }
    }

    /// The variant is built from its canonical form alone, so nothing else of its file is kept.
    pub(super) fn from_form(title: String, form: &[String]) -> Result<ContestPuzzle, FileError> {
        let stored = json!({"title": "", "author": "", "form": form});
        let variant: Variant =
            serde_json::from_value(stored).map_err(|error| Kind::Malformed.error(error))?;
        let (givens, id) = (variant.givens().clone(), VariantId::of(&variant));
        Ok(ContestPuzzle { title, givens, variant: Some((variant, id)) })
    }

    /// The title, which is never empty. [Escape](crate::escape) it before showing it.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// The grid's size.
    pub fn size(&self) -> Size {
        self.givens.size()
    }

    /// The givens. Unless there is a [variant](Self::variant), they are the whole puzzle.
    pub fn givens(&self) -> &Puzzle {
        &self.givens
    }

    /// The variant, unless the puzzle is a classic one.
    pub fn variant(&self) -> Option<&Variant> {
        self.variant.as_ref().map(|(variant, _)| variant)
    }

    /// Whether `solution` keeps every given and every rule.
    pub fn check(&self, solution: &Solution) -> Result<(), WrongSolution> {
        match self.variant() {
            Some(variant) => variant.check(solution),
            None => self.givens.check(solution),
        }
    }

    /// Every given and rule that a grid of this size breaks. Its blanks break none.
    pub(super) fn faults(&self, grid: &Puzzle) -> Vec<WrongSolution> {
        if let Some(variant) = self.variant() {
            return variant.broken(grid).into_iter().map(|broken| broken.why).collect();
        }
        let pairs = self.givens.cells().iter().zip(grid.cells()).enumerate();
        let changed =
            pairs.filter(|&(_, (&given, &digit))| given != 0 && ![0, given].contains(&digit));
        let changed = changed.map(|(index, _)| WrongSolution::Given(self.size().cell(index)));
        changed.chain(grid.conflicts().into_iter().map(WrongSolution::Conflict)).collect()
    }

    /// How many of the givens stand in a grid of this size.
    pub(super) fn givens_in(&self, grid: &Puzzle) -> usize {
        let pairs = self.givens.cells().iter().zip(grid.cells());
        pairs.filter(|&(&given, &digit)| given != 0 && given == digit).count()
    }

    /// Titles do not count.
    pub(super) fn is_same_as(&self, other: &ContestPuzzle) -> bool {
        self.circuit_id() == other.circuit_id() && self.givens == other.givens
    }

    pub(super) fn circuit_id(&self) -> CircuitId {
        (self.size(), self.variant.as_ref().map(|&(_, id)| id))
    }

    pub(super) fn takes(&self, key: &VerifyingKey) -> bool {
        let (size, variant) = self.circuit_id();
        key.size() == Some(size) && key.variant() == variant
    }

    pub(super) fn circuit(
        &self,
        context: Context,
        solution: Solution,
    ) -> Result<SudokuCircuit, WrongSolution> {
        match self.variant() {
            Some(variant) => SudokuCircuit::for_variant(variant, context, solution),
            None => SudokuCircuit::new(Statement::new(self.givens.clone(), context), solution),
        }
    }

    /// Gives a `.zkey` every check of a key file, and requires that it is for this puzzle.
    pub(super) fn load_key(&self, zkey: &[u8]) -> Result<ProvingKey, FileError> {
        let key = match self.variant() {
            Some(variant) => ProvingKey::from_zkey_for(zkey, variant)?,
            None => ProvingKey::from_zkey(zkey)?,
        };
        if !self.takes(key.verifying_key()) {
            let (key, puzzle) = (key.size(), self.size());
            return Err(Kind::OtherCircuit
                .error(format_args!("the key is for {key} but the puzzle is {puzzle}")));
        }
        if key.verifying_key().is_builtin() {
            return Err(Kind::Forgeable.error(
                "it is a built-in key, whose makers could forge entries, and which ties no entry \
                 to a contest; a contest needs a fresh key or a ceremony's",
            ));
        }
        Ok(key)
    }
}

/// The lines of a variant's canonical form.
pub(super) fn form_of(variant: &Variant) -> Vec<String> {
    String::from_utf8_lossy(&variant.canonical_bytes()).lines().map(String::from).collect()
}

/// The first puzzle of each circuit. A contest holds one key for each, in this order.
pub(super) fn key_owners(puzzles: &[ContestPuzzle]) -> Vec<&ContestPuzzle> {
    let mut seen = std::collections::HashSet::new();
    puzzles.iter().filter(|puzzle| seen.insert(puzzle.circuit_id())).collect()
}
