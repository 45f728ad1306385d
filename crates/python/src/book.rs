//! Books, and pictures for print.

use std::sync::Arc;

use ninefold_book::fonts::Font;
use ninefold_book::{Book, BookError, PerPage, PictureFormat, Sections, Sort, Submission};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

use crate::board::PyBoard;
use crate::input::{integer, located, value_error};
use crate::interrupt::{cores, detached};

/// The keywords of `ninefold.book`, checked for their types. What is missing is as usual.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Options {
    #[pyo3(default)]
    title: String,
    #[pyo3(default)]
    subtitle: String,
    #[pyo3(default)]
    author: String,
    #[pyo3(default)]
    paper: Option<String>,
    #[pyo3(default)]
    per_page: Option<String>,
    bound: bool,
    large_print: bool,
    fonts: Vec<PyBackedBytes>,
    #[pyo3(default)]
    sections: Vec<String>,
    #[pyo3(default)]
    bookmarks: bool,
    #[pyo3(default)]
    hints: bool,
    solutions: bool,
    #[pyo3(default)]
    sort: Option<String>,
    #[pyo3(default)]
    first_number: u32,
    #[pyo3(default)]
    labels: bool,
    #[pyo3(default)]
    words: Vec<(String, String)>,
}

impl Options {
    fn book(self) -> PyResult<Book> {
        let refusal =
            |keyword: &'static str| move |error: BookError| value_error(format!("{keyword}: {error}"));
        let fonts = self.fonts.iter().map(|bytes| Font::new(bytes.to_vec()).map_err(refusal("font")));
        let sections = self.sections.into_iter().map(|name| one_of("sections", Sections::NAMES, &name));
        Ok(Book {
            title: self.title.trim().into(),
            subtitle: self.subtitle.trim().into(),
            author: self.author.trim().into(),
            paper: self
                .paper
                .map(|name| name.parse())
                .transpose()
                .map_err(refusal("paper"))?
                .unwrap_or_default(),
            per_page: self.per_page.map(|name| one_of("per_page", PerPage::NAMES, &name)).transpose()?,
            bound: self.bound,
            large_print: self.large_print,
            fonts: fonts.collect::<PyResult<_>>()?,
            sections: sections.collect::<PyResult<_>>()?,
            bookmarks: self.bookmarks,
            hints: self.hints,
            solutions: self.solutions,
            sort: self.sort.map(|name| one_of("sort", Sort::NAMES, &name)).transpose()?,
            first_number: self.first_number,
            labels: self.labels,
            words: self.words.into_iter().collect(),
            ..Book::default()
        })
    }
}

fn one_of<T: Copy>(keyword: &str, choices: &[(&str, T)], name: &str) -> PyResult<T> {
    let names = || Vec::from_iter(choices.iter().map(|choice| choice.0)).join(", ");
    let found = choices.iter().find(|choice| choice.0 == name).map(|choice| choice.1);
    found.ok_or_else(|| value_error(format!("{keyword}: expected one of {}, found {name}", names())))
}

/// A file, and the warnings about it.
type Printed = (Vec<u8>, Vec<String>);

#[pyfunction]
pub fn book(
    py: Python<'_>,
    puzzles: Vec<PyRef<'_, PyBoard>>,
    options: Options,
    threads: usize,
) -> PyResult<Printed> {
    if puzzles.len() > Book::MOST_PUZZLES {
        return Err(value_error(BookError::TooManyPuzzles(Book::MOST_PUZZLES)));
    }
    let submission = |(index, puzzle): (usize, &PyRef<'_, PyBoard>)| Submission {
        board: puzzle.board.clone(),
        label: puzzle.label.clone(),
        author: puzzle.source.as_ref().and_then(|source| source.author()).map(String::from),
        place: format!("puzzles[{index}]"),
    };
    let (book, puzzles) = (options.book()?, Vec::from_iter(puzzles.iter().enumerate().map(submission)));
    let printed = detached(py, |interrupt| {
        let book = Book { stop: Arc::new(interrupt.poller()), ..book };
        book.check()?;
        let team = interrupt.team(cores().min(threads));
        let mut puzzles = team.map(puzzles.into_iter(), |puzzle| book.examine(puzzle))?;
        book.arrange(&mut puzzles);
        let warnings =
            book.warnings(&puzzles).into_iter().map(|warning| format!("{}: {}", warning.place, warning.text));
        book.pdf(&puzzles).map(|pdf| (pdf.bytes, warnings.chain(pdf.warnings).collect()))
    });
    printed?.map_err(value_error)
}

/// A PNG if there is a `dpi`, and otherwise an SVG.
#[pyfunction]
pub fn picture(
    py: Python<'_>,
    puzzle: &PyBoard,
    options: Options,
    dpi: Option<Bound<'_, PyAny>>,
) -> PyResult<Printed> {
    let dpi = dpi
        .map(|dpi| integer(&dpi, PictureFormat::DPI))
        .transpose()
        .map_err(|error| located(py, "dpi", error))?;
    let (book, format) = (options.book()?, dpi.map_or(PictureFormat::Svg, |dpi| PictureFormat::Png { dpi }));
    let printed = detached(py, |interrupt| {
        let book = Book { stop: Arc::new(interrupt.poller()), ..book };
        let puzzle = book.examine(puzzle.board.clone().into())?;
        let warnings = puzzle.fault().map(|fault| format!("the puzzle has {fault}"));
        book.picture(&puzzle, format).map(|bytes| (bytes, Vec::from_iter(warnings)))
    });
    printed?.map_err(value_error)
}
