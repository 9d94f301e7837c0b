use serde_json::{Value, json};
use zk_sudoku_puzzle::Solution;
use zk_sudoku_puzzle::variant::{Variant, VariantError};

pub const KILLER: &str = include_str!("../../../fixtures/variants/killer.txt");
pub const JIGSAW: &str = include_str!("../../../fixtures/variants/jigsaw.json");
pub const THIRDS: &str = include_str!("../../../fixtures/variants/thirds.json");
pub const EVERY_RULE: &str = include_str!("../../../fixtures/variants/every-rule.json");

pub fn fixtures() -> [(Variant, Solution); 3] {
    [
        (KILLER, include_str!("../../../fixtures/variants/killer.solution")),
        (JIGSAW, include_str!("../../../fixtures/variants/jigsaw.solution")),
        (EVERY_RULE, include_str!("../../../fixtures/variants/every-rule.solution")),
    ]
    .map(|(text, solution)| (text.parse().unwrap(), solution.trim().parse().unwrap()))
}

/// An empty grid with these other members.
pub fn board(side: usize, members: Value) -> Value {
    with(json!({"size": side, "grid": vec![vec![json!({}); side]; side]}), members)
}

pub fn with(mut board: Value, members: Value) -> Value {
    board.as_object_mut().unwrap().extend(members.as_object().unwrap().clone());
    board
}

pub fn read(board: &Value) -> Result<Variant, VariantError> {
    board.to_string().parse()
}

pub fn variant(side: usize, members: Value) -> Variant {
    read(&board(side, members)).unwrap()
}

pub fn link(json: &str) -> String {
    format!("https://www.f-puzzles.com/?load={}", lz_str::compress_to_base64(json))
}

/// The killer's JSON, as another implementation unpacks it.
pub fn killer_json() -> Value {
    let data = KILLER.trim().split_once("load=").unwrap().1;
    let json = String::from_utf16(&lz_str::decompress_from_base64(data).unwrap()).unwrap();
    serde_json::from_str(&json).unwrap()
}
