//! Rows, objects and elements: which value is the puzzle, and what the others say about it.

use ninefold::{Grid, ReadErrorKind, Reader};

use crate::format::{PUZZLE, only, rows, shown, solution};

fn nested(cells: &str) -> String {
    let digits: Vec<u32> = cells.chars().map(|cell| cell.to_digit(10).unwrap_or(0)).collect();
    format!("{:?}", digits.chunks(9).collect::<Vec<_>>())
}

/// The row, column and digit of each given, counted from `first`.
fn givens(first: usize) -> Vec<(usize, usize, char)> {
    let cells = PUZZLE.chars().enumerate().filter(|(_, cell)| *cell != '.');
    cells.map(|(index, digit)| (index / 9 + first, index % 9 + first, digit)).collect()
}

#[test]
fn a_full_grid_that_completes_another_is_its_solution_whatever_it_is_called() {
    let solution = solution();
    let names = [
        ["input", "output"],
        ["task", "grid"],
        ["start", "board"],
        ["x", "label"],
        ["Start Grid", "End Grid"],
        ["puzzle", "solvedBoard"],
    ];
    for (form, names) in [str::to_owned, nested].into_iter().flat_map(|form| names.map(|names| (form, names)))
    {
        let mut fields = [(names[0], form(PUZZLE)), (names[1], form(&solution))];
        for _ in 0..2 {
            fields.reverse();
            let [(a, one), (b, two)] = &fields;
            let [first, second] =
                [one, two].map(|text| if text.starts_with('[') { text.clone() } else { format!("{text:?}") });
            let row =
                format!("\"{one}\",\"{two}\"\n").replace(if one.starts_with('[') { "?" } else { "\"" }, "");
            for text in [
                format!("{a},{b}\n{row}{row}"),
                format!("{row}{row}"),
                format!("{{\"{a}\": {first}, \"{b}\": {second}}}\n").repeat(2),
                format!("[[{first}, {second}],\n [7, {first}, {second}]]"),
                format!("{{\"{a}\": [{first}, {first}],\n\"{b}\": [{second}, {second}]}}"),
            ] {
                let read: Vec<_> = ninefold::read(&text).map(|item| item.expect(&text)).collect();
                let read = read.iter().map(|puzzle| {
                    (puzzle.board().to_string(), puzzle.stated_solution().map(|board| board.to_string()))
                });
                assert_eq!(
                    read.collect::<Vec<_>>(),
                    vec![(PUZZLE.into(), Some(solution.clone())); 2],
                    "{text}"
                );
            }
        }
    }
}

