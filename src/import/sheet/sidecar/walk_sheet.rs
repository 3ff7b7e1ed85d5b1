//! Cuts the other files of a family whose walk is one sheet of several directions. Each may have its own size of cell.

use super::counting::{self, Line};
use super::likeness::Model;
use super::members::cells;
use super::piece::Piece;
use crate::error::Result;
use crate::import::sheet::pictures::{Pictures, size_of};
use crate::import::sheet::runs::AnimationRun;
use crate::import::sheet::words::Name;
use crate::math::Point;
use image::RgbaImage;
use std::collections::BTreeSet;

/// Edges between directions that cut more of a figure than this, in thousandths, are no edges.
const MOST_CUT: u32 = 500;

pub struct WalkSheet {
    size: Point,
    cell: Point,
    walks: Vec<AnimationRun<Piece>>,
    /// The first frame of each walk.
    models: Vec<Model>,
}

impl WalkSheet {
    pub fn new(
        walks: Vec<AnimationRun<Piece>>,
        size: Point,
        cell: Point,
        pictures: &mut Pictures,
    ) -> Result<WalkSheet> {
        let models = walks.iter().map(|walk| walk.frames[0].image(pictures).map(Model::new));
        Ok(WalkSheet { size, cell, models: models.collect::<Result<_>>()?, walks })
    }

    pub fn model(&self) -> &Model {
        &self.models[0]
    }

    /// Cuts another file into runs, if it has a row, a column or a stretch of its one row for each that the walk has.
    pub fn follow(
        &self,
        name: &Name,
        file: &str,
        pictures: &mut Pictures,
    ) -> Result<Vec<AnimationRun<Piece>>> {
        let image = pictures.first(file)?;
        let Some(mut lines) = self.lines(&image, file)? else {
            return self.follow_once(name, file, pictures);
        };
        // `fits[walk][line]` is where that line's figure stands, and how like that walk it is.
        let firsts = lines.iter().map(|line| line[0].image(pictures)).collect::<Result<Vec<_>>>()?;
        let fits: Vec<Vec<(Point, u32)>> = self
            .models
            .iter()
            .map(|model| firsts.iter().map(|first| model.anchor_in(first)).collect())
            .collect();
        let mut runs = Vec::new();
        for (index, line) in order_of_lines(&fits).into_iter().enumerate() {
            let walk = &self.walks[index];
            let anchor = Some(fits[index][line].0).filter(|_| size_of(&firsts[line]) != self.cell);
            let placed = |piece: Piece| Piece { anchor, mirrored: walk.frames[0].mirrored, ..piece };
            let frames = std::mem::take(&mut lines[line]).into_iter().map(placed).collect();
            runs.push(AnimationRun { name: Name { dir: walk.name.dir, ..name.clone() }, frames });
        }
        Ok(runs)
    }

    /// A fall is often drawn only once, for every direction.
    fn follow_once(
        &self,
        name: &Name,
        file: &str,
        pictures: &mut Pictures,
    ) -> Result<Vec<AnimationRun<Piece>>> {
        let image = pictures.first(file)?;
        let size = size_of(&image);
        let row = [Line::row(&image, 0..image.height())];
        let count = counting::count(&row, usual_count(size.x, self.cell.x), self.model());
        let is_one_row =
            counting::count(&[Line::column(&image, 0..image.width())], Some(1), self.model()) == Some(1);
        let Some(count) =
            count.filter(|_| name.clip() == Some("defeat") && (size.y == self.cell.y || is_one_row))
        else {
            return Ok(Vec::new());
        };
        let cell = Point::new(size.x / count as i32, size.y);
        let mut frames = cells(&image, file, cell)?;
        let Some(first) = frames.first() else { return Ok(Vec::new()) };
        let anchor = Some(self.model().anchor_in(&first.image(pictures)?).0).filter(|_| cell != self.cell);
        for piece in &mut frames {
            piece.anchor = anchor;
        }
        Ok(vec![AnimationRun { name: name.clone(), frames }])
    }

