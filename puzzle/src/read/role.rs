//! What a key, a label or a section's name says about the grid that it stands before.

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Role {
    Unnamed,
    /// Under a key that does not say which of the two it is.
    Member,
    Puzzle,
    Solution,
    /// A player's progress, which is neither.
    Aside,
}

const PUZZLE: &[&str] = &[
    "puzzle",
    "quiz",
    "quizze",
    "unsolved",
    "given",
    "clue",
    "problem",
    "question",
    "initial",
    "mission",
    "challenge",
];
const SOLUTION: &[&str] = &["solution", "solved", "answer", "sol", "soln"];
const ASIDE: &[&str] = &["state", "pencilmark", "colour", "color", "candidate", "note", "move"];
/// Words that may go with the others. Any further word, as in `solution_hash`, voids the name.
const FILLER: &[&str] = &[
    "the", "sudoku", "grid", "board", "cell", "value", "row", "matrix", "input", "public",
    "private", "secret", "string", "let", "const", "var", "int",
];

impl Role {
    pub fn of(name: &[u8]) -> Role {
        let mut role = Role::Unnamed;
        if is_among(name.trim_ascii(), ASIDE) {
            return Role::Aside;
        }
        for word in words(name) {
            if is_among(word, SOLUTION) {
                role = Role::Solution;
            } else if is_among(word, PUZZLE) {
                role = if role == Role::Solution { role } else { Role::Puzzle };
            } else if !is_among(word, FILLER) {
                return Role::Unnamed;
            }
        }
        role
    }

    pub fn is_named(self) -> bool {
        matches!(self, Role::Puzzle | Role::Solution)
    }
}

/// Whether a table's header has a column of solutions beside one of puzzles.
pub(super) fn heads_pairs(line: &[u8]) -> bool {
    let roles = || line.split(|byte| b",;\t|".contains(byte)).map(Role::of);
    roles().any(|role| role == Role::Solution) && roles().any(|role| role == Role::Puzzle)
}

fn is_among(word: &[u8], list: &[&str]) -> bool {
    let singular = word.strip_suffix(b"s").or_else(|| word.strip_suffix(b"S")).unwrap_or(word);
    list.iter().any(|known| known.as_bytes().eq_ignore_ascii_case(singular))
}

/// Splits `solved_grid` and `solvedGrid` alike.
fn words(name: &[u8]) -> impl Iterator<Item = &[u8]> {
    name.split(|byte| !byte.is_ascii_alphabetic())
        .flat_map(|run| run.chunk_by(|a, b| !(a.is_ascii_lowercase() && b.is_ascii_uppercase())))
}
