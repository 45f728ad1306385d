//! What a camera makes of a flat page.

use fastrand::Rng;

use crate::{Picture, within};

const TABLE: [f32; 3] = [122.0, 96.0, 72.0];

/// [`Sketch`](crate::Sketch) says what each setting is. By default the page is left as it is.
#[derive(Clone, Debug, Default)]
pub(crate) struct Camera {
    pub(crate) turn: f32,
    pub(crate) tilt: f32,
    pub(crate) curl: f32,
    pub(crate) shadow: f32,
    pub(crate) noise: f32,
    pub(crate) blur: usize,
}

impl Camera {
    pub(crate) fn shoot(&self, page: &Picture, rng: &mut Rng) -> Picture {
        let (sin, cos) = self.turn.to_radians().sin_cos();
        let (half_width, half_height) = (page.width as f32 / 2.0, page.height as f32 / 2.0);
        let room = 2.0 * (1.0 + self.tilt.abs() + self.curl.abs());
        let width = (room * (half_width * cos.abs() + half_height * sin.abs())).round() as usize;
        let height = (room * (half_width * sin.abs() + half_height * cos.abs())).round() as usize;
        let shade = within(rng, std::f32::consts::PI).sin_cos();
        let mut pixels = Vec::with_capacity(3 * width * height);
        for (row, column) in (0..height).flat_map(|row| (0..width).map(move |column| (row, column))) {
            let (x, y) = (column as f32 + 0.5 - width as f32 / 2.0, row as f32 + 0.5 - height as f32 / 2.0);
            // The page runs from -1 to 1 each way.
            let (across, down) = ((x * cos + y * sin) / half_width, (y * cos - x * sin) / half_height);
            let nearness = 1.0 + self.tilt * down;
            let (across, down) = (across / nearness, down / nearness);
            let down = down + self.curl * (across * across - 0.5) * (1.0 - 0.4 * down);
            let colour = blend(page, (across + 1.0) * half_width, (down + 1.0) * half_height);
            let depth = (0.5 + 12.0 * (x * shade.0 + y * shade.1) / width as f32).clamp(0.0, 1.0);
            pixels.extend(
                colour.unwrap_or(TABLE).map(|value| (value * (1.0 - self.shadow * depth) + 0.5) as u8),
            );
        }
        for _ in 0..self.blur {
            pixels = blurred(&blurred(&pixels, 3), 3 * width);
        }
        for pixel in pixels.chunks_mut(3) {
            let grain = within(rng, self.noise) as i8;
            pixel.iter_mut().for_each(|value| *value = value.saturating_add_signed(grain));
        }
        Picture { width, height, pixels }
    }
}

/// The colour between the four nearest pixels, or `None` off the page.
fn blend(page: &Picture, x: f32, y: f32) -> Option<[f32; 3]> {
    let split = |place: f32, length: usize| {
        let inner = (place - 0.5).clamp(0.0, length as f32 - 1.001);
        (0.0..length as f32).contains(&place).then_some((inner as usize, inner - inner as usize as f32))
    };
    let ((column, right), (row, down)) = (split(x, page.width)?, split(y, page.height)?);
    Some(std::array::from_fn(|channel| {
        let at =
            |row: usize, column: usize| f32::from(page.pixels[3 * (row * page.width + column) + channel]);
        let along = |row: usize| at(row, column) * (1.0 - right) + at(row, column + 1) * right;
        along(row) * (1.0 - down) + along(row + 1) * down
    }))
}

/// Each byte, blended with those that lie `step` before and after it.
fn blurred(bytes: &[u8], step: usize) -> Vec<u8> {
    let at = |place: usize| u16::from(bytes[place.min(bytes.len() - 1)]);
    let mean = |place: usize| (at(place.saturating_sub(step)) + 2 * at(place) + at(place + step) + 2) / 4;
    (0..bytes.len()).map(|place| mean(place) as u8).collect()
}