    /// For each walk, the frames that lie in another picture where that walk lies in this one.
    fn lines(&self, image: &RgbaImage, file: &str) -> Result<Option<Vec<Vec<Piece>>>> {
        let middle =
            |piece: &Piece| piece.area.min + Point::new(piece.area.size().x / 2, piece.area.size().y / 2);
        let starts: Vec<Point> = self.walks.iter().map(|walk| middle(&walk.frames[0])).collect();
        let rows: BTreeSet<i32> = starts.iter().map(|start| start.y / self.cell.y).collect();
        let runs_down = self.walks.iter().any(|walk| {
            let way = middle(&walk.frames[walk.frames.len() / 2]) - middle(&walk.frames[0]);
            way.y.abs() > way.x.abs()
        });
        let in_columns = runs_down || (rows.len() == 1 && self.size.y >= 2 * self.cell.y);
        // From here on, `x` is along a line and `y` is across the lines.
        let turned = |own: Point| if in_columns { Point::new(own.y, own.x) } else { own };
        let size = turned(size_of(image));
        let whole = turned(self.size);
        let usual = turned(self.cell);
        let count = (whole.y / usual.y).max(1);
        let line = |across: std::ops::Range<u32>| {
            if in_columns { Line::column(image, across) } else { Line::row(image, across) }
        };
        let crosswise = if in_columns {
            Line::row(image, 0..image.height())
        } else {
            Line::column(image, 0..image.width())
        };
        let depth = size.y / count;
        if size.y % count != 0 || 4 * depth < 3 * turned(self.model().body).y || depth == 0 {
            return Ok(None);
        }
        let places: Vec<i32> = starts.iter().map(|&start| turned(start).y * count / whole.y).collect();
        let sums: Vec<Line> =
            places.iter().map(|&place| line((place * depth) as u32..((place + 1) * depth) as u32)).collect();
        let Some(frames) = counting::count(&sums, usual_count(size.x, usual.x), self.model()) else {
            return Ok(None);
        };
        if depth != usual.y && crosswise.cut(count as u32, self.model()) / frames > MOST_CUT {
            return Ok(None);
        }
        let cell = Point::new(size.x / frames as i32, depth);
        let all = cells(image, file, turned(cell))?;
        let mut lines = Vec::new();
        for (&place, &start) in places.iter().zip(&starts) {
            // Directions that share a line have equal stretches of it, in the walk's order.
            let fellows = || {
                places.iter().zip(&starts).filter(|(own, _)| **own == place).map(|(_, own)| turned(*own).x)
            };
            let stretches = fellows().collect::<BTreeSet<_>>();
            let own: Vec<&Piece> =
                all.iter().filter(|piece| turned(piece.area.min).y == place * depth).collect();
            if own.is_empty() || !own.len().is_multiple_of(stretches.len()) {
                return Ok(None);
            }
            let length = own.len() / stretches.len();
            let before = stretches.range(..turned(start).x).count();
            lines.push(own[before * length..][..length].iter().map(|&piece| piece.clone()).collect());
        }
        Ok(Some(lines))
    }
}

fn usual_count(length: i32, cell: i32) -> Option<u32> {
    (length % cell == 0).then_some((length / cell) as u32)
}

/// Gives each walk its line. That is the one in the same place, unless two lines plainly look like each other's walks.
fn order_of_lines(fits: &[Vec<(Point, u32)>]) -> Vec<usize> {
    let mut order: Vec<usize> = (0..fits.len()).collect();
    let pairs = || (0..fits.len()).flat_map(|one| (0..one).map(move |other| (one, other)));
    for _ in 0..fits.len() {
        let gain = |&(one, other): &(usize, usize)| {
            let now = fits[one][order[one]].1 + fits[other][order[other]].1;
            (fits[one][order[other]].1 + fits[other][order[one]].1).saturating_sub(now + now / 8)
        };
        let Some((one, other)) = pairs().max_by_key(gain).filter(|pair| gain(pair) > 0) else { break };
        order.swap(one, other);
    }
    order
}
