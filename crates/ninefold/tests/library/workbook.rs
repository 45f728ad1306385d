//! Excel workbooks, written here part by part.

use std::io::{Cursor, Write};

use ninefold::{Grid, Reader};

const PUZZLE: &str = ".1.....325...724.64.9.....1..7..9..........24...5.61.7....15......947...9..3.....";

fn sheet(grid: &Grid) -> String {
    let digits = grid.to_digits();
    let row = |(row, digits): (u8, &[u8])| {
        let cells = ('A'..).zip(digits).filter(|&(_, &digit)| digit != 0);
        let cells = cells.map(|(column, digit)| format!(r#"<c r="{column}{row}"><v>{digit}</v></c>"#));
        format!(r#"<row r="{row}">{}</row>"#, cells.collect::<String>())
    };
    format!(
        "<worksheet><sheetData>{}</sheetData></worksheet>",
        (1..).zip(digits.chunks(9)).map(row).collect::<String>()
    )
}

fn workbook(sheets: &[(&str, Grid)]) -> Vec<u8> {
    const KINDS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let mut part = |name: &str, text: String| {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    };
    let link = |id: &str, kind: &str, target: &str| {
        format!(r#"<Relationship Id="{id}" Type="{KINDS}/{kind}" Target="{target}"/>"#)
    };
    let (mut names, mut links) = (String::new(), String::new());
    for (number, (name, grid)) in (1..).zip(sheets) {
        names += &format!(r#"<sheet name="{name}" sheetId="{number}" r:id="s{number}"/>"#);
        links += &link(&format!("s{number}"), "worksheet", &format!("worksheets/{number}.xml"));
        part(&format!("xl/worksheets/{number}.xml"), sheet(grid));
    }
    part(
        "_rels/.rels",
        format!("<Relationships>{}</Relationships>", link("w", "officeDocument", "xl/workbook.xml")),
    );
    part("xl/workbook.xml", format!(r#"<workbook xmlns:r="{KINDS}"><sheets>{names}</sheets></workbook>"#));
    part("xl/_rels/workbook.xml.rels", format!("<Relationships>{links}</Relationships>"));
    zip.finish().unwrap().into_inner()
}

#[test]
fn each_sheet_is_a_puzzle_unless_it_is_named_as_the_solution_of_the_last() {
    let puzzle: Grid = PUZZLE.parse().unwrap();
    let solution = puzzle.first_solution().unwrap();
    let bytes =
        workbook(&[("Monday", puzzle), ("Solution", solution), ("Tuesday", puzzle), ("Full", solution)]);
    let read = Reader::new(&bytes[..]).map(Result::unwrap);
    let read: Vec<_> = read.map(|found| (found.label().unwrap().to_owned(), found.grid().unwrap())).collect();
    assert_eq!(read, [("Monday".into(), puzzle), ("Tuesday".into(), puzzle), ("Full".into(), solution)]);
}
