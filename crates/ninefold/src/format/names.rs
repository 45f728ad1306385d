//! What the names of columns, keys and variables mean.

/// What a named value is for. Where several names have one role, the lowest rank wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Puzzle,
    Solution,
    Label,
    Entries,
    Struck,
    Error,
    /// Rules that are not the classic ones, unless the value says that they are.
    Variant,
}

const NAMES: [(Role, &[&str]); 7] = [
    (
        Role::Puzzle,
        &[
            "puzzle",
            "puzzles",
            "quiz",
            "quizzes",
            "question",
            "questions",
            "problem",
            "problems",
            "sudoku",
            "grid",
            "board",
        ],
    ),
    (Role::Solution, &["solution", "solutions", "answer", "answers", "solved"]),
    (
        Role::Label,
        &[
            "label",
            "id",
            "puzzle_id",
            "uid",
            "uuid",
            "title",
            "name",
            "comment",
            "source",
            "index",
            "Unnamed: 0",
        ],
    ),
    (Role::Entries, &["entries"]),
    (Role::Struck, &["struck"]),
    (Role::Error, &["error"]),
    (Role::Variant, &["cages", "regions", "variant"]),
];

/// The role and rank of `name`.
pub(super) fn role(name: &str) -> Option<(Role, usize)> {
    NAMES.iter().find_map(|&(role, names)| {
        names.iter().position(|known| known.eq_ignore_ascii_case(name.trim())).map(|rank| (role, rank))
    })
}

pub(super) fn has_role(name: &str, wanted: Role) -> bool {
    role(name).is_some_and(|(role, _)| role == wanted)
}

/// Whether a title such as `Solution 3:` or `solved_grid` announces a solution.
pub(super) fn speaks_of_solution(title: &str) -> bool {
    title.split(|c: char| !c.is_ascii_alphabetic()).any(|word| has_role(word, Role::Solution))
}

/// Whether the value under a name of [`Role::Variant`] leaves the rules as they are.
pub(super) fn is_classic(value: &str) -> bool {
    ["", "[]", "classic", "standard", "normal", "sudoku", "none", "null", "false"]
        .iter()
        .any(|word| word.eq_ignore_ascii_case(value.trim()))
}
