//! Clues and killers as people type them.

use std::io::Read;

use ninefold::{Clue, ClueKind, Format, Reader, Rules, read, read_variants};

use crate::clue_formats::clues;
use crate::format::PUZZLE;
use crate::variant_formats::{assuming, only, rows, shown};

const MAP: &str = "aabbcc\ndeebfc\ndgghff\niighjj\nkllmmj\nkknnoo\n";
const SUMS: &str = "8 14 8 4 5 12 11 7 9 7 13 5 5 10 5";
const GIVENS: &str = "2.....\n......\n......\n......\n......\n.....2\n";
const ENTRIES: &str = ".6....\n......\n...4..\n......\n......\n......\n";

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

/// The cells of the one puzzle in `text`, with `+` before each entry.
fn played(text: &str) -> String {
    let token = only(text).expect(text).board().to_text(Format::LineWithEntries);
    token.split_once('~').expect(text).1.into()
}

#[test]
fn entries_under_a_killer_are_its_own() {
    let killer = format!("{MAP}{SUMS}\n");
    let written = |format| only(&killer).unwrap().board().to_text(format) + "\n";
    let expected = ENTRIES.replace('\n', "").replace('6', "+6").replace('4', "+4");
    for entries in [
        format!("My entries:\n{ENTRIES}"),
        format!("Entries\n\n{}", ENTRIES.replace('6', "+6")),
        format!("# my digits so far\n{}", ENTRIES.replace('.', "0 ").replace('6', "6 ").replace('4', "4 ")),
        format!("Entries\n{}", ENTRIES.trim_end()),
        format!("Entries\n{ENTRIES}Is this right?"),
        "Entries\nr1c2=6\n\nR3C4 = 4".into(),
        "Entries: r1c2=6, r3c4=4".into(),
        "r1c2=+6\nr3c4 +4 # sure".into(),
        "- entry 6 r1c2\n- entry r3c4: 4".into(),
    ] {
        for puzzle in
            [killer.clone(), written(Format::Grid), written(Format::Line), written(Format::SudokuPad)]
        {
            for gap in ["", "\n"] {
                assert_eq!(played(&format!("{puzzle}{gap}{entries}")), expected, "{puzzle}{entries}");
            }
        }
        let puzzle = only(&format!("Killer Sudoku X\n{killer}{entries}")).unwrap();
        assert_eq!(puzzle.label(), Some("Killer Sudoku X"));
        assert_eq!(puzzle.board().rules().to_string(), "6x6 x killer");
    }
}

#[test]
fn entries_and_givens_stand_in_any_order() {
    let (killer, entries) = (format!("{MAP}{SUMS}\n"), format!("Entries\n{ENTRIES}"));
    for text in [
        format!("{GIVENS}\n{killer}\n{entries}"),
        format!("{killer}\n{GIVENS}\n{entries}"),
        format!("{killer}Givens\n{GIVENS}{}", entries.replace(".6", "26")),
        format!("{killer}{entries}Givens:\n{GIVENS}"),
        format!("{killer}given 2 r1c1\ngiven 2 r6c6\n{entries}"),
        format!("Givens\nr1c1=2\nr6c6=2\n\n{killer}\nr1c2=+6 r3c4=+4"),
        format!("{GIVENS}r1c2=+6\nr3c4=+4\n{killer}"),
    ] {
        assert_eq!(played(&text), "2+6.............+4...................2", "{text}");
    }
    let nine = format!("odd r1c1\nEntries\n{}", rows(PUZZLE));
    for text in [nine.trim_end(), &format!("{nine}Is this right?")] {
        assert_eq!(played(text).replace('+', ""), PUZZLE, "{text}");
        assert_eq!(only(text).unwrap().board().given_count(), 0, "{text}");
    }
    let board = only(&format!("{killer}\nr1c3<>45")).unwrap().board();
    assert_eq!(board.struck(board.rules().cell(1, 3).unwrap()).len(), 2);

    let two =
        shown(read_variants(&format!("{killer}{entries}\n{killer}\nr6c1=+1\n\nMonday\n{}", rows(PUZZLE))));
    assert_eq!(Vec::from_iter(two.iter().map(|token| token.matches('+').count())), [2, 1, 0], "{two:?}");
}

