//! The circuit accepts what the native checker accepts, and nothing else.

use ark_bn254::Fr;
use rand::Rng;
use rand::seq::SliceRandom;
use zk_sudoku_circuit::{Puzzle, Size, Solution};

use crate::samples;
use crate::walk::Cheat;

/// Compares the two verdicts, and gives them.
fn verdict(cheat: &mut Cheat, puzzle: &Puzzle, cells: &[i32]) -> bool {
    let digits: Option<Vec<u8>> = cells.iter().map(|&cell| cell.try_into().ok()).collect();
    let solution = digits.and_then(|digits| Solution::new(digits).ok());
    let native = solution.is_some_and(|solution| puzzle.check(&solution).is_ok());
    let elements: Vec<Fr> = cells.iter().map(|&cell| cell.into()).collect();
    assert_eq!(cheat.broken(puzzle, &elements).is_empty(), native, "{cells:?}");
    native
}

fn numbers(solution: &Solution) -> Vec<i32> {
    solution.reveal().cells().iter().map(|&digit| digit.into()).collect()
}

#[test]
fn on_all_288_grids_of_size_4_and_their_one_cell_edits() {
    let size = Size::new(4).unwrap();
    let (mut cheat, empty) = (Cheat::new(size), Puzzle::empty(size));
    let givens: Puzzle = "1.4..3..........".parse().unwrap();
    let (mut accepted, mut accepted_with_givens) = (0, 0);
    for solution in zk_sudoku_puzzle::solutions(&empty) {
        let grid = numbers(&solution);
        accepted += usize::from(verdict(&mut cheat, &empty, &grid));
        accepted_with_givens += usize::from(verdict(&mut cheat, &givens, &grid));
        for index in 0..16 {
            for value in (-1..=5).filter(|&value| value != grid[index]) {
                let mut edited = grid.clone();
                edited[index] = value;
                assert!(!verdict(&mut cheat, &empty, &edited));
            }
        }
    }
    assert_eq!(accepted, 288);
    assert_eq!(accepted_with_givens, zk_sudoku_puzzle::solutions(&givens).count());
}

#[test]
fn on_seeded_edits_at_every_size() {
    let mut rng = samples::rng(2);
    for &size in Size::ALL {
        let (mut cheat, side) = (Cheat::new(size), size.side());
        let mut verdicts = [0, 0];
        for case in 0..48 {
            let solution = samples::solution(size, &mut rng);
            let puzzle = match case / 8 % 2 {
                0 => Puzzle::empty(size),
                _ => samples::puzzle(&solution, &mut rng),
            };
            let mut cells = numbers(&solution);
            let (row, column) = (rng.gen_range(0..side), rng.gen_range(0..side));
            let (cell, other) = (row * side + column, rng.gen_range(0..side));
            let (digit, stranger) =
                (cells[cell], *[0, -1, side as i32 + 1].choose(&mut rng).unwrap());
            let mut relabel =
                |map: &dyn Fn(i32) -> i32| cells.iter_mut().for_each(|x| *x = map(*x));
            match case % 8 {
                0 => {}
                1 => relabel(&|x| if x == digit { stranger } else { x }),
                2 => relabel(&|x| side as i32 + 1 - x),
                3 => relabel(&|x| if x <= 2 { -x } else { x }),
                4 => cells[cell] = stranger,
                5 => cells.swap(cell, row * side + other),
                6 => (0..side).for_each(|c| cells.swap(row * side + c, other * side + c)),
                _ => (0..side).for_each(|r| cells.swap(r * side + column, r * side + other)),
            }
            verdicts[usize::from(verdict(&mut cheat, &puzzle, &cells))] += 1;
        }
        assert!(verdicts[0] >= 24 && verdicts[1] >= 9, "{size}: {verdicts:?}");
    }
}
