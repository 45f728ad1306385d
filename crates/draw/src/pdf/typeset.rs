//! Text into glyphs, with kerning and accents in place.

use std::collections::HashMap;
use std::rc::Rc;

use krilla::text::{Font, GlyphId, KrillaGlyph};
use rustybuzz::{Face, UnicodeBuffer};

use super::BookError;
use crate::fonts;

#[derive(Clone, Copy)]
pub(super) struct Style {
    pub(super) size: f32,
    pub(super) bold: bool,
}

/// A line of text at a font size of 1.
pub(super) struct Line {
    pub(super) font: Font,
    pub(super) glyphs: Vec<KrillaGlyph>,
    pub(super) width: f32,
}

/// Remembers each line, since a book is mostly the same nine digits.
pub(super) struct Typesetter {
    /// Regular, then bold.
    weights: [(Face<'static>, Font); 2],
    lines: HashMap<(String, bool), Rc<Line>>,
}

impl Typesetter {
    pub(super) fn new() -> Self {
        let load = |bytes: &'static [u8]| {
            Face::from_slice(bytes, 0).zip(Font::new(bytes.into(), 0)).expect("the built-in font is sound")
        };
        Self { weights: [fonts::REGULAR, fonts::BOLD].map(load), lines: HashMap::new() }
    }

    pub(super) fn set(&mut self, text: &str, bold: bool) -> Result<Rc<Line>, BookError> {
        let key = (text.to_owned(), bold);
        if let Some(line) = self.lines.get(&key) {
            return Ok(line.clone());
        }
        let line = Rc::new(self.shape(text, bold)?);
        self.lines.insert(key, line.clone());
        Ok(line)
    }

    fn shape(&self, text: &str, bold: bool) -> Result<Line, BookError> {
        let (face, font) = &self.weights[usize::from(bold)];
        if let Some(missing) = text.chars().find(|&c| c.is_control() || face.glyph_index(c).is_none()) {
            return Err(BookError::MissingCharacter(missing));
        }
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(text);
        let shaped = rustybuzz::shape(face, &[], buffer);
        let infos = shaped.glyph_infos();
        let em = |units: i32| units as f32 / face.units_per_em() as f32;
        let glyph = |(index, place): (usize, &rustybuzz::GlyphPosition)| {
            let info = infos[index];
            let next = infos[index..].iter().find(|next| next.cluster > info.cluster);
            let source = info.cluster as usize..next.map_or(text.len(), |next| next.cluster as usize);
            let [advance, x, y] = [place.x_advance, place.x_offset, place.y_offset].map(em);
            KrillaGlyph::new(GlyphId::new(info.glyph_id), advance, x, y, 0.0, source, None)
        };
        let glyphs: Vec<_> = shaped.glyph_positions().iter().enumerate().map(glyph).collect();
        Ok(Line { font: font.clone(), width: glyphs.iter().map(|glyph| glyph.x_advance).sum(), glyphs })
    }
}
