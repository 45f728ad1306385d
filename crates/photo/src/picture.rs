//! A picture at several sizes, so that a grid can be looked at where its cells are a handy size.

use crate::point::Point;

/// A larger picture is reduced first. Twelve grids on a page still have 40 pixels to a cell.
const WORKING_PIXELS: usize = 4 << 20;
/// No grid can be made out in a narrower picture.
const NARROWEST: usize = 64;
/// What shows through transparent pixels. Both black and white lines stand out on it.
const BACKDROP: u32 = 208;

/// Pixels of one byte to a channel, row by row from the top left.
#[derive(Clone, Copy, Debug)]
pub struct Pixels<'a> {
    bytes: &'a [u8],
    width: usize,
    height: usize,
    channels: usize,
}

impl<'a> Pixels<'a> {
    /// The number of bytes tells grey, grey with alpha, RGB and RGBA apart. `None` if it fits none of them.
    pub fn new(bytes: &'a [u8], width: usize, height: usize) -> Option<Self> {
        let count = width.checked_mul(height)?;
        let channels = bytes.len().checked_div(count)?;
        ((1..=4).contains(&channels) && channels * count == bytes.len()).then_some(Self {
            bytes,
            width,
            height,
            channels,
        })
    }
}

pub(crate) struct Raster<const CHANNELS: usize> {
    pub(crate) width: usize,
    pub(crate) height: usize,
    pub(crate) pixels: Vec<[u8; CHANNELS]>,
}

impl<const CHANNELS: usize> Raster<CHANNELS> {
    /// Blends the four nearest pixels. Past the picture's edge, the edge goes on.
    #[inline]
    fn at(&self, point: Point) -> [f32; CHANNELS] {
        let split = |place: f32, length: usize| {
            let place = (place - 0.5).max(0.0).min(length as f32 - 1.01);
            (place as i32 as usize, place - place as i32 as f32)
        };
        let ((x, right), (y, down)) = (split(point.x, self.width), split(point.y, self.height));
        let blend = |a: f32, b: f32, share: f32| a + (b - a) * share;
        let row = |y: usize| -> [f32; CHANNELS] {
            let pair = &self.pixels[y * self.width + x..][..2];
            std::array::from_fn(|channel| blend(pair[0][channel].into(), pair[1][channel].into(), right))
        };
        let (above, below) = (row(y), row(y + 1));
        std::array::from_fn(|channel| blend(above[channel], below[channel], down))
    }
}

/// Each pixel is the mean of `factor` by `factor` others.
fn reduce<const CHANNELS: usize>(
    Pixels { bytes, width, height, .. }: Pixels,
    factor: usize,
    colour: impl Fn([u32; CHANNELS]) -> [u32; 3],
) -> Raster<3> {
    let mut pixels = Vec::with_capacity((width / factor) * (height / factor));
    let mut sums = vec![0_u32; width * CHANNELS];
    // Multiplying is far quicker than dividing.
    let share = (1_u32 << 23).div_ceil((factor * factor) as u32);
    for rows in bytes.chunks_exact(width * CHANNELS * factor) {
        sums.fill(0);
        for row in rows.chunks_exact(width * CHANNELS) {
            sums.iter_mut().zip(row).for_each(|(sum, byte)| *sum += u32::from(*byte));
        }
        pixels.extend(sums.as_chunks::<CHANNELS>().0.chunks_exact(factor).map(|block| {
            let total = block.iter().fold([0; CHANNELS], |a, b| std::array::from_fn(|c| a[c] + b[c]));
            colour(total.map(|total| (total * share) >> 23)).map(|value| value as u8)
        }));
    }
    Raster { width: width / factor, height: height / factor, pixels }
}

fn reduced(pixels: Pixels, factor: usize) -> Raster<3> {
    let over = |value: u32, alpha: u32| (value * alpha + BACKDROP * (255 - alpha)) / 255;
    match pixels.channels {
        1 => reduce(pixels, factor, |[grey]| [grey; 3]),
        2 => reduce(pixels, factor, |[grey, alpha]| [over(grey, alpha); 3]),
        3 => reduce(pixels, factor, |colour| colour),
        _ => reduce(pixels, factor, |[red, green, blue, alpha]| [red, green, blue].map(|c| over(c, alpha))),
    }
}