#[test]
fn digits_beside_clues_are_never_guessed_at_or_dropped() {
    let killer = format!("{MAP}{SUMS}\n");
    for (text, message) in [
        (
            format!("{killer}\nr3c2=4"),
            "line 9: r3c2=4 may be your own entry or a given; put the line 'Entries'",
        ),
        (format!("{killer}r3c2=4"), "line 8: r3c2=4 may be"),
        (format!("r3c2=4\n\n{killer}"), "line 1: r3c2=4 may be"),
        (format!("{killer}Givens\n{GIVENS}\nr3c2=4"), "line 16: r3c2=4 may be"),
        (format!("{killer}\nr3c2 is 4"), "an entry is typed as 'r3c2=+4'"),
        (format!("{killer}\nr3c7=+4"), "line 9: r3c7 is off the board"),
        (format!("{killer}\nr3c2=+7"), "line 9: '7' for r3c2 is not a digit of this board"),
        (format!("{GIVENS}{killer}r1c1=+3"), "line 14: 3 is typed for r1c1, which already has the given 2"),
        (
            format!("{killer}Entries\n{}", rows(PUZZLE)),
            "line 9: this grid is 9x9, but the puzzle above it 6x6",
        ),
        (format!("{killer}\nHere is where I am:\nr3c2=+4"), "line 10: these digits are parted"),
        (format!("{killer}\n# stuck\nr3c2=4\n\nNext\n{killer}"), "line 10: these digits are parted"),
        (format!("{killer}\nI am stuck.\nEntries\n{ENTRIES}"), "line 11: these digits are parted"),
        (format!("Entries\n{ENTRIES}{killer}"), "line 2: this grid of entries stands over the clues"),
    ] {
        let items = shown(read_variants(&text));
        assert!(items.iter().any(|item| item.contains(message)), "{text}\n{items:?}");
    }
    assert_eq!(played(&format!("{killer}\nr3c2 is where I would start, if I were you.")), ".".repeat(36));
    assert_eq!(read_variants(&format!("{killer}\nCompetition entries\n{GIVENS}")).count(), 2);
}

#[test]
fn without_clues_digits_and_credits_are_read_as_by_a_classic_reader() {
    let grid = rows(PUZZLE);
    let filled = (0..).zip(PUZZLE.chars()).filter(|cell| cell.1 != '.');
    let list =
        String::from_iter(filled.map(|(at, digit)| format!("r{}c{}={digit}\n", at / 9 + 1, at % 9 + 1)));
    for text in [
        format!("{grid}\nr1c3=4\ngiven 5 r1c1\n"),
        format!("{grid}\nEntries\n{grid}"),
        format!("Title: One\n{grid}Author: Me\n\nRules: The usual.\n{grid}"),
        format!("Title: One\nAuthor: Me\n{PUZZLE}\n{PUZZLE}\n"),
        format!("Givens\n{list}\n{list}"),
    ] {
        assert_eq!(Vec::from_iter(read_variants(&text)), Vec::from_iter(read(&text)), "{text}");
    }
    assert_eq!(played(&format!("{list}odd r1c1")), PUZZLE);
    assert_eq!(shown(read_variants(&format!("{MAP}{SUMS}\n\nNext\n{list}")))[1..], [PUZZLE]);
}

#[test]
fn without_clues_a_list_of_entries_is_skipped_with_a_note() {
    let grid = rows(PUZZLE);
    let grid = grid.trim_end();
    let notes = |text: String| {
        let mut reader = Reader::new(text.as_bytes()).variants();
        assert!(reader.by_ref().all(|item| item.unwrap().grid().is_some()), "{text}");
        reader.take_notes()
    };
    for (text, line) in [
        (format!("{grid}\nEntries\nr1c1=7 r1c3=6\n"), 11),
        (format!("{grid}\n\nr1c1=+7\n\nTuesday\n{grid}\n"), 11),
        (format!("{grid}\nentry 7 r1c1\n\n{grid}\n"), 10),
        (format!("r1c1=+7\n\n{grid}\n"), 1),
    ] {
        let notes = notes(text);
        assert!(
            notes.len() == 1 && notes[0].starts_with(&format!("line {line}: skipped a list")),
            "{notes:?}"
        );
    }
    assert_eq!(notes(format!("{grid}\nr1c1=7\nr1c3<>8\n")), [""; 0]);
}

