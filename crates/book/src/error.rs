//! Why something cannot be printed. The advice names no flag or keyword, since both ask for books.

/// Why there is no book or picture.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum BookError {
    #[error("the font has no {0:?} (U+{code:04X}); name a font that has it", code = u32::from(*.0))]
    MissingCharacter(char),
    #[error("it is too long for the page; shorten it, or use larger paper")]
    TooLong,
    #[error("cannot print {what}: {cause}")]
    In { what: String, cause: Box<BookError> },
    #[error("its board must be {:.0} mm wide for type of {least_type} pt, and has room for {:.0} mm; use larger paper",
        .needed_mm.ceil(), .room_mm.floor())]
    BoardTooSmall { least_type: f32, needed_mm: f32, room_mm: f32 },
    #[error(
        "with {asked} puzzles on a page, the cells would be too small to write in or the type under {least_type} pt; \
        put {most} on a page, or use larger paper"
    )]
    Crowded { asked: usize, most: usize, least_type: f32 },
    #[error("the book has no word {key:?} to replace; it has {known}")]
    UnknownWord { key: String, known: String },
    #[error("expected a4, a5, letter, or a size such as 6x9in or 148x210mm")]
    UnknownPaper,
    #[error("each side of the paper must be from 70 to 1200 mm")]
    PaperOutOfRange,
    #[error("{0}")]
    Font(&'static str),
    #[error("the picture would be {pixels} pixels wide, and {most} is the most; ask for fewer dpi")]
    TooManyPixels { pixels: u32, most: u32 },
    #[error("there is no puzzle to print")]
    Empty,
    #[error("a book holds at most {0} puzzles")]
    TooManyPuzzles(usize),
    #[error("stopped")]
    Stopped,
    #[error("cannot make the file: {0}")]
    Writing(String),
}

impl BookError {
    /// Says what was being printed.
    pub(crate) fn within(self, what: impl Into<String>) -> Self {
        Self::In { what: what.into(), cause: self.into() }
    }
}

pub(crate) type Result<T, E = BookError> = std::result::Result<T, E>;
