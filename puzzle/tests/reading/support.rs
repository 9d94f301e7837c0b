//! Grids to write, and ways to say what a file must read as.

use zk_sudoku_puzzle::{
    Entry, Opened, Puzzle, ReadError, ReadOptions, Reader, Size, Solution, open,
};

pub struct Random(pub u64);

impl Random {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 =
            self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % bound
    }
}

/// A puzzle with about half of its cells given, and its solution.
pub fn pair(side: usize, seed: u64) -> (Puzzle, Puzzle) {
    let (size, mut random) = (Size::new(side).unwrap(), Random(seed));
    let mut digits: Vec<u8> = (1..=side as u8).collect();
    for place in 1..side {
        digits.swap(place, random.below(place + 1));
    }
    let shift = |row: usize| row % size.box_rows() * size.box_columns() + row / size.box_rows();
    let filled: Vec<u8> =
        (0..side * side).map(|index| digits[(shift(index / side) + index) % side]).collect();
    let givens = filled.iter().map(|&digit| digit * random.below(2) as u8).collect();
    (Puzzle::new(givens).unwrap(), Puzzle::new(filled).unwrap())
}

pub fn puzzle(side: usize, seed: u64) -> Puzzle {
    pair(side, seed).0
}

/// The grid with these rows and columns, counting from 0, made blank.
pub fn blanked(grid: &Puzzle, rows: &[usize], columns: &[usize]) -> Puzzle {
    let keeps = |index| {
        let cell = grid.size().cell(index);
        !rows.contains(&cell.row) && !columns.contains(&cell.column)
    };
    let cells = grid.cells().iter().enumerate();
    Puzzle::new(cells.map(|(index, &digit)| digit * u8::from(keeps(index))).collect()).unwrap()
}

/// Each row in decimal.
pub fn rows(grid: &Puzzle, separator: &str, blank: &str) -> Vec<String> {
    let cell = |&digit: &u8| if digit == 0 { blank.into() } else { digit.to_string() };
    let row = |row: &[u8]| row.iter().map(cell).collect::<Vec<_>>().join(separator);
    grid.cells().chunks(grid.size().side()).map(row).collect()
}

pub fn table(grid: &Puzzle, separator: &str, blank: &str) -> String {
    rows(grid, separator, blank).join("\n") + "\n"
}

/// The table with each row rewritten, given its number from 0.
pub fn each_row(table: &str, rewrite: impl Fn(usize, &str) -> String) -> String {
    table.lines().enumerate().map(|(number, row)| rewrite(number, row) + "\n").collect()
}

pub fn nested(grid: &Puzzle) -> String {
    format!("[[{}]]", rows(grid, ", ", "0").join("],\n ["))
}

pub fn flat(grid: &Puzzle) -> String {
    format!("[{}]", rows(grid, ",", "0").join(","))
}

pub fn read_with(file: impl AsRef<[u8]>, options: ReadOptions) -> Vec<Result<Entry, ReadError>> {
    Reader::new(file.as_ref(), options).collect()
}

pub fn read(file: impl AsRef<[u8]>) -> Vec<Result<Entry, ReadError>> {
    read_with(file, ReadOptions::default())
}

/// Each item as its line, `puzzle+solution`, or its message.
pub fn outline(items: Vec<Result<Entry, ReadError>>) -> Vec<String> {
    let solved = |solution: Solution| format!("+{}", solution.reveal().to_line());
    let entry =
        |entry: Entry| entry.puzzle.to_line() + &entry.solution.map(solved).unwrap_or_default();
    items.into_iter().map(|item| item.map_or_else(|error| error.to_string(), entry)).collect()
}

/// Asserts that the file holds just these grids, with no solutions. Gives the unclear ones' places.
#[track_caller]
pub fn unclear_among(file: impl AsRef<[u8]>, grids: &[&Puzzle]) -> Vec<usize> {
    let expected: Vec<String> = grids.iter().map(|grid| grid.to_line()).collect();
    assert_eq!(outline(read(&file)), expected, "in\n{}", String::from_utf8_lossy(file.as_ref()));
    let opened = open(file.as_ref(), ReadOptions::default()).enumerate();
    opened.filter(|(_, item)| matches!(item, Ok(Opened::Unclear(_)))).map(|(at, _)| at).collect()
}

/// Asserts that the file holds just these grids, with no solutions, and each surely a puzzle.
#[track_caller]
pub fn reads_as(file: impl AsRef<[u8]>, grids: &[&Puzzle]) {
    let unclear = unclear_among(&file, grids);
    assert_eq!(unclear, [0; 0], "unclear in\n{}", String::from_utf8_lossy(file.as_ref()));
}

/// As [`reads_as`], for random grids. Only among 4x4 ones does one look like work on another.
#[track_caller]
pub fn collection_reads_as(file: impl AsRef<[u8]>, grids: &[&Puzzle]) {
    let unclear = unclear_among(&file, grids);
    assert!(
        unclear.iter().all(|&at| grids.len() > 1 && grids[at].size().side() == 4),
        "{unclear:?}"
    );
}

/// Asserts that each item of the [`outline`] holds its text.
#[track_caller]
pub fn yields(file: &str, expected: &[&str]) {
    let items = outline(read(file));
    let holds = |(item, text): (&String, &&str)| {
        item == text || item.starts_with("line ") && item.contains(text)
    };
    let matches = items.len() == expected.len() && items.iter().zip(expected).all(holds);
    assert!(matches, "expected {expected:#?}, found {items:#?} in\n{file}");
}
