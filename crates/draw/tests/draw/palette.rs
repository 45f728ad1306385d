use ninefold_draw::{Palette, ShapeRole};

/// As the Web Content Accessibility Guidelines define it.
fn contrast(palette: Palette, a: ShapeRole, b: ShapeRole) -> f32 {
    let [a, b] = [a, b].map(|role| {
        let [red, green, blue] = palette.color(role).0.map(|value| match f32::from(value) / 255.0 {
            value if value <= 0.04045 => value / 12.92,
            value => ((value + 0.055) / 1.055).powf(2.4),
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
    });
    a.max(b) / a.min(b)
}

#[test]
fn digits_can_be_read_on_every_tint() {
    use ShapeRole::*;
    for palette in [Palette::Light, Palette::Dark, Palette::Print] {
        for ink in [Given, Entry, Solved, Candidate, Conflict, True, False, Removal, Link, Total] {
            assert!(contrast(palette, ink, Page) >= 5.0, "{ink:?} in {palette:?}");
            for tint in [Related, Highlight, Selection, ConflictTint, Base, ClueTint, Shade, RelatedShade] {
                assert!(contrast(palette, ink, tint) >= 4.2, "{ink:?} on {tint:?} in {palette:?}");
            }
        }
    }
}

#[test]
fn digits_can_be_read_on_every_clue_and_the_clue_can_be_seen() {
    use ShapeRole::*;
    let lines = [Grey, Red, Orange, Yellow, Green, Teal, Blue, Purple, Pink, Brown];
    let tints = [
        GreyTint, RedTint, OrangeTint, YellowTint, GreenTint, TealTint, BlueTint, PurpleTint, PinkTint,
        BrownTint,
    ];
    for palette in [Palette::Light, Palette::Dark, Palette::Print] {
        for ground in lines.into_iter().chain(tints) {
            for (ink, least) in [(Given, 6.0), (Entry, 4.0), (Candidate, 3.5), (Conflict, 3.3), (Clue, 4.5)] {
                assert!(contrast(palette, ink, ground) >= least, "{ink:?} on {ground:?} in {palette:?}");
            }
        }
        assert!(lines.iter().all(|&line| contrast(palette, line, Page) >= 1.4), "{palette:?}");
    }
}
