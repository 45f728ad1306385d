//! The digits and credits that people type beside clues.

use ninefold::{Format, Reader, read, read_variants};

use crate::clue_typing::{ENTRIES, GIVENS, MAP, SUMS};
use crate::format::PUZZLE;
use crate::variant_formats::{only, rows, shown};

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
