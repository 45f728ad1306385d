//! The few forms that a painter must know. The unit is the side of a cell, and y grows downwards.

use std::ops::{Add, Mul, Sub};

use serde::{Deserialize, Serialize};

use crate::ShapeRole;

/// The height of a digit, as a share of its font size.
pub const DIGIT_HEIGHT: f32 = 0.72;

/// The length of a dash, and of the gap after it.
pub const DASH: [f32; 2] = [0.1, 0.07];

/// A place on the board, whose top left corner is at (0, 0).
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Point {
    /// Cells to the right.
    pub x: f32,
    /// Cells down.
    pub y: f32,
}

impl Point {
    /// The point `x` cells to the right and `y` cells down.
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub(crate) fn length(self) -> f32 {
        self.x.hypot(self.y)
    }

    pub(crate) fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    /// A step of one cell in the direction of `other`, or none if that is here.
    pub(crate) fn towards(self, other: Self) -> Self {
        (other - self) * (1.0 / (other - self).length().max(f32::EPSILON))
    }

    /// A quarter turn clockwise.
    pub fn turned(self) -> Self {
        Self::new(-self.y, self.x)
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// An upright rectangle.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rect {
    /// The top left corner.
    pub min: Point,
    /// The bottom right corner.
    pub max: Point,
}

impl Rect {
    /// From left to right.
    pub fn width(self) -> f32 {
        self.max.x - self.min.x
    }

    /// From top to bottom.
    pub fn height(self) -> f32 {
        self.max.y - self.min.y
    }

    /// The middle.
    pub fn centre(self) -> Point {
        (self.min + self.max) * 0.5
    }

    /// Whether `point` is inside. The bottom and right edges belong to the neighbours.
    pub fn contains(self, point: Point) -> bool {
        (self.min.x..self.max.x).contains(&point.x) && (self.min.y..self.max.y).contains(&point.y)
    }

    pub(crate) fn overlaps(self, other: Self) -> bool {
        self.min.x < other.max.x
            && other.min.x < self.max.x
            && self.min.y < other.max.y
            && other.min.y < self.max.y
    }

    pub(crate) fn area(self) -> f32 {
        self.width() * self.height()
    }

    /// The square whose sides are `reach` from `centre`.
    pub fn around(centre: Point, reach: f32) -> Self {
        Self { min: centre, max: centre }.grown(reach)
    }

    pub(crate) fn grown(self, margin: f32) -> Self {
        let margin = Point::new(margin, margin);
        Self { min: self.min - margin, max: self.max + margin }
    }

    pub(crate) fn union(self, other: Self) -> Self {
        Self {
            min: Point::new(self.min.x.min(other.min.x), self.min.y.min(other.min.y)),
            max: Point::new(self.max.x.max(other.max.x), self.max.y.max(other.max.y)),
        }
    }
}

/// How a closed form is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Ink {
    /// All of the inside.
    Fill,
    /// A line of this width, centred on the edge.
    Stroke(f32),
}

/// What a shape looks like.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "each variant describes its fields")]
pub enum Form {
    /// A level or upright line of the grid, which overshoots each end by half its width. Snap it to pixels.
    Rule { from: Point, to: Point, width: f32 },
    /// A level or upright line of dashes and gaps as long as in `pattern`, from left to right or downwards. Snap it
    /// to pixels.
    Dashes { from: Point, to: Point, width: f32, pattern: [f32; 2] },
    /// A rectangle whose corners are rounded with `radius`.
    Rect { rect: Rect, radius: f32, ink: Ink },
    /// A disc or a ring.
    Circle { centre: Point, radius: f32, ink: Ink },
    /// A convex polygon, clockwise.
    Polygon { points: Vec<Point>, ink: Ink },
    /// An open line. A curve comes as many points. For the dashes see [`DASH`].
    Line { points: Vec<Point>, width: f32, dashed: bool },
    /// Digits, or small print, in a font of `size`. Their baseline is `size * DIGIT_HEIGHT / 2` below `centre`.
    Text { text: String, centre: Point, size: f32, bold: bool },
}

/// One thing to paint.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shape {
    /// What it means, which decides its colour.
    pub role: ShapeRole,
    /// What it looks like.
    pub form: Form,
}

/// All that there is to paint.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Picture {
    /// What holds every shape: the board, its frame, and any labels or clues outside. A scene's is square.
    pub bounds: Rect,
    /// The shapes, back to front.
    pub shapes: Vec<Shape>,
}

impl Picture {
    pub(crate) fn add(&mut self, role: ShapeRole, form: Form) {
        self.shapes.push(Shape { role, form });
    }

    pub(crate) fn rect(&mut self, role: ShapeRole, rect: Rect, radius: f32, ink: Ink) {
        self.add(role, Form::Rect { rect, radius, ink });
    }

    pub(crate) fn circle(&mut self, role: ShapeRole, centre: Point, radius: f32, ink: Ink) {
        self.add(role, Form::Circle { centre, radius, ink });
    }

    /// A square on its point, whose corners are `reach` from its centre.
    pub(crate) fn diamond(&mut self, role: ShapeRole, centre: Point, reach: f32, ink: Ink) {
        let corners = [(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)];
        let points = corners.map(|(x, y)| centre + Point::new(x, y) * reach).into();
        self.add(role, Form::Polygon { points, ink });
    }

    pub(crate) fn line(&mut self, role: ShapeRole, points: &[Point], width: f32, dashed: bool) {
        self.add(role, Form::Line { points: points.to_vec(), width, dashed });
    }

    pub(crate) fn text(
        &mut self,
        role: ShapeRole,
        text: impl ToString,
        centre: Point,
        size: f32,
        bold: bool,
    ) {
        self.add(role, Form::Text { text: text.to_string(), centre, size, bold });
    }

    /// A stroke through a digit, from its lower left to its upper right.
    pub(crate) fn slash(&mut self, role: ShapeRole, centre: Point, reach: f32, width: f32) {
        let half = Point::new(reach, -reach);
        self.line(role, &[centre - half, centre + half], width, false);
    }
}
