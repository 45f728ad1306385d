//! What shapes mean, and the colours that say so. Colour is never the only signal: each role has its form.

use std::fmt;

use serde::{Deserialize, Serialize};

/// An opaque colour: red, green and blue in sRGB. Prints as `#005a9e`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Color(pub [u8; 3]);

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

/// A colour for each role.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Palette {
    /// On white.
    Light,
    /// On near black.
    Dark,
    /// Black ink alone, but for the clues that the rules call by their colour.
    Print,
}

impl Palette {
    /// The colour of shapes that have `role`.
    pub fn color(self, role: ShapeRole) -> Color {
        let [_, red, green, blue] = role.colors()[self as usize].to_be_bytes();
        Color([red, green, blue])
    }
}

macro_rules! roles {
    ($($(#[$doc:meta])* $role:ident $name:literal $light:literal $dark:literal $print:literal)*) => {
        /// What a shape means.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        pub enum ShapeRole {
            $($(#[$doc])* $role,)*
        }

        impl ShapeRole {
            /// The name, which is also the shape's class in SVG.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$role => $name,)*
                }
            }

            fn colors(self) -> [u32; 3] {
                match self {
                    $(Self::$role => [$light, $dark, $print],)*
                }
            }
        }
    };
}

// The role, its name, and its colour in the light, dark and print palettes.
roles! {
    /// The background, halos, and digits on a filled disc.
    Page "page" 0xffffff 0x16181d 0xffffff
    /// A line between cells.
    ThinLine "thin-line" 0xb4b9c2 0x454b57 0x000000
    /// A line between boxes.
    ThickLine "thick-line" 0x2b2f36 0xa3aab8 0x000000
    /// The ground of a window or an extra region.
    Shade "shade" 0xecede6 0x292d31 0xe2e2e2
    /// The line just inside such a house.
    ShadeEdge "shade-edge" 0xb9beb2 0x50575c 0xb0b0b0
    /// A diagonal that is a house.
    Diagonal "diagonal" 0xb5c2b0 0x4c5a52 0xaaaaaa
    /// The number of a row or column, and other small print.
    Label "label" 0x666b75 0x969ca8 0x555555
    /// A given, in bold.
    Given "given" 0x1a1a1a 0xf0f0f0 0x000000
    /// A digit that the player entered.
    Entry "entry" 0x005a9e 0x8cc8f5 0x444444
    /// A digit that the solver filled in.
    Solved "solved" 0x005a9e 0x8cc8f5 0x444444
    /// A note or candidate.
    Candidate "candidate" 0x555555 0xb4b8c0 0x444444
    /// A candidate that plays no part in what is shown.
    Bystander "bystander" 0x9296a0 0x727986 0x999999
    /// The tint of the cells that the cursor sees.
    Related "related" 0xf2f5f9 0x1d2129 0xf5f5f5
    /// The same, where they are shaded.
    RelatedShade "related-shade" 0xe2e9f0 0x303740 0xd8d8d8
    /// The tint of highlighted cells and notes.
    Highlight "highlight" 0xfdf0c4 0x40381c 0xe6e6e6
    /// The tint of the selected cell.
    Selection "selection" 0xdcebfa 0x243b55 0xe0e0e0
    /// The outline of the cell that takes the keys.
    Cursor "cursor" 0x0072b2 0x56b4e9 0x000000
    /// Clashes, mistakes, and givens that cannot all hold.
    Conflict "conflict" 0xa8005c 0xff8fb8 0x000000
    /// The tint behind a conflict.
    ConflictTint "conflict-tint" 0xfce8f1 0x3b1f2d 0xebebeb
    /// The ring round a cell in which solutions differ.
    Difference "difference" 0x7a5200 0xe69f00 0x000000
    /// The tint of where a step looks, and of the houses that it starts from.
    Base "base" 0xe2f0fb 0x1b2e42 0xebebeb
    /// The outline of a house that a step uses up.
    Cover "cover" 0xb87c00 0xc48a0c 0x555555
    /// A candidate that is, or is supposed to be, true: a filled disc.
    True "true" 0x0072b2 0x56b4e9 0x000000
    /// A candidate that is supposed to be false: a hollow square.
    False "false" 0x7a5200 0xe69f00 0x000000
    /// A candidate that a step removes, with a slash through it.
    Removal "removal" 0xa8005c 0xff8fb8 0x000000
    /// An arrow of a chain, and its number.
    Link "link" 0x39414f 0xd5dae3 0x000000
    /// The outline of a cage, and the signs and numbers of clues.
    Clue "clue" 0x30343c 0xc9ced8 0x000000
    /// The arrow of a clue, and its circle.
    Arrow "arrow" 0xa2a6ae 0x757c89 0x999999
    /// A white dot, which is white in the dark too.
    WhiteDot "white-dot" 0xffffff 0xf0f0f0 0xffffff
    /// A black dot.
    BlackDot "black-dot" 0x1a1a1a 0x000000 0x000000
    /// A line or shape that the rules call grey.
    Grey "grey" 0xcfcfcf 0x52555c 0xcccccc
    /// The ground of such a cell.
    GreyTint "grey-tint" 0xe9e9e9 0x2c2f35 0xe4e4e4
    /// A line or shape that the rules call red.
    Red "red" 0xfab5b0 0x903535 0xfab5b0
    /// The ground of such a cell.
    RedTint "red-tint" 0xfde0de 0x402225 0xfde0de
    /// A line or shape that the rules call orange.
    Orange "orange" 0xffc78a 0x80480f 0xffc78a
    /// The ground of such a cell.
    OrangeTint "orange-tint" 0xffe9d0 0x3b2a18 0xffe9d0
    /// A line or shape that the rules call yellow.
    Yellow "yellow" 0xeedb62 0x5e5608 0xeedb62
    /// The ground of such a cell.
    YellowTint "yellow-tint" 0xfaf3c0 0x333014 0xfaf3c0
    /// A line or shape that the rules call green.
    Green "green" 0x96e296 0x1f612b 0x96e296
    /// The ground of such a cell.
    GreenTint "green-tint" 0xdcf5dc 0x1a3322 0xdcf5dc
    /// A line or shape that the rules call teal.
    Teal "teal" 0x86dedb 0x0e5e60 0x86dedb
    /// The ground of such a cell.
    TealTint "teal-tint" 0xd5f4f2 0x143236 0xd5f4f2
    /// A line or shape that the rules call blue.
    Blue "blue" 0xa9ccfc 0x29519e 0xa9ccfc
    /// The ground of such a cell.
    BlueTint "blue-tint" 0xdde9fd 0x1d2c4a 0xdde9fd
    /// A line or shape that the rules call purple.
    Purple "purple" 0xd9bbfa 0x693da6 0xd9bbfa
    /// The ground of such a cell.
    PurpleTint "purple-tint" 0xefe3fc 0x30254a 0xefe3fc
    /// A line or shape that the rules call pink.
    Pink "pink" 0xfdb9e2 0x8e2f6b 0xfdb9e2
    /// The ground of such a cell.
    PinkTint "pink-tint" 0xfee2f3 0x3e2137 0xfee2f3
    /// A line or shape that the rules call brown.
    Brown "brown" 0xdfc4a8 0x66503e 0xdfc4a8
    /// The ground of such a cell.
    BrownTint "brown-tint" 0xf1e6da 0x352d25 0xf1e6da
    /// The tint of the clues that take part in a step.
    ClueTint "clue-tint" 0xfdf4d5 0x35301b 0xdedede
    /// The heavy dashes round cells whose sum a step works out, and the ground of that sum.
    Total "total" 0x00704f 0x4fd6a7 0x000000
}