#[test]
fn a_solution_with_a_slip_stays_with_its_puzzle_and_another_full_grid_does_not() {
    let solution = solution();
    let slipped = only(&format!(r#"{{"input": "{PUZZLE}", "output": "17{}"}}"#, &solution[2..])).unwrap();
    assert!(slipped.stated_solution().unwrap().to_string().starts_with("176"));
    let other = Grid::EMPTY.first_solution().unwrap().to_string();
    assert_eq!(shown(ninefold::read(&format!(r#"{{"a": "{PUZZLE}", "b": "{other}"}}"#))), [PUZZLE, &other]);
}

#[test]
fn progress_a_mask_or_a_titled_answer_is_no_second_puzzle() {
    let (solution, played) = (solution(), PUZZLE.replacen('.', "7", 1));
    let mask = PUZZLE.replace(|cell: char| cell != '.', "1");
    for text in [
        format!(r#"{{"initial": "{PUZZLE}", "currentBoard": "{played}", "fixed": {}}}"#, nested(&mask)),
        format!(r#"{{"messages": [{{"content": "Solve: {PUZZLE}"}}, {{"content": "{solution}"}}]}}"#),
        format!("- input: '{PUZZLE}'\n  output: '{solution}'"),
        format!("task = {}\ngrid = {}", nested(PUZZLE), nested(&solution)),
    ] {
        assert_eq!(shown(ninefold::read(&text)), [PUZZLE], "{text}");
    }
}

#[test]
fn whatever_says_that_it_is_a_variant_is_refused_by_name() {
    let (zeros, grid) = (PUZZLE.replace('.', "0"), rows(".", " ").join("\n"));
    let json = |more: &str| format!(r#"{{"puzzle": "{PUZZLE}", {more}}}"#);
    let fpuzzles = |cell: &str, more: &str| {
        let row = format!("[{cell}{}]", ",{}".repeat(8));
        format!(r#"{{"size":9,"grid":[{}]{more}}}"#, [row.as_str(); 9].join(","))
    };
    for (text, name) in [
        (json(r#""killerCages": [{"sum": 3}]"#), "killerCages"),
        (json(r#""thermos": [[[0, 0], [0, 1]]]"#), "thermos"),
        (json(r#""anti_knight": true"#), "anti_knight"),
        (json(r#""isDiagonal": 1"#), "isDiagonal"),
        (json(r#""type": "Jigsaw Sudoku""#), "Jigsaw"),
        (json(r#""gameType": "X""#), "gameType"),
        (json(r#""meta": {"variant": "windoku"}"#), "windoku"),
        (json(r#""groups": [{"sum": 3, "cells": [0, 1]}]"#), "sum"),
        (json(r#""constraints": [{"type": 301}]"#), "constraints"),
        (json(r#""rules": "Digits along an arrow sum to its circle.""#), "arrow"),
        (json(r#""description": "Killer Sudoku: no givens needed""#), "Killer"),
        (json(r#""title": "Killer Sudoku 12""#), "Killer"),
        (r#"{"cages": [{"sum": 3, "cells": [0, 1]}]}"#.into(), "cages"),
        (fpuzzles(r#"{"value":1,"given":true}"#, r#","odd":[{"cell":"R1C2"}]"#), "odd"),
        (fpuzzles(r#"{"value":1,"given":true}"#, r#","diagonal+":true"#), "diagonal"),
        (fpuzzles(r#"{"region":4}"#, ""), "region"),
        (format!("id,puzzle,type\n1,{PUZZLE},killer\n"), "killer"),
        (format!("name,puzzle\nSudoku X 4,{PUZZLE}\n"), "Sudoku X"),
        (format!("start,kropki_dots\n{PUZZLE},r1c1-r1c2\n"), "kropki_dots"),
        (format!("https://www.sudokuwiki.org/windoku.htm?bd={zeros}"), "windoku"),
        (format!("https://www.sudokuwiki.org/KillerSudoku.aspx?bd={zeros},0400"), "killer"),
        (format!("https://example.org/play?variant=hyper&p={zeros}"), "hyper"),
        (format!("https://www.sudokuwiki.org/sudoku.htm?bd=X9B{zeros}{zeros}"), "Sudoku X"),
        (format!("https://www.f-puzzles.com/?load={}", "N4Ig".repeat(20)), "f-puzzles"),
        (format!("Diagonal Sudoku no. 7\n\n{grid}\n"), "Diagonal"),
        (format!("# X-Sudoku\n{PUZZLE}\n"), "X-Sudoku"),
        (format!("{PUZZLE} jigsaw 3"), "jigsaw"),
        (format!("{grid}\nvariant: thermo\n"), "thermo"),
        #[cfg(feature = "xml")]
        (format!(r#"<?xml version="1.0"?><game type="killer" data="{zeros}"/>"#), "killer"),
    ] {
        let error = only(&text).expect_err(&text);
        assert!(error.kind() == ReadErrorKind::Variant && error.cause().contains(name), "{text}: {error}");
    }
    let list = format!("Killer Sudokus\n\n{PUZZLE}\n{PUZZLE}\n\nClassic ones\n{PUZZLE}\n");
    assert_eq!(ninefold::read(&list).map(|item| item.is_ok()).collect::<Vec<_>>(), [false, false, true]);
}

#[test]
fn a_word_that_only_sounds_like_a_variant_is_none() {
    let json = |more: &str| format!(r#"{{"puzzle": "{PUZZLE}", {more}}}"#);
    for text in [
        json(r#""difficulty": "killer", "symmetry": "diagonal", "diagonal_symmetry": true, "region": "EU""#),
        json(r#""killerCages": [], "antiKnight": false, "visual_elements": "[]", "type": "x-wing""#),
        json(r#""rules": "Normal sudoku rules apply.", "constraints": ["row", "column", "box"]"#),
        json(r#""category": "Killer", "rules": "No diagonal rule. Use the arrow keys.", "thermos": 0.0"#),
        json(
            r#""source": "Jigsaw Puzzle Weekly", "notes": "Not a killer sudoku", "description": "Sudoku x 100""#,
        ),
        json(r#""counts": {"skyscraper": 2}"#),
        json(r#""button": {"variant": "primary"}, "title": "Sudoku X-Wing drill""#),
        format!("{PUZZLE} a real killer"),
        format!("I mostly do killer sudoku these days, but this classic beat me:\n{PUZZLE}"),
        format!("https://killersudoku.example/classic?p={PUZZLE}"),
    ] {
        assert_eq!(shown(ninefold::read(&text)), [PUZZLE], "{text}");
    }
}

#[test]
fn cells_may_be_listed_with_their_places() {
    let listed = |first, between: &str, form: fn(&(usize, usize, char)) -> String| {
        givens(first).iter().map(form).collect::<Vec<_>>().join(between)
    };
    for first in [0, 1] {
        for text in [
            listed(first, "\n", |(r, c, d)| format!("{r} {c} {d}")),
            listed(first, "\r\n", |(r, c, d)| format!("{r};{c};{d}")),
            listed(first, "\n", |(r, c, d)| format!("r{r}c{c}={d}")),
            "value,col,row\n".to_owned() + &listed(first, "\n", |(r, c, d)| format!("{d},{c},{r}")),
            format!("col_idx,row_idx,cellValue,given\n{first},{first},7,False\n")
                + &listed(first, "\n", |(r, c, d)| format!("{c},{r},{d},True")),
            ",x,y,digit\n".to_owned() + &listed(first, "\n", |(r, c, d)| format!("4{r},{c},{r},{d}")),
            format!("B = [{}];", listed(first, ";\n", |(r, c, d)| format!("{r},{c},{d}"))),
            format!("B = [\n{}\n];", listed(first, "\n", |(r, c, d)| format!("{r} {c} {d}"))),
            format!("clues = [{}]", listed(first, ", ", |(r, c, d)| format!("({r}, {c}, {d})"))),
            format!("[{}]", listed(first, ",", |(r, c, d)| format!("[{r},{c},{d}]"))),
            format!(
                "[{}]",
                listed(first, ",\n", |(r, c, d)| format!(r#"{{"col": {c}, "row": {r}, "value": {d}}}"#))
            ),
            format!(
                r#"{{"cells": [{}, {{"position": [{first}, {first}], "value": 7, "fixed": false}}]}}"#,
                listed(first, ",", |(r, c, d)| format!(
                    r#"{{"position": [{r}, {c}], "value": {d}, "fixed": true}}"#
                ))
            ),
            format!(
                r#"{{"start": "{PUZZLE}", "moves": [{}]}}"#,
                listed(first, ",", |(r, c, _)| format!("[{r},{c},9]"))
            ),
        ] {
            assert_eq!(shown(ninefold::read(&text)), [PUZZLE], "{text}");
        }
    }
}

#[test]
fn triples_are_not_guessed_at() {
    let lines = |cells: Vec<(usize, usize, char)>| {
        cells.iter().map(|(r, c, d)| format!("{r} {c} {d}\n")).collect::<String>()
    };
    let whole = lines(givens(1));
    let inner = lines(givens(1).into_iter().filter(|&(row, column, _)| row < 9 && column < 9).collect());
    for (text, cause) in [
        (inner, "from 0 or from 1"),
        (format!("{whole}1 2 5\n"), "r1c2 is listed twice"),
        (format!("{whole}0 0 5\n"), "from 0 to 9"),
        (whole.replacen("2 1 5", "2 1", 1), "line 4: expected a row"),
        (whole.replacen("1 2 1", "1 2 l", 1), "line 1: expected a row"),
        (format!("Spalte;Zeile;Wert\n{whole}"), "which is which"),
        (whole[..30].into(), "5 cells"),
    ] {
        assert!(only(&text).unwrap_err().to_string().contains(cause), "{cause}");
    }
    let gapped = whole.replacen('\n', "\n\n", 2).replace("8 4 9", "# last two rows\nand words\n8 4 9");
    assert_eq!(shown(ninefold::read(&format!("{gapped}\n{whole}% next\n{gapped}"))), [PUZZLE; 3]);
}

#[test]
fn a_cell_may_be_an_object_and_a_row_may_have_a_key() {
    let played = PUZZLE.replacen('.', "7", 1);
    let grid = |cell: fn(char, bool) -> String| {
        let cells: Vec<_> =
            played.chars().zip(PUZZLE.chars()).map(|(digit, given)| cell(digit, given != '.')).collect();
        format!("[[{}]]", cells.chunks(9).map(|row| row.join(",")).collect::<Vec<_>>().join("],\n["))
    };
    for text in [
        grid(|digit, given| format!(r#"{{"value":{},"given":{given}}}"#, digit.to_digit(10).unwrap_or(0))),
        grid(|digit, given| format!(r#"{{"digit":"{digit}","isEditable":{},"notes":[1]}}"#, !given)),
        grid(|digit, given| match digit {
            '.' => "{}".into(),
            _ => format!(r#"{{"value":{digit}{}}}"#, if given { r#","given":true"# } else { "" }),
        }),
    ] {
        let board = only(&text).unwrap().board();
        assert_eq!((board.givens_only().to_string(), board.to_string()), (PUZZLE.into(), played.clone()));
    }
    let keyed = |rows: Vec<String>, key: fn(usize) -> String| {
        let fields = rows.iter().enumerate().rev().map(|(index, row)| format!("\"{}\": {row}", key(index)));
        format!("{{\"day\": 3,\n{}}}", fields.collect::<Vec<_>>().join(",\n"))
    };
    let lists = || rows("0", ",").iter().map(|row| format!("[{row}]")).collect::<Vec<_>>();
    let columns =
        (0..9).map(|column| format!("\"{}\"", PUZZLE.chars().skip(column).step_by(9).collect::<String>()));
    for text in [
        keyed(lists(), |index| format!("row_{}", index + 1)),
        keyed(lists(), |index| index.to_string()),
        keyed(lists(), |index| char::from(b'A' + index as u8).to_string()),
        keyed(columns.collect(), |index| format!("col{index}")),
    ] {
        assert_eq!(shown(ninefold::read(&text)), [PUZZLE], "{text}");
    }
    assert!(only(&keyed(lists(), |index| format!("box{index}"))).is_err());
    assert!(only(&keyed(lists()[1..].into(), |index| format!("row{index}"))).is_err());
}

#[test]
fn a_table_may_have_a_column_for_each_cell() {
    let fields =
        |cells: &str| cells.replace('.', "0").chars().map(String::from).collect::<Vec<_>>().join(",");
    let names = |name: fn(usize) -> String| (0..81).map(name).collect::<Vec<_>>().join(",");
    let (cells, solved, c) = (fields(PUZZLE), fields(&solution()), names(|index| format!("c{index}")));
    let mut sorted: Vec<_> = c.split(',').zip(cells.split(',')).collect();
    sorted.sort_unstable();
    let (sorted_names, sorted_cells): (Vec<_>, Vec<_>) = sorted.into_iter().unzip();
    for (header, row, has_solution) in [
        (format!("{c},rating"), format!("{cells},7"), false),
        (
            format!("level,{},id,note", names(|index| format!("r{}c{}", index / 9 + 1, index % 9 + 1))),
            format!("2,{cells},5,"),
            false,
        ),
        (format!(",{}", names(|index| index.to_string())), format!("4,{cells}"), false),
        (sorted_names.join(","), sorted_cells.join(","), false),
        (
            names(|index| format!("{}{}", char::from(b'A' + index as u8 / 9), index % 9 + 1)),
            cells.clone(),
            false,
        ),
        (format!("{},{c}", names(|index| format!("s{index}"))), format!("{solved},{cells}"), true),
        (format!("{c},{}", names(|index| format!("c{}", index + 81))), format!("{cells},{solved}"), true),
        (format!("{c},solution"), format!("{cells},{}", solution()), true),
        (String::new(), format!("{cells},{solved}"), true),
    ] {
        let text = format!("{header}\n{row}\n{}\n{row}\n", &row[2..]);
        let read: Vec<_> = ninefold::read(&text)
            .map(|item| {
                item.ok().map(|puzzle| (puzzle.board().to_string(), puzzle.stated_solution().is_some()))
            })
            .collect();
        let good = Some((PUZZLE.to_owned(), has_solution));
        assert_eq!(read, [good.clone(), None, good], "{text}");
    }
}

#[test]
fn damage_to_a_document_is_told_from_one_bad_puzzle() {
    let object = format!(r#"{{"id": 1, "puzzle": "{PUZZLE}"}}"#);
    let documents = [
        format!("[{object}, {object}, {object}]"),
        format!("[\n{object},\n{object},\n{object}\n]"),
        format!("{{\"all\": [\n{object},\n{object}]}}"),
        #[cfg(feature = "xml")]
        format!("<puzzles>\n{}</puzzles>", format!("<a b=\"{PUZZLE}\"/>\n").repeat(3)),
        #[cfg(feature = "xml")]
        format!("<opensudoku>\n{}</opensudoku>", format!("<game data=\"{PUZZLE}\"/>\n").repeat(3)),
    ];
    let is_lost =
        |text: &str| ninefold::read(text).any(|item| item.is_err_and(|error| error.loses_puzzles()));
    for document in documents {
        assert!(!is_lost(&document));
        assert!((20..document.len()).all(|end| is_lost(&document[..end])), "{document}");
        assert!(is_lost(&document.replacen("\"}", "\"", 1).replacen("/>", ">", 1)), "{document}");
    }
    assert!(is_lost(&format!("{object}\n{}", &object[..50])));
    assert!(!is_lost(&format!("{object}\n{}\n{object}\n", &object[..50])));
}

#[test]
fn a_list_on_one_line_may_have_any_length() {
    let object = format!(r#"{{"label": "a, é {}", "puzzle": "{PUZZLE}"}}, "#, "x,".repeat(400));
    let count = (17 << 20) / object.len();
    let text = format!(r#"[{}"{}"]"#, object.repeat(count), &PUZZLE[1..]);
    let mut read: Vec<_> = ninefold::read(&text).collect();
    let error = read.pop().unwrap().unwrap_err();
    assert_eq!((error.line(), error.column()), (Some(1), Some(text.chars().count() as u64 - 81)));
    assert!(
        read.len() == count
            && read.iter().all(|item| item.as_ref().is_ok_and(|puzzle| puzzle.label().unwrap().len() == 806))
    );
}

#[test]
fn nesting_is_read_up_to_its_limit() {
    let json = |depth: usize| format!("{}\"{PUZZLE}\"{}", "[".repeat(depth), "]".repeat(depth));
    let xml = |depth: usize| {
        format!("<?xml version=\"1.0\"?>{}{PUZZLE}{}", "<a>".repeat(depth), "</a>".repeat(depth))
    };
    for nest in
        [&json as &dyn Fn(usize) -> String, &xml].into_iter().take(1 + usize::from(cfg!(feature = "xml")))
    {
        assert_eq!(shown(ninefold::read(&nest(64))), [PUZZLE]);
        assert_eq!(only(&nest(65)).unwrap_err().kind(), ReadErrorKind::TooLarge);
    }
}

#[test]
fn other_columns_are_kept_on_request_for_good_rows_and_bad() {
    let columns = |text: &str| -> Vec<Vec<String>> {
        let show = |column: &ninefold::Column| format!("{}={}", column.name(), column.to_json());
        let items = Reader::new(text.as_bytes()).keep_columns();
        items
            .map(|item| {
                item.map_or_else(|e| e.columns().map(show).collect(), |p| p.columns().map(show).collect())
            })
            .collect()
    };
    let table = format!(",quiz,note,,\n0,{PUZZLE},\" a\nb \",,\n1,123,c,,x\n");
    assert_eq!(
        columns(&table),
        [
            &[r#"column_1="0""#, r#"note=" a\nb ""#][..],
            &[r#"column_1="1""#, r#"note="c""#, r#"column_4="""#, r#"column_5="x""#]
        ]
    );
    let json = format!(
        "{{\"set\": 1.50, \"all\": [{{\"tags\": [1,\n {{\"é\": null}}], \"grid\": \"{PUZZLE}\", \"py\": (1, None)}}]}}"
    );
    assert_eq!(columns(&json), [[r#"tags=[1, {"é": null}]"#, r#"py="(1, None)""#, "set=1.50"]]);
    assert_eq!(
        columns(&format!("7,{PUZZLE},{}\n", solution())),
        [[r#"column_1="7""#.into(), format!("solution=\"{}\"", solution())]]
    );
    let by_column = format!(
        r#"{{"id":{{"0":5,"1":"b"}},"puzzle":{{"0":"{PUZZLE}","1":"{PUZZLE}"}},"by":{{"a":1,"b":2}}}}"#
    );
    let by = r#"by={"a":1,"b":2}"#;
    assert_eq!(columns(&by_column), [["id=5", by], [r#"id="b""#, by]]);
    assert_eq!(ninefold::read(&table).next().unwrap().unwrap().columns().count(), 0);
}

#[test]
fn a_list_of_entries_that_is_no_grid_is_not_lost_in_silence() {
    let object = |puzzle: &str, entries: &str| format!(r#"{{"puzzle": "{puzzle}", "entries": {entries}}}"#);
    let listed = |count: usize| format!("[2{}]", ",0".repeat(count - 1));
    for (entries, cause) in [
        ("[1,2,3]", "left out: '[1,2,3]' is not a grid of 81 cells"),
        (r#"[{"row":1,"col":1,"value":7}]"#, "is not a grid of 81 cells"),
        (&listed(80), "left out: 80 cells, 81 needed"),
    ] {
        let puzzle = only(&object(PUZZLE, entries)).unwrap();
        assert!(puzzle.grid().is_some() && puzzle.warnings()[0].contains(cause), "{:?}", puzzle.warnings());
    }
    assert!(only(&object(PUZZLE, "[]")).unwrap().warnings().is_empty());
    assert!(only(&object(PUZZLE, &listed(81))).unwrap().board().to_string().starts_with("21."));

    let small = |entries: &str| crate::variant_formats::only(&object("4x4~.1.........2.3..", entries));
    assert_eq!(small("[1,2,3]").unwrap_err().cause(), "entries: 3 cells, 16 needed for a 4x4 puzzle");
    assert!(small(&listed(16)).unwrap().board().to_string().starts_with("21."));
    assert!(small(&format!("[null{}]", ",null".repeat(15))).is_ok());
}

#[test]
fn an_id_is_a_label_but_names_no_rules() {
    let records = |name: &str, value: &str| {
        [
            format!("{name},puzzle\n{value},{PUZZLE}"),
            format!(r#"{{"{name}": "{value}", "puzzle": "{PUZZLE}"}}"#),
        ]
    };
    for id in ["windoku", "Killer Sudoku 12", "anti-knight"] {
        for text in ["id", "UUID"].into_iter().flat_map(|name| records(name, id)) {
            for puzzle in [only(&text).unwrap(), crate::variant_formats::only(&text).unwrap()] {
                assert_eq!((puzzle.label(), puzzle.grid()), (Some(id), PUZZLE.parse().ok()), "{text}");
            }
        }
    }
    for text in records("title", "windoku") {
        assert_eq!(crate::variant_formats::only(&text).unwrap().board().rules().to_string(), "windoku");
    }
}
