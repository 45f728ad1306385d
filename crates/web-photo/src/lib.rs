//! [`ninefold_ui::Sight`] for the page's worker `photo-worker.ts`.

use ninefold_ui::JobId;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Sight(ninefold_ui::Sight);

#[wasm_bindgen]
impl Sight {
    pub fn of(rgba: &[u8], width: usize, height: usize, first: usize) -> Self {
        Self(ninefold_ui::Sight::of(rgba, width, height, first))
    }

    pub fn of_size(width: usize, height: usize) -> Option<Self> {
        ninefold_ui::Sight::of_size(width, height).map(Self)
    }

    pub fn of_undecodable(start: &[u8]) -> Self {
        Self(ninefold_ui::Sight::of_undecodable(start))
    }

    /// The square picture of a grid as RGBA, if there are so many grids.
    pub fn flat(&self, index: usize) -> Option<Vec<u8>> {
        let (pixels, _) = self.0.photos().nth(index)?.pixels().as_chunks();
        Some(
            Vec::from_iter(pixels.iter().map(|&[red, green, blue]| [red, green, blue, u8::MAX]))
                .into_flattened(),
        )
    }

    pub fn reports(&self, job: u32, name: Option<String>) -> Vec<String> {
        self.0.reports(JobId(job), name).into()
    }
}
