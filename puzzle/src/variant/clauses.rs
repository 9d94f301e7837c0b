//! The primitives as clauses for a SAT solver.
//!
//! There is a variable for each digit of each cell, and for each value of each partial sum. A sum
//! is a balanced tree of halves, and sums with the same terms share their variables.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use batsat::{Callbacks, ClauseKind, Lit, Solver, SolverInterface, SolverOpts, lbool};

use super::equation::Equation;
use super::primitive::Primitive;
use crate::{Cell, Size};

/// These two bound the solver's memory and time, alike on every machine.
const MAX_LITERALS: usize = 10_000_000;
const MAX_CONFLICTS: u32 = 1_000_000;

/// The solver has reached its limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TooHard {
    /// The rules take too many clauses.
    #[error("the rules are too large for the solver ({MAX_LITERALS} literals); shorten long sums")]
    Rules,
    /// The search for one solution is too long.
    #[error("the solver gave up after {MAX_CONFLICTS} dead ends; add givens")]
    Search,
    /// The solutions so far, each of which takes a clause, have filled the solver.
    #[error("there are more solutions than the solver can keep; ask for fewer")]
    Solutions,
}

type Terms = [(Cell, i64)];

/// For each value that a sum can take, the literal that says it does. Exactly one is true.
type Values = Rc<BTreeMap<i64, Lit>>;

#[derive(Default)]
struct Conflicts(u32);

impl Callbacks for Conflicts {
    fn on_new_clause(&mut self, _: &[Lit], kind: ClauseKind) {
        self.0 += u32::from(matches!(kind, ClauseKind::Learnt));
    }

    fn stop(&self) -> bool {
        self.0 > MAX_CONFLICTS
    }
}

pub(super) struct Clauses {
    size: Size,
    solver: Solver<Conflicts>,
    literals: usize,
    /// Kept between clauses, to spare an allocation each.
    buffer: Vec<Lit>,
    truth: Lit,
    /// By cell in row order, then by digit.
    digits: Vec<Vec<Lit>>,
    sums: BTreeMap<Vec<(Cell, i64)>, Values>,
}

impl Clauses {
    /// Every cell holds one digit.
    pub fn new(size: Size) -> Result<Clauses, TooHard> {
        let mut solver = Solver::new(SolverOpts::default(), Conflicts::default());
        let mut fresh = || Lit::new(solver.new_var_default(), true);
        let truth = fresh();
        let cell = |_| (0..size.side()).map(|_| fresh()).collect();
        let digits: Vec<Vec<Lit>> = (0..size.cell_count()).map(cell).collect();
        let (buffer, sums) = (Vec::new(), BTreeMap::new());
        let mut clauses =
            Clauses { size, solver, literals: 0, buffer, truth, digits: digits.clone(), sums };
        clauses.add([truth])?;
        digits.iter().try_for_each(|cell| clauses.exactly_one(cell))?;
        Ok(clauses)
    }

    pub fn enforce(&mut self, primitive: &Primitive) -> Result<(), TooHard> {
        match primitive {
            Primitive::Unit(cells) => (0..self.size.side()).try_for_each(|digit| {
                let place = |&cell: &Cell| self.digits[self.size.index(cell)][digit];
                self.exactly_one(&Vec::from_iter(cells.iter().map(place)))
            }),
            Primitive::AnyOf(equations) => {
                let cases = self.cases(equations, None)?;
                self.add(cases)
            }
            Primitive::NoneOf(equations) => self.cases(equations, Some(!self.truth)).map(drop),
        }
    }

    /// Finds a grid that was not found before, and gives its digits in row order.
    pub fn next_grid(&mut self) -> Result<Option<Vec<u8>>, TooHard> {
        self.solver.cb_mut().0 = 0;
        let outcome = self.solver.solve_limited(&[]);
        if outcome != lbool::TRUE {
            return if outcome == lbool::FALSE { Ok(None) } else { Err(TooHard::Search) };
        }
        let (mut grid, mut differs) = (Vec::with_capacity(self.digits.len()), Vec::new());
        for (digit, &literal) in self.digits.iter().flat_map(|cell| (1..).zip(cell)) {
            if self.solver.value_lit(literal) == lbool::TRUE {
                grid.push(digit);
                differs.push(!literal);
            }
        }
        self.add(differs).map_err(|_| TooHard::Solutions)?;
        Ok(Some(grid))
    }

