//! Files that are pictures: telling them by their first bytes, and reading their puzzles.

use std::io::Read;

use super::decode::{Decoded, Encoding};
use super::output::{Door, Event, Output};
use super::pixels::{self, Sights};
use super::{ReadError, ReadErrorKind, limits};

/// So many bytes tell each kind of picture.
const SIGNATURE: usize = 12;

/// The encoding of a `source` that began with `head`, or `None` if it is no picture. It fails on one that is not read.
///
/// Where the first four bytes leave that open, it moves more into `head`.
pub(super) fn recognise(head: &mut Vec<u8>, source: impl Read) -> Result<Option<Encoding>, ReadError> {
    if matches!(head[..], [b'R', b'I', b'F', b'F'] | [b'B', b'M', ..] | [0, 0, 0, _]) {
        source
            .take((SIGNATURE - head.len()) as u64)
            .read_to_end(head)
            .map_err(|error| ReadError::io(&error))?;
    }
    let other = |name: &str| {
        format!("{name} picture, which is not read; save it as JPEG or PNG, or take a screenshot")
    };
    let cause = match &head[..] {
        [0xff, 0xd8, 0xff, ..] => return Ok(Some(Encoding::Jpeg)),
        b"\x89PNG" => return Ok(Some(Encoding::Png)),
        [b'R', b'I', b'F', b'F', .., b'W', b'E', b'B', b'P'] => return Ok(Some(Encoding::WebP)),
        [b'R', b'I', b'F', b'F', ..] => "a recording or other binary data, not text".into(),
        [0, 0, 0, _, b'f', b't', b'y', b'p', brand @ ..] => match brand {
            b"avif" | b"avis" => other("an AVIF"),
            [b'h', b'e', b'i' | b'v', _] | b"mif1" | b"mif2" | b"msf1" => format!(
                "{} (an iPhone takes JPEGs after Settings > Camera > Formats > Most Compatible)",
                other("a HEIC or HEIF")
            ),
            _ => "a video or other binary data, not text; take a screenshot of the puzzle".into(),
        },
        [0xff, 0x0a] | [0, 0, 0, 12, b'J', b'X', b'L', ..] => other("a JPEG XL"),
        b"GIF8" => other("a GIF"),
        [b'B', b'M', _, _, _, _, 0, 0, 0, 0, ..] => other("a BMP"),
        b"II*\0" | b"MM\0*" => other("a TIFF or raw"),
        b"%PDF" => "a PDF document, which is not read; take a screenshot of the puzzle".into(),
        _ => return Ok(None),
    };
    Err(ReadError::new(ReadErrorKind::Unsupported, cause))
}

/// A picture whose puzzles have not been asked for yet.
pub(super) enum Picture<R> {
    File(R, Encoding),
    Seen(Result<Sights, ReadError>),
}

impl<R: Read> Picture<R> {
    pub(super) fn read(self, out: &mut Output<impl Door>) -> Result<(), ReadError> {
        let (puzzles, notes) = match self {
            Self::Seen(sights) => sights?,
            Self::File(source, encoding) => {
                let Decoded { bytes, width, height } = encoding.decode(&whole(source)?)?;
                pixels::read(&bytes, width, height)?
            }
        };
        notes.into_iter().for_each(|note| out.take(Event::Note(note)));
        let are_several = puzzles.len() > 1;
        for puzzle in puzzles {
            let number = puzzle.line();
            out.push(out.scope.admit(puzzle, None));
            // A picture has no lines for an error to be on.
            if let Some(Err(error)) = out.ready.back_mut() {
                let bare = error.clone().without_line();
                *error = if are_several { bare.within(format!("grid {number}")) } else { bare };
            }
        }
        Ok(())
    }
}

fn whole(source: impl Read) -> Result<Vec<u8>, ReadError> {
    let mut file = Vec::new();
    source.take(limits::PICTURE as u64 + 1).read_to_end(&mut file).map_err(|error| ReadError::io(&error))?;
    if file.len() > limits::PICTURE {
        return Err(limits::past(
            "the picture's file is too large",
            format_args!("{} MiB", limits::PICTURE >> 20),
        ));
    }
    Ok(file)
}
