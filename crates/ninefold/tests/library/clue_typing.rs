//! Clues and killers as people type them.

use std::io::Read;

use ninefold::{Clue, ClueKind, Format, Reader, Rules, read, read_variants};

use crate::clue_formats::clues;
use crate::format::PUZZLE;
use crate::variant_formats::{assuming, only, rows, shown};

pub(crate) const MAP: &str = "aabbcc\ndeebfc\ndgghff\niighjj\nkllmmj\nkknnoo\n";
pub(crate) const SUMS: &str = "8 14 8 4 5 12 11 7 9 7 13 5 5 10 5";
pub(crate) const GIVENS: &str = "2.....\n......\n......\n......\n......\n.....2\n";
pub(crate) const ENTRIES: &str = ".6....\n......\n...4..\n......\n......\n......\n";

pub(crate) fn samples() -> Vec<String> {
    let lines = "thermo r1c1-r1c4-r3c6\nx-sum 20 right r3\nlittle killer 9 r1c3 down-left\nquad 12 r1c1 r1c2\nanti-king\n";
    vec![
        format!("Daily\n{MAP}{SUMS}\n\n{GIVENS}"),
        format!("{MAP}a=8 b=14\nc=8"),
        format!("Title: Mix\nAuthor: Me\nRules: Add up.\n{MAP}{SUMS}\nEntries\n{ENTRIES}r1c3<>45, r2c2=+1"),
        format!("{}{lines}", rows(PUZZLE)),
    ]
}

#[test]
fn a_clue_may_be_typed_in_many_ways() {
    for (typed, clue) in [
        ("Killer cage: R1C1, R1C2 = 17", "cage 17 r1c1 r1c2"),
        ("- cage r1c1 + r1c2 (sum 17) # corner", "cage 17 r1c1 r1c2"),
        ("thermometer r1c1 - r1c3-r3c1", "thermo r1c1 r1c2 r1c3 r2c2 r3c1"),
        ("Dutch whisper line r1c1 r2c2", "whisper 4 r1c1 r2c2"),
        ("black dot r1c1-r1c2", "ratio r1c1 r1c2"),
        ("kropki white r3c7 r3c8", "difference r3c7 r3c8"),
        ("Kropki black dot r3c7 r3c8", "ratio r3c7 r3c8"),
        ("V r1c1 r1c2", "xv 5 r1c1 r1c2"),
        ("quad 129 r1c1 r1c2 r2c1 r2c2", "quadruple 1 2 9 r1c1 r1c2 r2c1 r2c2"),
        ("little killer 9 r1c3 down-left", "little-killer 9 r1c3 r2c2 r3c1"),
        ("Anti Knight", "anti-knight"),
    ] {
        assert_eq!(typed.parse::<Clue>().unwrap().to_string(), clue);
    }
    for (typed, name) in [
        ("sandwich 0 r3", "sandwich r3c1-r3c6"),
        ("x-sum 9 c2 bottom", "x-sum r6c2-r1c2"),
        ("skyscraper 2 right r1", "skyscraper r1c6-r1c1"),
    ] {
        assert_eq!(only(&format!("{GIVENS}{typed}")).unwrap().board().rules().clues()[0].title(), name);
    }
}

