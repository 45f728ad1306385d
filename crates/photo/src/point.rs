//! Places in a picture.

use std::ops::{Add, Mul, Sub};

/// In pixels from the top left corner, so the middle of the first pixel is (0.5, 0.5).
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Point {
    pub(crate) x: f32,
    pub(crate) y: f32,
}

impl Point {
    pub(crate) fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    pub(crate) fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    /// Positive if `other` points to the right of this, as one looks along it.
    pub(crate) fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
    }

    pub(crate) fn towards(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self { x: self.x * factor, y: self.y * factor }
    }
}

/// Four corners, clockwise.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Quad(pub(crate) [Point; 4]);

impl Quad {
    /// The place that is a share of the way `across` from the first corner, and a share `down`.
    pub(crate) fn at(&self, across: f32, down: f32) -> Point {
        let [a, b, c, d] = self.0;
        a.towards(b, across).towards(d.towards(c, across), down)
    }

    pub(crate) fn centre(&self) -> Point {
        self.at(0.5, 0.5)
    }

    pub(crate) fn sides(&self) -> [Point; 4] {
        std::array::from_fn(|side| self.0[(side + 1) % 4] - self.0[side])
    }

    pub(crate) fn area(&self) -> f32 {
        let [a, b, c, d] = self.0;
        (c - a).cross(d - b) / 2.0
    }

    /// The side of a square that is as large.
    pub(crate) fn side(&self) -> f32 {
        self.area().abs().sqrt()
    }

    pub(crate) fn holds(&self, point: Point) -> bool {
        self.sides().iter().zip(self.0).all(|(side, corner)| side.cross(point - corner) >= 0.0)
    }
}
