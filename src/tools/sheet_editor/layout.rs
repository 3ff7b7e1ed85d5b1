//! Where each part of the sheet editor is on the screen.

use crate::gfx::Sprite;
use crate::math::{Dir, Point, Rect};

pub const PICTURE: Rect = Rect::new(4, 22, 408, 408);
/// The part of that panel which the picture may fill. The rim leaves room to grip its edges, and for scroll bars.
pub const VIEW: Rect = Rect::new(8, 26, 400, 400);
pub const FEET: Rect = Rect::new(416, 294, 112, 132);
pub const QUESTION: Rect = Rect::new(120, 180, 400, 96);
const FIELDS_TOP: i32 = 294;

#[derive(Clone, Copy, PartialEq)]
pub enum NumberField {
    Columns,
    Rows,
    Width,
    Height,
    Left,
    Top,
    Gap,
    Scale,
    Zoom,
}

#[rustfmt::skip]
pub const FIELDS: [(NumberField, &str); 9] = [
    (NumberField::Columns, "Columns"), (NumberField::Rows, "Rows"), (NumberField::Width, "Width"), (NumberField::Height, "Height"), (NumberField::Left, "Left"),
    (NumberField::Top, "Top"), (NumberField::Gap, "Gap"), (NumberField::Scale, "Scale"), (NumberField::Zoom, "Zoom"),
];

#[derive(Clone, Copy, PartialEq)]
pub enum Button {
    Direction(Dir),
    NextDirection,
    NextClip,
    Clear,
    Flip,
    PickKey,
    Grid,
    Undo,
    Redo,
    Readings,
    Change(NumberField, i32),
    Save,
    Replace,
    Leave,
}

/// Where the character walks in one direction.
pub fn preview(dir: Dir) -> Rect {
    Rect::new(416 + 110 * (dir as i32 % 2), 46 + 98 * (dir as i32 / 2), 106, 95)
}

pub fn field_label(row: usize) -> Point {
    Point::new(534, FIELDS_TOP + 15 * row as i32)
}

pub fn frame_corner(sprite: &Sprite) -> Point {
    let spare = FEET.size() - Point::new(sprite.width() as i32, sprite.height() as i32);
    FEET.min + Point::new(spare.x / 2, spare.y / 2)
}

pub fn buttons(is_confirming: bool) -> Vec<(Rect, Button)> {
    if is_confirming {
        return vec![
            (Rect::new(190, 240, 120, 20), Button::Replace),
            (Rect::new(330, 240, 120, 20), Button::Leave),
        ];
    }
    let mut buttons = vec![
        (Rect::new(416, 26, 106, 17), Button::NextClip),
        (Rect::new(526, 26, 106, 17), Button::Clear),
        (Rect::new(416, 446, 106, 24), Button::Save),
        (Rect::new(526, 446, 106, 24), Button::Leave),
    ];
    buttons.extend(Dir::ALL.map(|dir| (preview(dir), Button::Direction(dir))));
    let tools = [Button::Flip, Button::PickKey, Button::Grid, Button::Undo, Button::Redo, Button::Readings];
    for (index, tool) in (0..).zip(tools) {
        buttons.push((Rect::new(416 + 73 * (index % 3), 242 + 19 * (index / 3), 70, 17), tool));
    }
    for (row, (field, _)) in FIELDS.into_iter().enumerate() {
        let top = field_label(row).y;
        buttons.push((Rect::new(605, top, 13, 13), Button::Change(field, -1)));
        buttons.push((Rect::new(619, top, 13, 13), Button::Change(field, 1)));
    }
    buttons
}