/// The picture at one size. Places are always those of the largest.
pub(crate) struct Level {
    /// How many pixels of the largest level one of these spans.
    pub(crate) scale: f32,
    pub(crate) greys: Raster<1>,
    colours: Raster<3>,
}

impl Level {
    fn new(colours: Raster<3>, scale: f32) -> Self {
        let grey = |pixel: &[u8; 3]| {
            let [red, green, blue] = pixel.map(u16::from);
            [((77 * red + 150 * green + 29 * blue) >> 8) as u8]
        };
        let pixels = colours.pixels.iter().map(grey).collect();
        Self { scale, greys: Raster { width: colours.width, height: colours.height, pixels }, colours }
    }

    fn halved(&self) -> Option<Self> {
        let Raster { width, height, ref pixels } = self.colours;
        let pixels = Pixels { bytes: pixels.as_flattened(), width, height, channels: 3 };
        (width.min(height) >= 2 * NARROWEST).then(|| Self::new(reduced(pixels, 2), 2.0 * self.scale))
    }

    #[inline]
    pub(crate) fn grey(&self, point: Point) -> f32 {
        self.greys.at(point * self.scale.recip())[0]
    }

    /// Adds to each of the `sums` the grey of one place, from `first` on by `step`. Most of the time goes here.
    pub(crate) fn add_greys(&self, sums: &mut [f32], first: Point, step: Point) {
        let Raster { width, height, ref pixels } = self.greys;
        let (start, stride) =
            (first * self.scale.recip() - Point { x: 0.5, y: 0.5 }, step * self.scale.recip());
        let is_inside = |point: Point| {
            (1.0..width as f32 - 2.0).contains(&point.x) && (1.0..height as f32 - 2.0).contains(&point.y)
        };
        if !is_inside(start) || !is_inside(start + stride * sums.len() as f32) {
            sums.iter_mut()
                .zip(0_u16..)
                .for_each(|(sum, place)| *sum += self.grey(first + step * place.into()));
            return;
        }
        // Places are whole numbers here, with 16 bits after the point.
        let [mut x, mut y, dx, dy] =
            [start.x, start.y, stride.x, stride.y].map(|value| (value * 65536.0) as i64);
        for sum in sums {
            let four = &pixels.as_flattened()[(y >> 16) as usize * width + (x >> 16) as usize..][..width + 2];
            let (right, down) = (x >> 8 & 255, y >> 8 & 255);
            let above = i64::from(four[0]) * (256 - right) + i64::from(four[1]) * right;
            let below = i64::from(four[width]) * (256 - right) + i64::from(four[width + 1]) * right;
            *sum += (above * (256 - down) + below * down) as i32 as f32 * 65536.0_f32.recip();
            (x, y) = (x + dx, y + dy);
        }
    }

    #[inline]
    pub(crate) fn colour(&self, point: Point) -> [f32; 3] {
        self.colours.at(point * self.scale.recip())
    }
}

pub(crate) struct Picture {
    /// The largest first, and each half the size of the last.
    pub(crate) levels: Vec<Level>,
}

impl Picture {
    /// `None` if it is too small to hold a grid.
    pub(crate) fn new(pixels: Pixels) -> Option<Self> {
        let factor =
            (1..).find(|factor| (pixels.width / factor) * (pixels.height / factor) <= WORKING_PIXELS)?;
        (pixels.width.min(pixels.height) / factor >= NARROWEST).then(|| {
            let largest = Level::new(reduced(pixels, factor), 1.0);
            Self { levels: std::iter::successors(Some(largest), Level::halved).collect() }
        })
    }

    /// The smallest level at which `length` still spans that many `pixels`.
    pub(crate) fn level(&self, length: f32, pixels: f32) -> &Level {
        self.levels.iter().rfind(|level| length >= pixels * level.scale).unwrap_or(&self.levels[0])
    }

    /// The shorter one.
    pub(crate) fn side(&self) -> f32 {
        self.levels[0].greys.width.min(self.levels[0].greys.height) as f32
    }

    pub(crate) fn holds(&self, point: Point) -> bool {
        let Raster { width, height, .. } = self.levels[0].greys;
        (0.0..width as f32).contains(&point.x) && (0.0..height as f32).contains(&point.y)
    }
}
