//! Cuts pictures into tiles for `training/`.
//!
//! It takes pictures on standard input, and answers each one at once. All numbers are little-endian.
//!
//! | In | Out |
//! |---|---|
//! | Width, height and number of nudges as `u32`; the nudges as `f32`; RGB pixels | A byte that is 1 if a grid was found. If so, its corners and the tiles as `f32` |

use std::io::{self, Read, Write};

use ninefold_photo::Pixels;
use ninefold_photo::training::{Nudge, cut};

fn main() -> io::Result<()> {
    let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());
    let mut take = |length: usize| {
        let mut bytes = vec![0; length];
        input.read_exact(&mut bytes).map(|()| bytes)
    };
    while let Ok(head) = take(12) {
        let [width, height, count] =
            [0, 1, 2].map(|place| u32::from_le_bytes(head.as_chunks().0[place]) as usize);
        let numbers: Vec<_> =
            take(24 * count)?.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect();
        let nudges: &[Nudge] = numbers.as_chunks().0.as_chunks().0;
        let found =
            Pixels::new(&take(3 * width * height)?, width, height).and_then(|pixels| cut(pixels, nudges));
        let mut answer = vec![u8::from(found.is_some())];
        if let Some(cut) = found {
            let numbers = cut.corners.as_flattened().iter().chain(cut.tiles.as_flattened());
            answer.extend(numbers.flat_map(|number| number.to_le_bytes()));
        }
        output.write_all(&answer)?;
        output.flush()?;
    }
    Ok(())
}