#[test]
fn typed_credits_reach_the_link() {
    let (title, author) = ("Title: Winter Mix\n", "Author: Zoë\n");
    let rules = "Rules: Digits rise along a thermo, and those\nby a white dot are consecutive.\n";
    let (grid, clues) = (rows(PUZZLE), "thermo r1c1-r1c4\nwhite dot r2c2 r2c3\n");
    for text in [
        format!("{title}{author}{rules}{clues}"),
        format!("{author}{title}\n{rules}\n{clues}\n{grid}"),
        format!("{title}{author}{rules}{grid}{clues}"),
        format!("{title}\n{grid}{author}\n{rules}\n{clues}"),
        format!("{title}{grid}{clues}\n{rules}{author}"),
        format!("Winter Mix\n{author}{rules}{clues}"),
        format!("{}{author}{rules}{clues}", title.replace("Title: ", "TITLE :")).replace('\n', ",,,\r\n"),
    ] {
        let puzzle = only(&text).expect(&text);
        assert_eq!(puzzle.board().rules().to_string(), "thermo kropki", "{text}");
        assert_eq!(puzzle.warnings(), [""; 0], "{text}");
        let linked = only(&puzzle.to_text(Format::SudokuPad)).unwrap();
        assert_eq!((linked.label(), linked.author()), (Some("Winter Mix"), Some("Zoë")), "{text}");
        assert!(
            linked.to_text(Format::FPuzzles).contains(r"and those\nby a white dot are consecutive."),
            "{text}"
        );
    }
    assert_eq!(only(&format!("{author}{clues}")).unwrap().label(), None);
    assert_eq!(only(&format!("Titles: Two\n{clues}")).unwrap().label(), Some("Titles: Two"));
}

#[test]
fn credits_keep_to_their_own_puzzle() {
    let credits = |text: &str| {
        let both =
            |puzzle: ninefold::Puzzle| [puzzle.label(), puzzle.author()].map(|it| it.unwrap_or("-")).concat();
        Vec::from_iter(read_variants(text).map(|item| both(item.expect(text))))
    };
    assert_eq!(credits("Title: A\nAuthor: x\nodd r1c1\nTitle: B\nodd r1c2"), ["Ax", "B-"]);
    assert_eq!(credits("Title: A\nodd r1c1\n\nAuthor: y\nTitle: B\nodd r1c2"), ["A-", "By"]);
    assert_eq!(credits("Author: x\nodd r1c1\n\nAuthor: y\nodd r1c2"), ["-x", "-y"]);
    assert_eq!(credits(&format!("{}Author: x\n\nNext one\nodd r1c2", rows(PUZZLE))), ["--", "Next one-"]);
}

#[test]
fn typed_rules_add_only_what_they_name_alone() {
    let killer = |credit: &str| only(&format!("{credit}\n{MAP}{SUMS}")).expect(credit);
    for (credit, rules) in [
        ("Title: Killer X", "6x6 x killer"),
        ("Killer Sudoku X\nAuthor: Me", "6x6 x killer"),
        ("Rules: killer, diagonals", "6x6 x killer"),
        ("Rules: Cages add up.\nvariant: x", "6x6 x killer"),
    ] {
        assert_eq!(killer(credit).board().rules().to_string(), rules, "{credit}");
    }
    let told = killer("Rules: Cells a knight's move apart differ.");
    assert_eq!(told.board().rules().to_string(), "6x6 killer");
    assert!(told.warnings().concat().contains("mention 'knight'"));
    assert!(only(&format!("Rules: Cells a knight's move apart differ.\n{}", rows(PUZZLE))).is_err());
}
