//! The outline of a Tiled object, in its layer's pixels.

use super::element::Element;
use crate::content::bake::{Affine, corners};
use crate::content::cover::{Polygon, extent};
use crate::error::{Result, excerpt};

pub struct Shape {
    pub kind: ShapeKind,
    pub points: Polygon,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ShapeKind {
    /// A rectangle, an ellipse or a tile.
    Filled,
    Polygon,
    Polyline,
    /// A point or a text, which covers nothing.
    Mark,
}

/// From an object's own space to its layer's.
pub fn placement(object: &Element) -> Result<Affine> {
    let [x, y] = object.pair(["x", "y"], 0.0)?;
    Ok(Affine::turn(object.number("rotation", 0.0)?).then(Affine::shift(x, y)))
}

impl Shape {
    pub fn read(object: &Element) -> Result<Shape> {
        let size = object.pair(["width", "height"], 0.0)?;
        let has = |tag| object.child(tag).is_some();
        let (kind, points) = match (object.child("polygon"), object.child("polyline")) {
            (Some(polygon), _) => (ShapeKind::Polygon, points(polygon)?),
            (_, Some(polyline)) => (ShapeKind::Polyline, points(polyline)?),
            _ if has("ellipse") => (ShapeKind::Filled, rounded(size, size.map(|side| side / 2.0))),
            _ if has("capsule") => (ShapeKind::Filled, rounded(size, [size[0].min(size[1]) / 2.0; 2])),
            _ if has("point") || has("text") || size == [0.0; 2] => (ShapeKind::Mark, corners(size).into()),
            _ => (ShapeKind::Filled, corners(size).into()),
        };
        Ok(Shape { kind, points: placement(object)?.polygon(&points) })
    }

    pub fn centre(&self) -> [f64; 2] {
        let [min, max] = extent(&self.points);
        [min[0].midpoint(max[0]), min[1].midpoint(max[1])]
    }

    /// What it covers. A polyline is a thin wall, unless it ends where it began.
    pub fn outlines(&self) -> Vec<Polygon> {
        const HALF_THICKNESS: f64 = 1.0;
        let wall = |ends: &[[f64; 2]]| {
            let [ax, ay] = ends[0];
            let [bx, by] = ends[1];
            let scale = HALF_THICKNESS / ((bx - ax) * (bx - ax) + (by - ay) * (by - ay)).sqrt().max(1e-9);
            let [nx, ny] = [(ay - by) * scale, (bx - ax) * scale];
            vec![[ax + nx, ay + ny], [bx + nx, by + ny], [bx - nx, by - ny], [ax - nx, ay - ny]]
        };
        match self.kind {
            ShapeKind::Mark => Vec::new(),
            ShapeKind::Polyline if self.points.first() != self.points.last() => {
                self.points.windows(2).map(wall).collect()
            }
            _ => vec![self.points.clone()],
        }
    }
}

fn points(element: &Element) -> Result<Polygon> {
    let point = |pair: &str| {
        let number = |text: &str| text.parse().ok().filter(|number: &f64| number.abs() <= 1e7);
        let point = pair.split_once(',').and_then(|(x, y)| Some([number(x)?, number(y)?]));
        point.ok_or_else(|| element.error(format!("`{}` is not a point", excerpt(pair))))
    };
    let points: Polygon =
        element.get("points").unwrap_or_default().split_whitespace().map(point).collect::<Result<_>>()?;
    Ok(if points.is_empty() { vec![[0.0; 2]] } else { points })
}

/// A rectangle whose corners are quarters of an ellipse.
fn rounded(size: [f64; 2], radii: [f64; 2]) -> Polygon {
    const POINTS: u32 = 32;
    let point = |step: u32| {
        let (sin, cos) = libm::sincos((f64::from(step) + 0.5) * std::f64::consts::TAU / f64::from(POINTS));
        let along = |axis: usize, wave: f64| {
            size[axis] / 2.0 + (size[axis] / 2.0 - radii[axis]) * wave.signum() + radii[axis] * wave
        };
        [along(0, cos), along(1, sin)]
    };
    (0..POINTS).map(point).collect()
}
