//! What the words of a key, a label or a title say: which grid is which, and which rules hold.

/// What a grid is called.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Name {
    #[default]
    None,
    /// A key or a label that does not tell the grid's role, such as `board`.
    Other,
    Puzzle,
    Solution,
    /// Work that is not meant as the solution, such as a player's entries, notes or a mask.
    Work,
}

// Each list is in the singular, and a word also matches with `s` or `es` after it.
const PUZZLE: &str = "puzzle quiz quizz unsolved given clue problem question initial original \
                      mission challenge";
const SOLUTION: &str = "solution solved answer sol soln";
const WORK: &str = "state pencil pencilmark mark colour color candidate note move mask template \
                    entry entrie attempt progress current user player guess work context";
/// Words that may go with the others. Any further word, as in `solution_hash`, voids the name.
const FILLER: &str = "the a my your our here is to of for so far final full complete correct key \
                      sudoku grid board cell value row matrix input public private secret string \
                      let const var int";
const RULES: &str = "cage killer killercage region extraregion jigsaw irregular diagonal knight \
                     antiknight antiking thermo thermometer arrow kropki sandwich windoku hyper \
                     renban whisper palindrome consecutive nonconsecutive disjoint disjointgroup \
                     inequality inequalitie samurai xv";
/// Keys whose value says what sort of puzzle it is.
const KINDS: &str = "variant constraint type kind mode rule ruleset";
/// Values that switch a rule off.
const UNSET: &str = "false no none null nil off classic standard normal regular default vanilla";

impl Name {
    /// The name that a title gives: [`Name::None`] unless it tells a role.
    pub fn of_title(title: &str) -> Name {
        let has = |list: &'static str| words(title).any(|word| find(word, list).is_some());
        let lists = [SOLUTION, PUZZLE, WORK, FILLER];
        if !words(title).all(|word| lists.iter().any(|list| find(word, list).is_some())) {
            return Name::None;
        }
        let roles = [(SOLUTION, Name::Solution), (PUZZLE, Name::Puzzle), (WORK, Name::Work)];
        roles.into_iter().find(|&(list, _)| has(list)).map_or(Name::None, |(_, name)| name)
    }

    pub fn of_key(key: &str) -> Name {
        Some(Name::of_title(key)).filter(|name| name.tells_role()).unwrap_or(Name::Other)
    }

    /// The name in the text before a grid, which is a key if it ends as one does.
    pub fn of_label(label: &str) -> Name {
        match label.trim_end_matches([' ', '"', '\'']).strip_suffix([':', '=']) {
            Some(key) => Name::of_key(key.rsplit([',', '{']).next().unwrap_or(key)),
            None => Name::of_title(label),
        }
    }

    pub fn tells_role(self) -> bool {
        !matches!(self, Name::None | Name::Other)
    }

    pub fn is_work(self) -> bool {
        matches!(self, Name::Solution | Name::Work)
    }
}

/// The rule that a member states, as `"cages": [...]` and `"variant": "diagonal"` do.
pub(super) fn rule_in_member(key: &str, value: &str) -> Option<&'static str> {
    let is_unset = words(value).all(|word| find(word, UNSET).or(find(word, "sudoku")).is_some())
        && !value.contains(|c: char| ('1'..='9').contains(&c));
    let in_key = |list: &'static str| words(key).find_map(|word| find(word, list));
    if is_unset || in_key("symmetry symmetric").is_some() {
        let has_no_boxes = key == "boxes" && value == "false";
        return has_no_boxes.then_some("no boxes");
    }
    // Every Sudoku has regions, and so has the world. Only a map of them is a rule.
    let is_rule = |&rule: &&str| {
        rule != "region" || !value.contains(char::is_alphabetic) || value.contains('[')
    };
    let mut in_value = words(value).filter_map(|word| find(word, RULES)).filter(|&r| r != "region");
    in_key(RULES)
        .filter(is_rule)
        .or_else(|| in_key(KINDS).and_then(|_| in_value.next()))
        .or_else(|| rule_in_phrase(value))
        .or_else(|| find(key, "variant constraint"))
}

/// The rule that a line of text states, as `Killer Sudoku`, `Cages:` and `Variant: diagonal` do.
pub(super) fn rule_in_text(text: &str) -> Option<&'static str> {
    let in_part = |part: &str| match part.split_once([':', '=']) {
        // A longer key is a sentence, which may well speak of a diagonal or an arrow.
        Some((key, _)) if words(key).count() > 2 => None,
        Some((key, value)) if value.trim().is_empty() => words(key).find_map(|w| find(w, RULES)),
        Some((key, value)) => rule_in_member(key.trim_matches([' ', '#', '"', '\'']), value),
        None => None,
    };
    // The heading under a variant's grid, as this crate describes it.
    if text.trim() == "Enforced:" {
        return Some("those of a variant");
    }
    let alone = words(text).next().filter(|_| words(text).count() == 1);
    (rule_in_phrase(text).or_else(|| find(alone?, RULES)))
        .or_else(|| in_part(text))
        .or_else(|| text.split([',', '{']).find_map(in_part))
}

/// A rule's name next to the word Sudoku.
fn rule_in_phrase(text: &str) -> Option<&'static str> {
    let is_sudoku = |word: &str| find(word, "sudoku").is_some();
    words(text).zip(words(text).skip(1)).find_map(|(first, second)| match (first, second) {
        // A small x is the one in `Sudoku 9x9`.
        ("X", other) | (other, "X") if is_sudoku(other) && !text.contains("9X9") => {
            Some("diagonal")
        }
        _ if is_sudoku(second) => find(first, RULES),
        _ => find(second, RULES).filter(|&rule| is_sudoku(first) && rule != "region"),
    })
}

/// The list's own spelling of `word`, so that a message never has to repeat the file.
fn find(word: &str, list: &'static str) -> Option<&'static str> {
    list.split_ascii_whitespace().find(|known| {
        word.split_at_checked(known.len()).is_some_and(|(stem, ending)| {
            stem.eq_ignore_ascii_case(known) && ["", "s", "S", "es", "ES"].contains(&ending)
        })
    })
}

/// Splits `solved_grid` and `solvedGrid` alike.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    let same_word = |a: &u8, b: &u8| !(a.is_ascii_lowercase() && b.is_ascii_uppercase());
    text.split(|c: char| !c.is_ascii_alphabetic())
        .flat_map(move |run| run.as_bytes().chunk_by(same_word))
        .filter_map(|word| str::from_utf8(word).ok())
}
