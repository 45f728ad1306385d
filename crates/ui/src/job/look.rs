//! Reading a picture that the page has decoded. This is all of the crate that its module for photos holds.

use ninefold::Photo;

use super::{JobId, Listed, Reading};

/// What a picture has turned out to hold, in answer to [`Command::Look`](crate::Command::Look).
#[derive(Debug)]
pub struct Sight(Reading);

impl Sight {
    /// Reads pixels as [`ninefold::read_pixels`] does. Each grid's [`Flat`](crate::Flat) has a number, from `first`.
    pub fn of(bytes: &[u8], width: usize, height: usize, first: usize) -> Self {
        let found = ninefold::read_pixels(bytes, width, height).zip(first..);
        let listed = |(found, number): (Result<_, ninefold::ReadError>, _)| match found {
            Ok(puzzle) => Listed::of_photo(&puzzle, number),
            Err(error) => Listed::unreadable(error.to_string()),
        };
        Self(Reading { puzzles: found.map(listed).collect(), ..Reading::default() })
    }

    /// The refusal of a picture of this size, if it is too large to decode.
    pub fn of_size(width: usize, height: usize) -> Option<Self> {
        (width.saturating_mul(height) > Photo::MOST_PIXELS).then(|| Self::of(&[], width, height, 0))
    }

    /// The refusal of a picture that the browser cannot decode, whose file begins with `start`.
    pub fn of_undecodable(start: &[u8]) -> Self {
        let cause = match start.get(4..11) {
            Some(b"ftyphei" | b"ftyphev" | b"ftypmif" | b"ftypmsf") => {
                "this browser cannot open a HEIC picture. Save it as JPEG, or take a screenshot of it"
            }
            _ => "the picture is damaged, or is no JPEG, PNG or WebP",
        };
        Self(Reading { puzzles: vec![Listed::unreadable(cause.into())], ..Reading::default() })
    }

    /// The picture of each grid, in order.
    pub fn photos(&self) -> impl Iterator<Item = &Photo> {
        self.0.puzzles.iter().filter_map(|listed| listed.scan.as_ref()?.0.photo())
    }

    /// The job's [`Report`](crate::Report)s as JSON. Their own writer would bring that of all other news with it.
    pub fn reports(&self, JobId(id): JobId, name: Option<String>) -> [String; 2] {
        let reading = serde_json::to_string(&Reading { name, ..self.0.clone() }).expect("it is plain data");
        [format!(r#"{{"id":{id},"news":{{"Read":{reading}}}}}"#), format!(r#"{{"id":{id},"news":null}}"#)]
    }
}
