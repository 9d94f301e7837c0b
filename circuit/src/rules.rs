//! The rules of Sudoku as constraints. The pieces are sound only together.

use ark_ff::PrimeField;
use ark_relations::gr1cs::Result;
use zk_sudoku_puzzle::{Size, Unit};

use crate::backend::{Backend, Linear};
use crate::monic::{Monic, points};
use crate::{Label, Place, Rule};

/// Enforces that `solution` solves `puzzle`, whatever field elements they hold.
pub(crate) fn enforce_rules<F: PrimeField, B: Backend<F>>(
    backend: &mut B,
    size: Size,
    puzzle: &[B::Wire],
    solution: &[B::Wire],
) -> Result<()> {
    // The largest number that must not wrap is (23 + 25)^25, just below 2^140.
    const { assert!(F::MODULUS_BIT_SIZE > 140, "the field is too small for this gadget") };

    let mut rules = Rules::new(backend, size, solution);
    let digits = rules.enforce_rows()?;
    rules.enforce_boxes(&digits)?;
    rules.enforce_columns(&digits)?;
    rules.enforce_givens(&digits, puzzle)
}

/// The point at which boxes and columns are checked besides 0: the smallest for which the sum
/// and the two products pin a multiset of digits. The soundness tests check that they do.
fn distinctness_point(size: Size) -> usize {
    match size.side() {
        16 => 3,
        25 => 23,
        _ => 1,
    }
}

/// Evidence that the rows are enforced, so that every cell is a digit in 1..=n.
struct Digits<W: zeroize::Zeroize> {
    /// In row order, the polynomial of each part of a row that lies in one box.
    segments: Vec<Monic<W>>,
}

struct Rules<'a, F: PrimeField, B: Backend<F>> {
    backend: &'a mut B,
    size: Size,
    cells: &'a [B::Wire],
    /// `(z, (z + 1)...(z + n))` for z in 0..n-1.
    targets: Vec<(F, F)>,
}

impl<'a, F: PrimeField, B: Backend<F>> Rules<'a, F, B> {
    fn new(backend: &'a mut B, size: Size, cells: &'a [B::Wire]) -> Self {
        let target = |z: F| points::<F>().skip(1).take(size.side()).map(|d| z + d).product();
        let targets = points().take(size.side() - 1).map(|z| (z, target(z))).collect();
        Rules { backend, size, cells, targets }
    }

    /// `(z + x1)...(z + xn) = (z + 1)...(z + n)` in each row.
    ///
    /// Both sides are monic, and the sum is their next coefficient. So they differ by a
    /// polynomial of degree below n - 1, and n - 1 points make it zero. A field has unique
    /// factorisation: the cells are 1..=n in some order, and need no range check.
    fn enforce_rows(&mut self) -> Result<Digits<B::Wire>> {
        let mut segments = Vec::new();
        for row in (0..self.size.side()).map(Unit::Row) {
            let place = Place::Unit(row);
            let start = segments.len();
            segments.extend(self.polynomials(row, self.size.box_columns())?);
            let label = Rule::Polynomial.at(place);
            let (left, right) = Monic::halves(self.backend, label, &segments[start..])?;
            self.enforce_sum(row)?;
            for &(z, target) in &self.targets {
                let rule = if z.is_zero() { Rule::Product } else { Rule::Distinct };
                let target = Linear::constant(target);
                self.backend.enforce(rule.at(place), left.at(z), right.at(z), target)?;
            }
        }
        Ok(Digits { segments })
    }

    /// A box is a stack of the rows' segments, so it needs no polynomial of its own.
    fn enforce_boxes(&mut self, digits: &Digits<B::Wire>) -> Result<()> {
        let (size, width) = (self.size, self.size.box_columns());
        for unit in (0..size.side()).map(Unit::Box) {
            let starts = unit.cells(size).step_by(width);
            let segments = starts.map(|cell| &digits.segments[size.index(cell) / width]);
            self.enforce_digit_unit(digits, unit, &segments.collect::<Vec<_>>())?;
        }
        Ok(())
    }

    /// One constraint makes a pair's polynomial, and saves one in each of the two products.
    fn enforce_columns(&mut self, digits: &Digits<B::Wire>) -> Result<()> {
        for unit in (0..self.size.side()).map(Unit::Column) {
            let pairs = self.polynomials(unit, 2)?;
            self.enforce_digit_unit(digits, unit, &pairs.iter().collect::<Vec<_>>())?;
        }
        Ok(())
    }

    /// `(g - x) * g = 0`: a blank leaves the cell free, and any other given equals it.
    /// As x is a digit, g lies in 0..=n, which is what makes unpacking unique.
    fn enforce_givens(&mut self, _: &Digits<B::Wire>, puzzle: &[B::Wire]) -> Result<()> {
        for (index, (given, cell)) in puzzle.iter().zip(self.cells).enumerate() {
            let label = Rule::Given.at(Place::Cell(self.size.cell(index)));
            let difference = cell.clone().times(-F::ONE).plus(given);
            self.backend.enforce(label, difference, given.clone(), Linear::constant(F::ZERO))?;
        }
        Ok(())
    }

    /// The sum, the product and one more point. Among digits nothing wraps around the field,
    /// so these hold as whole numbers, where only 1..=n meets all three.
    fn enforce_digit_unit(
        &mut self,
        _: &Digits<B::Wire>,
        unit: Unit,
        factors: &[&Monic<B::Wire>],
    ) -> Result<()> {
        self.enforce_sum(unit)?;
        self.enforce_value(Rule::Product.at(Place::Unit(unit)), factors, 0)?;
        let point = distinctness_point(self.size);
        self.enforce_value(Rule::Distinct.at(Place::Unit(unit)), factors, point)
    }

    fn enforce_sum(&mut self, unit: Unit) -> Result<()> {
        let side = self.size.side() as u64;
        let sum = Linear::sum(self.cells_of(unit));
        let target = Linear::constant(F::from(side * (side + 1) / 2));
        self.backend.enforce_equal(Rule::Sum.at(Place::Unit(unit)), sum, target)
    }

    /// The product of two or more `factors` meets the target at this point.
    fn enforce_value(
        &mut self,
        label: Label,
        factors: &[&Monic<B::Wire>],
        point: usize,
    ) -> Result<()> {
        let (z, target) = self.targets[point];
        let last = factors.len() - 1;
        let mut running = factors[0].at(z);
        for factor in &factors[1..last] {
            let factor = factor.at(z);
            let next = self.backend.witness(running.value() * factor.value())?;
            self.backend.enforce(label, running, factor, next.clone())?;
            running = next;
        }
        self.backend.enforce(label, running, factors[last].at(z), Linear::constant(target))
    }

    /// The product of `z + x` over each run of `length` cells of the unit.
    fn polynomials(&mut self, unit: Unit, length: usize) -> Result<Vec<Monic<B::Wire>>> {
        let label = Rule::Polynomial.at(Place::Unit(unit));
        let factors: Vec<_> = self.cells_of(unit).map(Monic::linear).collect();
        factors.chunks(length).map(|run| Monic::product(self.backend, label, run)).collect()
    }

    fn cells_of(&self, unit: Unit) -> impl Iterator<Item = &'a B::Wire> + use<'a, F, B> {
        let (size, cells) = (self.size, self.cells);
        unit.cells(size).map(move |cell| &cells[size.index(cell)])
    }
}
