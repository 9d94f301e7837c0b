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

/// In the singular: a word also matches with `s` or `es` after it.
type Words = &'static [&'static str];

#[rustfmt::skip]
const PUZZLE: Words = &[
    "puzzle", "quiz", "quizz", "unsolved", "given", "clue", "problem", "question", "initial",
    "original", "mission", "challenge",
];
const SOLUTION: Words = &["solution", "solved", "answer", "sol", "soln"];
#[rustfmt::skip]
const WORK: Words = &[
    "state", "pencil", "pencilmark", "mark", "colour", "color", "candidate", "note", "move", "mask",
    "template", "entry", "entrie", "attempt", "progress", "current", "user", "player", "guess",
    "work", "context",
];
/// Words that may go with the others. Any further word, as in `solution_hash`, voids the name.
#[rustfmt::skip]
const FILLER: Words = &[
    "the", "a", "my", "your", "our", "here", "is", "to", "of", "for", "so", "far", "final", "full",
    "complete", "correct", "key", "sudoku", "grid", "board", "cell", "value", "row", "matrix",
    "input", "public", "private", "secret", "string", "let", "const", "var", "int",
];
#[rustfmt::skip]
const RULES: Words = &[
    "cage", "killer", "killercage", "extraregion", "jigsaw", "irregular", "diagonal",
    "knight", "antiknight", "antiking", "thermo", "thermometer", "arrow", "kropki", "sandwich",
    "windoku", "hyper", "renban", "whisper", "palindrome", "consecutive", "nonconsecutive",
    "disjoint", "disjointgroup", "inequality", "inequalitie", "samurai", "xv",
];
/// Everyday words, which name a rule only as the key of a list or a map of cells.
const MAPS: Words = &["region", "area", "boxes", "clique", "odd", "even", "parity"];
/// Keys whose value says what sort of puzzle it is.
const KINDS: Words = &["variant", "constraint", "type", "kind", "mode", "rule", "ruleset"];
/// Values that switch a rule off.
#[rustfmt::skip]
const UNSET: Words = &[
    "false", "no", "none", "null", "nil", "off", "classic", "standard", "normal", "regular",
    "default", "vanilla",
];

impl Name {
    /// The name that a title gives: [`Name::None`] unless it tells a role.
    pub fn of_title(title: &str) -> Name {
        let lists = [
            (SOLUTION, Name::Solution),
            (PUZZLE, Name::Puzzle),
            (WORK, Name::Work),
            (FILLER, Name::None),
        ];
        let place = |word: &str| lists.iter().position(|(list, _)| find(word, list).is_some());
        // The earliest list wins, and a word in none of them wins over all.
        words(title).map(place).min().flatten().map_or(Name::None, |place| lists[place].1)
    }

    pub fn of_key(key: &str) -> Name {
        Some(Name::of_title(key)).filter(|name| name.tells_role()).unwrap_or(Name::Other)
    }

    /// The name in the text before a grid, which is a key if it ends as one does.
    pub fn of_label(label: &str) -> Name {
        match label.trim_end_matches([' ', '"', '\'']).strip_suffix([':', '=']) {
            Some(key) => Name::of_key(key.rsplit([',', '{']).next().unwrap_or(key)),
            None => Name::of_title(label.rsplit('<').next().unwrap_or(label)),
        }
    }

    /// This name, or a farther one if this does not tell the role.
    pub fn or(self, farther: Name) -> Name {
        if self.tells_role() || farther == Name::None { self } else { farther }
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
    let in_key = |list: Words| words(key).find_map(|word| find(word, list));
    // The members of an object are asked in their turn.
    let is_nested = value.contains('{');
    let is_on = |word: &str| match is_nested {
        true => word == "true",
        false => find(word, UNSET).or(find(word, &["sudoku"])).is_none(),
    };
    let is_set = || value.contains(|c: char| ('1'..='9').contains(&c)) || words(value).any(is_on);
    let phrase = || rule_in_phrase(value).filter(|_| !is_nested);
    let is_map = value.contains('[') || value.len() >= 16 && !value.contains(char::is_lowercase);
    let rule = match (in_key(RULES).or_else(|| in_key(MAPS).filter(|_| is_map)), in_key(KINDS)) {
        (Some(rule), _) => Some(rule),
        (None, Some(_)) if value.trim_matches(['"', ' ']).eq_ignore_ascii_case("x") => {
            Some("diagonal")
        }
        (None, Some(_)) => {
            let mut rules = words(value).filter_map(|word| find(word, RULES));
            // A bare number of constraints is a circuit's.
            let is_count = key != "variant" && value.trim().parse::<u32>().is_ok();
            (rules.find(|_| !is_nested).or_else(phrase))
                .or_else(|| find(key, &["variant", "constraint"]).filter(|_| !is_count))
        }
        _ if key == "boxes" && value == "false" => return Some("no boxes"),
        _ => phrase(),
    };
    rule.filter(|_| is_set() && in_key(&["symmetry", "symmetric"]).is_none())
}

/// The rule that a line of text states, as `Killer Sudoku`, `Cages:` and `Variant: diagonal` do.
pub(super) fn rule_in_text(text: &str) -> Option<&'static str> {
    text.bytes().find(u8::is_ascii_alphabetic)?;
    // The heading under a variant's grid, as this crate describes it.
    if text.trim() == "Enforced:" {
        return Some("those of a variant");
    }
    let in_member = |part: &str| {
        // A longer key is a sentence.
        let (key, value) =
            part.split_once([':', '=']).filter(|(key, _)| words(key).count() <= 2)?;
        // The cells of `Cages:` are on the lines below.
        rule_in_member(
            key.trim_matches([' ', '#', '"', '\'']),
            if value.trim().is_empty() { "[1]" } else { value },
        )
    };
    // A wrong refusal costs less than a wrong puzzle, so any mention in a sentence counts. Not so
    // in a remark on a grid or under a key, as in `Symmetry: diagonal`.
    let is_remark =
        text.contains([':', '=', '#', '%']) || text.bytes().filter(u8::is_ascii_digit).count() > 9;
    let is_stated = !is_remark || words(text).nth(1).is_none() || text.contains(" must ");
    let stated = || {
        words(text)
            .find_map(|word| find(word, RULES))
            .filter(|_| is_stated && !text.contains("ymmetr"))
    };
    let in_members = || [text].into_iter().chain(text.split([',', '{'])).find_map(in_member);
    rule_in_phrase(text).or_else(stated).or_else(in_members)
}

/// A rule's name next to the word Sudoku.
fn rule_in_phrase(text: &str) -> Option<&'static str> {
    // Most texts are grids, and this is the quickest way past them.
    memchr::memchr2(b'u', b'U', text.as_bytes())?;
    let is_sudoku = |word: &str| find(word, &["sudoku"]).is_some();
    words(text).zip(words(text).skip(1)).find_map(|(first, second)| match (first, second) {
        // A small x is the one in `Sudoku 9x9`.
        ("X", other) | (other, "X") if is_sudoku(other) && !text.contains("9X9") => {
            Some("diagonal")
        }
        _ if is_sudoku(second) => find(first, RULES),
        _ => find(second, RULES).filter(|_| is_sudoku(first)),
    })
}

/// The list's own spelling of `word`, so that a message never has to repeat the file.
fn find(word: &str, list: Words) -> Option<&'static str> {
    let first = word.bytes().next()?.to_ascii_lowercase();
    list.iter().copied().filter(|known| known.as_bytes()[0] == first).find(|known| {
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