    /// Literals of which one is true exactly when one of the equations holds. If their value is
    /// `known`, it stands in for each.
    fn cases(&mut self, equations: &[Equation], known: Option<Lit>) -> Result<Vec<Lit>, TooHard> {
        let mut cases = Vec::new();
        // Equations that differ only in their totals make one case, which propagates better.
        let mut totals: BTreeMap<&Terms, BTreeSet<i64>> = BTreeMap::new();
        for equation in equations {
            if let [plain] = equation.parts() {
                totals.entry(plain.terms()).or_default().insert(plain.total());
                continue;
            }
            let all = known.unwrap_or_else(|| self.fresh());
            let mut some_fails = vec![all];
            for part in equation.parts() {
                let holds = self.fresh();
                self.define(holds, part.terms(), &BTreeSet::from([part.total()]))?;
                self.add([!all, holds])?;
                some_fails.push(!holds);
            }
            self.add(some_fails)?;
            cases.push(all);
        }
        let known = known.or((cases.len() + totals.len() == 1).then_some(self.truth));
        for (terms, totals) in totals {
            let case = known.unwrap_or_else(|| self.fresh());
            self.define(case, terms, &totals)?;
            cases.push(case);
        }
        Ok(cases)
    }

    /// Makes `holds` true exactly when the sum is one of `totals`.
    fn define(&mut self, holds: Lit, terms: &Terms, totals: &BTreeSet<i64>) -> Result<(), TooHard> {
        let (left, right) = self.halves(terms)?;
        for (one, other, is_first) in [(&left, &right, true), (&right, &left, false)] {
            for (&value, &has_value) in one.iter() {
                let mut partners = totals.iter().filter_map(|t| other.get(&(t - value)).copied());
                self.add([!holds, !has_value].into_iter().chain(partners.clone()))?;
                if is_first {
                    partners.try_for_each(|partner| self.add([holds, !has_value, !partner]))?;
                }
            }
        }
        Ok(())
    }

    fn halves(&mut self, terms: &Terms) -> Result<(Values, Values), TooHard> {
        let (left, right) = terms.split_at(terms.len() / 2);
        Ok((self.values(left)?, self.values(right)?))
    }

    fn values(&mut self, terms: &Terms) -> Result<Values, TooHard> {
        if let Some(known) = self.sums.get(terms) {
            return Ok(known.clone());
        }
        let values = Rc::new(match *terms {
            [] => BTreeMap::from([(0, self.truth)]),
            [(cell, factor)] => {
                let digits = (1..).zip(&self.digits[self.size.index(cell)]);
                digits.map(|(digit, &literal)| (factor * digit, literal)).collect()
            }
            _ => self.add_halves(terms)?,
        });
        self.sums.insert(terms.to_vec(), values.clone());
        Ok(values)
    }

    /// The values of a sum. Any two of the sum and its halves fix the third.
    fn add_halves(&mut self, terms: &Terms) -> Result<BTreeMap<i64, Lit>, TooHard> {
        let (left, right) = self.halves(terms)?;
        let mut sum: BTreeMap<i64, Lit> = BTreeMap::new();
        for (a, &has_a) in left.iter() {
            for (b, &has_b) in right.iter() {
                let has_sum = *sum.entry(a + b).or_insert_with(|| self.fresh());
                self.add([!has_a, !has_b, has_sum])?;
            }
        }
        for (one, other) in [(&left, &right), (&right, &left)] {
            for (a, &has_a) in one.iter() {
                self.add(other.keys().map(|b| sum[&(a + b)]).chain([!has_a]))?;
                for (total, &has_sum) in &sum {
                    self.add(
                        [!has_sum, !has_a].into_iter().chain(other.get(&(total - a)).copied()),
                    )?;
                }
            }
        }
        Ok(sum)
    }

    fn exactly_one(&mut self, literals: &[Lit]) -> Result<(), TooHard> {
        for (at, &first) in literals.iter().enumerate() {
            literals[..at].iter().try_for_each(|&second| self.add([!first, !second]))?;
        }
        self.add(literals.iter().copied())
    }

    fn fresh(&mut self) -> Lit {
        Lit::new(self.solver.new_var_default(), true)
    }

    fn add(&mut self, clause: impl IntoIterator<Item = Lit>) -> Result<(), TooHard> {
        self.buffer.clear();
        self.buffer.extend(clause);
        self.literals += self.buffer.len();
        // The solver remembers a contradiction, and then finds no grid.
        self.solver.add_clause_reuse(&mut self.buffer);
        if self.literals > MAX_LITERALS { Err(TooHard::Rules) } else { Ok(()) }
    }
}
