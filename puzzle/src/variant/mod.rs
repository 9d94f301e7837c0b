//! Variant Sudoku: a grid with regions and typed rules.