#[test]
fn clues_stand_above_or_below_their_grid() {
    let (cage, thermo) = ("cage 8 r1c1 r1c2\n", "thermo r2c1-r2c3\n");
    let expected = [format!("cage_1112.8-thermo_212223~{PUZZLE}")];
    for grid in
        [rows(PUZZLE), format!("{PUZZLE}\n"), only(PUZZLE).unwrap().board().to_text(Format::Grid) + "\n"]
    {
        for text in [
            format!("{grid}{cage}{thermo}"),
            format!("{cage}{thermo}{grid}"),
            format!("{cage}\n{grid}\n{thermo}"),
            format!("Killer Sudoku 3\n{grid}\n\nCages:\n{cage}\n# the lines\n{thermo}"),
            format!("{cage}\nThermos\n{thermo}\nGivens:\n{grid}").replace('\n', "\r\n"),
        ] {
            assert_eq!(shown(read_variants(&text)), expected, "{text}");
            assert!(read(&text).any(|item| item.is_err()), "{text}");
        }
        let field = format!(r#"{{"puzzle": {:?}}}"#, format!("{grid}{cage}{thermo}"));
        assert_eq!(shown(read_variants(&field)), expected, "{field}");
    }
}

#[test]
fn each_grid_of_a_file_has_its_own_clues() {
    let (grid, odd, even) = (rows(PUZZLE), "odd r1c1\n", "even r1c1\n");
    for (text, expected) in [
        (format!("{grid}{odd}{grid}{even}"), ["odd r1c1", "even r1c1"]),
        (format!("{odd}{grid}{even}{grid}"), ["odd r1c1", "even r1c1"]),
        (format!("{grid}\n{odd}\n{grid}\n{even}"), ["odd r1c1", "even r1c1"]),
        (format!("{odd}\n{grid}\n{even}\n{grid}"), ["odd r1c1", "even r1c1"]),
        (format!("{grid}\n{even}{grid}"), ["", "even r1c1"]),
        (format!("{grid}{odd}\n{grid}"), ["odd r1c1", ""]),
        (format!("First one\n{odd}\nSecond one\n{even}"), ["odd r1c1", "even r1c1"]),
        (format!("anti-king\n{PUZZLE}\n{PUZZLE}"), ["anti-king", "anti-king"]),
    ] {
        let found = Vec::from_iter(read_variants(&text).map(|item| clues(&item.unwrap().board()).concat()));
        assert_eq!(found, expected, "{text}");
    }
}

#[test]
fn clues_that_come_after_the_answer_are_an_error() {
    let grid = rows(PUZZLE);
    let items = shown(Reader::new(grid.as_bytes().chain(&b"odd r1c1\n"[..])).variants());
    assert!(items[0] == PUZZLE && items[1].starts_with("line 10: these clues come too late"), "{items:?}");
}

#[test]
fn a_slip_in_a_clue_is_named_with_its_line() {
    for (line, message) in [
        ("cgae 8 r1c1 r1c2", "'cgae' is not a kind of clue; did you mean 'cage'?"),
        ("knightmare r1c1 r2c3", "'knightmare' is not a kind of clue"),
        ("cage 8 r1c1 rlc2", "cage: 'rlc2' is not a number, or a cell such as r1c2"),
        ("cage 8 r1c1 r1c10", "cage r1c1 has r1c10, which is off the board"),
        ("thermo r1c1-r2c3", "thermo: 'r1c1-r2c3' is not along a row, a column or a diagonal"),
        ("sandwich 8 top r3", "sandwich: place it as in"),
        ("sandwich r3", "has 0 numbers, but needs 1"),
    ] {
        for (text, number) in [
            (format!("{}odd r1c1\n{line}\nodd r2c2", rows(PUZZLE)), 11),
            (format!("{line}\nodd r2c2\n{PUZZLE}"), 1),
        ] {
            let error = only(&text).unwrap_err();
            assert!(error.cause().contains(message) && error.line() == Some(number), "{error}");
        }
    }
}

#[test]
fn words_about_cells_are_no_clues() {
    for remark in
        ["Naked pair r1c1 r1c2", "add r1c1 5", "Thermo 3", "Wednesday", "Between you and me, r1c1 is the key"]
    {
        assert_eq!(shown(read_variants(&format!("{remark}\n{}", rows(PUZZLE)))), [PUZZLE], "{remark}");
    }
}

#[test]
fn a_killer_is_a_map_and_its_sums() {
    let board = only(&format!("{MAP}{SUMS}")).unwrap().board();
    assert_eq!((board.rules().to_string(), board.rules().clues().len()), ("6x6 killer".into(), 15));
    assert_eq!(board.rules().clues()[1].to_string(), "cage 14 r1c3 r1c4 r2c4");
    let named = |between: &str| {
        Vec::from_iter(('a'..).zip(SUMS.split(' ')).map(|(label, sum)| format!("{label}{between}{sum}")))
    };
    let spaced = |gap: &str| {
        MAP.lines()
            .map(|row| Vec::from_iter(row.chars().map(String::from)).join(gap) + "\n")
            .collect::<String>()
    };
    let in_boxes: String =
        MAP.lines().map(|row| format!("| {} | {} |\n+-----+-----+\n", &row[..3], &row[3..])).collect();
    let reused = "aabbaa\nbccbca\nbaadcc\nccadaa\nbddcca\nbbaabb\n";
    let in_place = "8 . 14 . 8 .\n4 5 . . 12 .\n. 11 . 7 . .\n9 . . . 7 .\n13 5 . 5 . .\n. . 10 . 5 .";
    for text in [
        format!("Killer\n{MAP}\nSums: {}", SUMS.replace(' ', ", ")),
        format!("Killer Sudoku 7\nCages:\n{}\nsums\n{}", spaced(" "), SUMS.replace(' ', "\n")),
        format!("Sunday\n{}\n{}", MAP.to_uppercase(), named("=").join(" ")),
        format!("{in_boxes}{}", named(": ").join("\n")),
        format!("{},,,,,\n{}", spaced(","), named(",").join(",,,,\n")),
        format!("{reused}{SUMS}"),
        format!(
            "Cages:\n{}{}",
            MAP.lines()
                .map(|row| row.bytes().map(|label| format!("{:3}", label - b'a' + 1)).collect::<String>()
                    + "\n")
                .collect::<String>(),
            SUMS.replace(" 7 9", ".0\n\n7 9")
        ),
        format!("{reused}a=8,8,11,7,10 b=14 4 13 5\nc 5 12 9 5 d7 d5"),
        format!("{MAP}\n{in_place}"),
        Vec::from_iter(board.rules().clues().iter().map(Clue::to_string)).join("\n"),
    ] {
        assert_eq!(shown(read_variants(&text)), [board.to_text(Format::Line)], "{text}");
    }
    let expected = [board.to_text(Format::Line).replace(&".".repeat(36), &GIVENS.replace('\n', ""))];
    let spaced = GIVENS.replace('.', "0 ").replace('2', "2 ");
    for text in [
        format!("{GIVENS}\n{MAP}{SUMS}"),
        format!("{GIVENS}{MAP}{SUMS}"),
        format!("{MAP}{SUMS}\n{spaced}"),
        format!("{MAP}{SUMS}\n\nGivens\n{GIVENS}"),
    ] {
        assert_eq!(shown(read_variants(&text)), expected, "{text}");
    }
    assert!(assuming("x", &format!("{MAP}{SUMS}"))[0].starts_with("6x6-x-cage_"));
}

#[test]
fn a_title_may_add_the_diagonals_to_a_killer() {
    for (title, rules) in
        [("Killer X", "6x6 x killer"), ("Killer Sudoku X 12", "6x6 x killer"), ("Killer", "6x6 killer")]
    {
        assert_eq!(only(&format!("{title}\n{MAP}{SUMS}")).unwrap().board().rules().to_string(), rules);
    }
}

#[test]
fn short_clues_under_one_another_are_no_map() {
    let lines = String::from_iter((1..=9).map(|row| format!("odd r{row}c1\n")));
    assert_eq!(only(&format!("{PUZZLE}\n{lines}")).unwrap().board().rules().clues().len(), 9);
}

#[test]
fn several_killers_keep_their_titles() {
    for (first, second) in [("Monday", "Tuesday"), ("# Day 1", "# Day 2")] {
        let text = format!("{first}\n{MAP}{SUMS}\n\n{second}\n{MAP}{SUMS}\n\n{MAP}{SUMS}");
        let titles = Vec::from_iter(
            read_variants(&text).map(|item| item.unwrap().label().unwrap_or_default().to_owned()),
        );
        assert_eq!(titles, [first, second, ""].map(|title| title.trim_start_matches("# ")));
    }
}

#[test]
fn a_slip_in_a_killer_is_named_with_its_place() {
    for (text, message) in [
        (MAP.into(), "line 1: a map of cages, but no sums under it"),
        (
            format!("{}{SUMS}", MAP.replace("iighjj", "iighj")),
            "line 4: row 4 of the cages has 5 letters, 6 needed",
        ),
        (format!("{}{SUMS}", MAP.replace("iighjj\n", "")), "line 1: the map of cages has 5 rows, 6 needed"),
        (
            format!("{MAP}{}", &SUMS[2..]),
            "line 7: the map has 15 cages, but there are 14 sums; the first that cannot be right is 14 for cage a at r1c1",
        ),
        (format!("{MAP}{SUMS}\n9"), "line 8: the map has 15 cages, but there are 16 sums"),
        (format!("{MAP}a=8 c=8"), "line 7: cage b at r1c3 has no sum"),
        (format!("{MAP}a=8\na=9"), "line 8: cage a at r1c1 has a second sum"),
        (format!("{MAP}{}", SUMS.replace("10", "1O")), "line 7: sum 14 on this line is not a number"),
        (format!("{MAP}z=8"), "line 7: the map has no cage 'z'"),
        (format!("{PUZZLE}\n{MAP}{SUMS}"), "line 2: the map of cages is 6x6, but the grid 9x9"),
    ] {
        let error = only(&text).unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
}

#[test]
fn the_manual_has_an_example_of_every_kind() {
    let page = std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/clues.md")).unwrap();
    let table = page.split("## ").find(|section| section.starts_with("The kinds")).unwrap();
    let examples = table.lines().filter_map(|row| row.strip_prefix("| ")?.split(" | ").next());
    let clues = examples
        .flat_map(|cell| cell.split('`').skip(1).step_by(2))
        .map(|example| example.parse::<Clue>().unwrap());
    let rules = Rules::builder(9).clues(clues).build().unwrap();
    assert!(ClueKind::all().all(|kind| rules.clues().iter().any(|clue| clue.kind() == kind)));
}

#[test]
fn no_line_among_clues_is_dropped() {
    let among = |line: &str| format!("{}thermo r1c1-r1c4\n{line}\narrow r2c1-r2c3\n", rows(PUZZLE));
    for (line, name) in [
        ("sandwich row 1 10", "thermo arrow sandwich"),
        ("2. whisper r5c1->r5c3", "thermo arrow whisper"),
        ("diagonal", "x thermo arrow"),
        ("disjoint groups", "disjoint thermo arrow"),
        ("anti-knight, anti-king", "anti-knight anti-king thermo arrow"),
        ("Kropki dots", "thermo arrow"),
        ("Outside clues:", "thermo arrow"),
    ] {
        assert_eq!(only(&among(line)).expect(line).board().rules().to_string(), name, "{line}");
    }
    for (line, cause) in [
        ("r1c1 < r1c2", "starts with its kind"),
        ("9 r1c3 r1c4", "starts with its kind"),
        ("r5c5=3", "may be your own entry or a given"),
        ("anti-bishop", "not a kind of clue"),
        ("negative kropki", "not a kind of clue"),
        ("kropki r1c1 r1c2", "did you mean 'white dot' or 'black dot'"),
        ("diference r1c1 r1c2", "did you mean 'difference'"),
        ("kropki thermo r1c1 r1c2", "not a kind of clue, such as"),
        ("next puzzle", "a title needs a blank line"),
    ] {
        let error = only(&among(line)).expect_err(line);
        assert!(error.line() == Some(11) && error.to_string().contains(cause), "{line}: {error}");
    }
}

#[test]
fn a_grid_with_clues_in_a_strange_form_is_never_answered_as_classic() {
    let under = [
        "1. thermo r1c1-r1c4",
        "cage 17 A1 A2",
        "thermo (1,1) (1,2)",
        "sandwich 10 left",
        "anti-knight, anti-king",
    ];
    let mut texts = under.map(|line| format!("{}\n{line}\n", rows(PUZZLE))).to_vec();
    texts.extend([
        format!("{GIVENS}\naabbaa\nccddcc\naabbaa\nccddcc\naabbaa\nccddcc\n"),
        format!(r#"{{"puzzle":"{PUZZLE}","clues":["thermo r1c1-r1c4"]}}"#),
        format!("id,puzzle,clues\n1,{PUZZLE},thermo r1c1-r1c4\n"),
        format!("{PUZZLE} cage 17 r1c1 r1c2\n"),
    ]);
    for text in texts {
        assert!(!only(&text).is_ok_and(|puzzle| puzzle.board().rules().clues().is_empty()), "{text}");
    }
}

#[test]
fn clues_keep_to_their_own_puzzle_in_a_list() {
    let names = |text: String| {
        Vec::from_iter(read_variants(&text).map(|puzzle| puzzle.unwrap().board().rules().to_string()))
    };
    assert_eq!(names(format!("# one\n{PUZZLE}\n# two\nthermo r1c1-r1c4\n{PUZZLE}\n")), ["classic", "thermo"]);
    assert_eq!(names(format!("# one\n{PUZZLE}\n\n# two\n{MAP}{SUMS}\n")), ["classic", "6x6 killer"]);
    for whole in [PUZZLE.to_owned(), format!(r#"{{"puzzle":"{PUZZLE}"}}"#)] {
        assert_eq!(
            names(format!("{whole}\n\n{MAP}{SUMS}\n\n{whole}\n")),
            ["classic", "6x6 killer", "classic"]
        );
    }
    for size in ["6x6", "Size: 6x6", "size 6"] {
        assert_eq!(names(format!("{size}\nthermo r1c1-r1c4\n")), ["6x6 thermo"], "{size}");
    }
}

#[test]
fn likely_slips_of_typing_get_a_warning() {
    let warnings = |text: &str| only(text).unwrap().warnings().concat();
    assert!(warnings("thermo r1c1 r1c4").contains("r1c1 and r1c4 do not touch"));
    assert!(warnings(&format!("Diagonal Killer\n{MAP}{SUMS}")).contains("no diagonals were read"));
    assert_eq!(warnings(&format!("Killer X\n{MAP}{SUMS}\nthermo r1c1-r1c4")), "");
}

#[test]
fn a_size_of_two_figures_is_no_row_of_cells() {
    let grid = format!("123456789ABCDEFG\n{}", format!("{}\n", ".".repeat(16)).repeat(15));
    for title in ["16x16", "variant: 16x16", "Size: 16x16"] {
        assert_eq!(only(&format!("{title}\n{grid}")).expect(title).board().rules().to_string(), "16x16");
        assert_eq!(
            only(&format!("{title}\nodd r1c1\n")).expect(title).board().rules().to_string(),
            "16x16 odd-even"
        );
    }
}
