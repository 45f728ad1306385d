//! Grids among other things on a page or a sheet.

use ninefold::{Board, Format, Grid, ReadErrorKind, Reader};

use crate::format::{PUZZLE, only, rows, shown, solution};

fn lines_of(cells: &str, format: Format) -> Vec<String> {
    Board::from(cells.parse::<Grid>().unwrap()).to_text(format).lines().map(String::from).collect()
}

fn beside(left: &[String], gap: &str, right: &[String]) -> String {
    left.iter().zip(right).map(|(left, right)| format!("{left}{gap}{right}\n")).collect()
}

fn fields(cells: &str) -> Vec<String> {
    lines_of(cells, Format::Plain).iter().map(|row| row.replace('0', "").replace(' ', ",")).collect()
}

#[test]
fn grids_may_stand_side_by_side() {
    let other: String = PUZZLE.chars().rev().collect();
    let bare = |cells: &str| (0..9).map(|row| cells[9 * row..][..9].to_owned()).collect::<Vec<_>>();
    type Form<'a> = &'a dyn Fn(&str) -> Vec<String>;
    let forms: [(Form<'_>, &str); 8] = [
        (&|cells| lines_of(cells, Format::Plain), "   "),
        (&|cells| lines_of(cells, Format::Plain), "\t"),
        (&|cells| lines_of(cells, Format::Grid), " "),
        (&|cells| lines_of(cells, Format::Grid).iter().map(|row| row.replace('.', " ")).collect(), "  "),
        (&|cells| lines_of(cells, Format::Plain), " | "),
        (&bare, "  ->  "),
        (&bare, " "),
        (&fields, ",,"),
    ];
    for (form, gap) in forms {
        let text = beside(&form(PUZZLE), gap, &form(&other));
        assert_eq!(
            shown(ninefold::read(&format!("{text}\n{text}"))),
            [PUZZLE, &other, PUZZLE, &other],
            "{text}"
        );
        for text in
            [beside(&form(PUZZLE), gap, &form(&solution())), beside(&form(&solution()), gap, &form(PUZZLE))]
        {
            let puzzle = only(&text).unwrap();
            assert_eq!(
                [puzzle.board().to_string(), puzzle.stated_solution().unwrap().to_string()],
                [PUZZLE.into(), solution()]
            );
        }
    }
}

#[test]
fn a_margin_is_no_part_of_its_grid() {
    let named = |rows: &[String], name: fn(usize) -> String| {
        rows.iter().enumerate().map(|(index, row)| format!("{}{row}\n", name(index))).collect::<String>()
    };
    let (spaced, bare, framed) = (rows(".", " "), rows(".", ""), lines_of(PUZZLE, Format::Grid));
    for (text, label) in [
        (named(&spaced, |index| format!("{:9}", ["No. 11", ""][index.min(1)])), Some("No. 11")),
        (named(&bare, |index| format!("{:8}", ["#3", ""][index.min(1)])), Some("#3")),
        (named(&spaced, |index| format!("{:5}", ["12", ""][index.min(1)])), None),
        (named(&spaced, |index| format!("{} | ", char::from(b'A' + index as u8))), None),
        (named(&spaced, |index| format!("{} | ", index + 1)), None),
        (named(&bare, |index| format!("{} ", char::from(b'a' + index as u8))), None),
        (
            format!(
                "  | 1 2 3 4 5 6 7 8 9\n--+------------------\n{}",
                named(&spaced, |index| format!("r{} | ", index + 1))
            ),
            None,
        ),
        (spaced.join("\n").replacen('\n', "   Easy\n", 1), None),
        (format!("Order  123456789\n{}", bare.join("\n")), Some("Order")),
        (framed.join("\n\n"), None),
        (framed.join("\r\r\n"), None),
        (
            format!(
                "puzzle:\n{}",
                named(&bare.iter().map(|row| format!("\"{row}\"")).collect::<Vec<_>>(), |_| "  - ".into())
            ),
            None,
        ),
        (named(&spaced.iter().map(|row| format!("'{row}'")).collect::<Vec<_>>(), |_| "- ".into()), None),
        (named(&bare, |_| "- ".into()), None),
        (format!("start = [| {} |];", rows("_", ", ").join("\n | ")), Some("start")),
    ] {
        let puzzle = only(&text).expect(&text);
        assert_eq!((puzzle.board().to_string().as_str(), puzzle.label()), (PUZZLE, label), "{text}");
    }
    let slipped = spaced.join("\n").replacen(". 1", ". . 1", 1);
    assert_eq!(only(&slipped).unwrap_err().kind(), ReadErrorKind::Shape);
}

/// The fields of `cells`, with `spread` giving the row or column that each of its own goes to.
pub(crate) fn spread_out(
    cells: &str,
    rows: fn(usize) -> usize,
    columns: fn(usize) -> usize,
) -> Vec<Vec<String>> {
    let mut table = vec![vec![String::new(); columns(8) + 1]; rows(8) + 1];
    for (index, cell) in cells.chars().enumerate().filter(|(_, cell)| *cell != '.') {
        table[rows(index / 9)][columns(index % 9)] = cell.into();
    }
    table
}

pub(crate) const SPREADS: [fn(usize) -> usize; 4] =
    [|line| line, |line| line + line / 3, |line| 2 * line, |line| 3 * line];

#[test]
fn empty_rows_and_columns_may_space_the_cells() {
    for (rows, columns) in SPREADS.into_iter().flat_map(|rows| SPREADS.map(|columns| (rows, columns))) {
        let text: String = spread_out(PUZZLE, rows, columns).iter().map(|row| row.join(",") + "\n").collect();
        assert_eq!(shown(ninefold::read(&format!("{text}\n{text}"))), [PUZZLE; 2], "{text}");
        // A pipe may pause after any line.
        let slowly =
            text.split_inclusive('\n').fold(Box::new(&b""[..]) as Box<dyn std::io::Read>, |all, line| {
                Box::new(std::io::Read::chain(all, line.as_bytes()))
            });
        assert_eq!(shown(Reader::new(slowly)), [PUZZLE], "{text}");
    }
}

#[test]
fn what_is_written_around_a_table_is_never_shifted_into_it() {
    let (grid, void, legend) = (fields(PUZZLE).join("\n"), ",,,,,,,,", "1,2,3,4,5,6,7,8,9");
    let margin = format!("{void}\n").repeat(8);
    for (text, notes) in [
        (format!("{legend}\n{void}\n{grid}\n{margin}"), 0),
        (format!("{grid}\n{void}\n{legend}\n{margin}"), 0),
        (format!("{grid}\n{void}\n3,,7,,,,,,\n{margin}"), 1),
        (grid.replace('\n', ",,\n") + ",,5", 1),
    ] {
        let mut reader = Reader::new(text.as_bytes());
        assert_eq!(
            (shown(reader.by_ref()), reader.take_notes().len()),
            (vec![PUZZLE.into()], notes),
            "{text}"
        );
    }
    let open = format!("{}{}", ".".repeat(9), &PUZZLE[9..]);
    let count =
        |column: usize| open.chars().skip(column).step_by(9).filter(|&cell| cell != '.').count().to_string();
    let counts: Vec<String> = (0..9).map(count).collect();
    let under = format!("{}\n{}", fields(&open).join("\n"), counts.join(","));
    assert!(only(&under).unwrap_err().cause().contains("10 rows"));
    let turned: String = (0..81).map(|index| &open[index % 9 * 9 + index / 9..][..1]).collect();
    assert!(only(&beside(&fields(&turned), ",", &counts)).unwrap_err().cause().contains("10 cells"));
    let mut slipped =
        fields("............3.5.6..3.6...79..12..........8.5.5..7.16..1.7....3..269.......5...8.6");
    slipped.insert(5, void.into());
    assert_eq!(only(&slipped.join("\n")).unwrap_err().line(), Some(6));
    let overlong = format!("{grid}\n{}\n{margin}", fields(PUZZLE)[..5].join("\n"));
    assert!(only(&overlong).unwrap_err().cause().contains("14 rows"));
}

#[test]
fn a_ruler_is_no_puzzle_unless_it_is_all_that_there_is() {
    for ruler in ["-", "_", "*", "="].map(|sign| sign.repeat(81)) {
        assert_eq!(shown(ninefold::read(&format!("{ruler}\n{PUZZLE}\n{ruler}\n{PUZZLE}\n"))), [PUZZLE; 2]);
    }
    assert_eq!(only(&"-".repeat(81)).unwrap().grid(), Some(Grid::EMPTY));
}

#[test]
fn a_sentence_may_end_with_a_puzzle_or_hold_two_links() {
    let zeros = PUZZLE.replace('.', "0");
    for text in [
        format!("Try {zeros}."),
        format!("Try {PUZZLE}."),
        format!("Can you do {zeros}?"),
        format!("See https://example.org/?p={PUZZLE}."),
    ] {
        assert_eq!(shown(ninefold::read(&text)), [PUZZLE], "{text}");
    }
    assert!(
        only(&format!("Try {}", PUZZLE.replacen("325", "3.25", 1))).unwrap_err().cause().contains("82 cells")
    );
    let link = format!("https://www.sudokuwiki.org/sudoku.htm?bd={zeros}");
    assert_eq!(
        shown(ninefold::read(&format!("https://example.org has [one]({link}), {link};{link} or {PUZZLE}"))),
        [PUZZLE; 4]
    );
}

#[test]
fn other_programs_codes_are_read() {
    let pairs: String = PUZZLE.replace('.', "0").chars().flat_map(|digit| ['0', digit]).collect();
    let pair = |low: usize, high: usize| char::from(b'!' + (low + 9 * high) as u8);
    let places = |digit: usize| {
        PUZZLE.match_indices(char::from(b'0' + digit as u8)).map(|(index, _)| pair(index / 9, index % 9))
    };
    let counts = (0..5).map(|index| pair(places(2 * index + 1).count(), places(2 * index + 2).count()));
    let gnome: String = ['#'].into_iter().chain(counts).chain((1..=9).flat_map(places)).collect();
    let down = (0..81).map(|index| PUZZLE.as_bytes()[index % 9 * 9 + index / 9]);
    let letters: String =
        down.map(|cell| if cell == b'.' { '_' } else { char::from(cell - b'1' + b'b') }).collect();
    let ksudoku = |kind: &str| {
        format!(
            "<!DOCTYPE ksudoku>\n<ksudoku><game><puzzle><graph specific-type=\"{kind}\"/><values>{letters}</values></puzzle></game></ksudoku>"
        )
    };
    for text in [format!("S9B{pairs}"), format!("Monday S9B{pairs}"), gnome.clone()] {
        assert_eq!(shown(ninefold::read(&text)), [PUZZLE], "{text}");
    }
    assert_eq!(only(&gnome[..gnome.len() - 1]).unwrap_err().kind(), ReadErrorKind::NoPuzzle);
    if cfg!(feature = "xml") {
        assert_eq!(shown(ninefold::read(&ksudoku("Plain"))), [PUZZLE]);
        assert!(only(&ksudoku("XSudoku")).unwrap_err().cause().contains("XSudoku"));
    }
}

#[test]
fn only_an_empty_input_is_called_empty() {
    assert!(only("").unwrap_err().cause().contains("is empty"));
    for text in [
        "\n \n",
        "{\n \"theme\": \"dark\"\n}",
        "[\n]",
        "-----\n",
        "```\n```",
        ",,,\n",
        "[Puzzle]",
        "<?xml version=\"1.0\"?><a/>",
        "1 2 3",
        "row,column,digit",
    ] {
        assert!(!only(text).unwrap_err().cause().contains("is empty"), "{text}");
    }
}

#[test]
fn a_label_in_latin_1_keeps_its_letters() {
    for label in ["Müller", "très difficile", "Fácil", "Señor Núñez", "Å", "Größe 9", "n° 5", "Søndag"]
    {
        let latin: Vec<u8> = format!("{PUZZLE} {label}").chars().map(|letter| letter as u8).collect();
        assert_eq!(Reader::new(&latin[..]).next().unwrap().unwrap().label(), Some(label));
    }
}
