//! The layout `aseprite`: one walk and one pose at rest for each direction, as a game of format 1 has them.

use super::NO_WALK;
use super::document::Document;
use crate::import::sheet::description::{Description, Found, Frame};
use crate::import::sheet::tags::Tag;
use crate::math::{Dir, Point};

const WALKS: [&str; 6] = ["walk", "walking", "move", "moving", "run", "running"];
const RESTS: [&str; 3] = ["idle", "stand", "standing"];

#[derive(Clone)]
struct Facing {
    stand: Frame,
    walk: Vec<Frame>,
}

impl Facing {
    fn mirror(&self) -> Facing {
        Facing { stand: self.stand.mirror(), walk: self.walk.iter().map(Frame::mirror).collect() }
    }
}

pub fn read(document: &Document, tags: &[Tag]) -> Found {
    let header = &document.header;
    let mut description = Description::of_cell(Point::new(header.width.into(), header.height.into()));
    let (facings, mut doubts) = (facings(tags, document.frames.len()), Vec::new());
    if facings.iter().all(|facing| facing.walk.len() == 1) {
        doubts.push(NO_WALK.to_owned());
    }
    let (across, down) = (header.pixel_width, header.pixel_height);
    if across != down && across != 0 && down != 0 {
        doubts
            .push(format!("the pixel ratio of {across}:{down} is not supported, so pixels are drawn square"));
    }
    for (dir, Facing { stand, walk }) in Dir::ALL.into_iter().zip(facings) {
        description.set("idle", dir, [stand]);
        description.set("walk", dir, walk);
    }
    Found { layout: "aseprite", description, characters: 1, doubts }
}

fn facings(tags: &[Tag], frames: usize) -> [Facing; 4] {
    let pose = |page: usize| Frame { page: page as u32, ..Frame::default() };
    let meanings: Vec<_> = tags.iter().map(|tag| meaning(&tag.name)).collect();
    let cycle = |actions: &[&str], dir: Option<Dir>| {
        let tagged = |action: &&str| meanings.iter().position(|own| own.0 == *action && own.1 == dir);
        let indices = tags[actions.iter().find_map(tagged)?].order(frames);
        Some(indices.into_iter().map(pose).collect::<Vec<_>>()).filter(|cycle| !cycle.is_empty())
    };
    // A tag that is only a direction is a walk.
    let walks: Vec<&str> = WALKS.into_iter().chain([""]).collect();
    let own = |dir: Dir| {
        let rest = cycle(&RESTS, Some(dir));
        let walk = cycle(&walks, Some(dir)).or(rest.clone())?;
        let rest = rest.or_else(|| cycle(&RESTS, None).filter(|_| dir == Dir::South));
        Some(Facing { stand: rest.as_ref().unwrap_or(&walk)[0].clone(), walk })
    };
    let any =
        Dir::ALL.into_iter().find_map(own).filter(|_| cycle(&WALKS, None).is_none()).unwrap_or_else(|| {
            let walk = cycle(&WALKS, None);
            let stand = walk.as_ref().map_or(pose(0), |walk| walk[0].clone());
            let stand = cycle(&RESTS, None).filter(|_| walk.is_some()).map_or(stand, |rest| rest[0].clone());
            Facing { walk: walk.unwrap_or_else(|| vec![stand.clone()]), stand }
        });
    Dir::ALL.map(|dir| {
        let other_side = [Dir::East, Dir::West].contains(&dir).then(|| own(dir.opposite())).flatten();
        // Art of one facing is taken to look east.
        let turned = || if dir == Dir::West { any.mirror() } else { any.clone() };
        own(dir).or(other_side.map(|facing| facing.mirror())).unwrap_or_else(turned)
    })
}

/// The action and the direction in a tag such as `walk-down`, `WalkUp`, `left_walk` or `hero walk E`.
fn meaning(name: &str) -> (String, Option<Dir>) {
    let mut spaced = String::new();
    for (letter, before) in name.chars().zip(std::iter::once(' ').chain(name.chars())) {
        if letter.is_uppercase() && before.is_lowercase() {
            spaced.push(' ');
        }
        spaced.extend(letter.to_lowercase());
    }
    let actions = || WALKS.into_iter().chain(RESTS);
    let direction = |word: &str| match word {
        "front" | "forward" | "d" => Some(Dir::South),
        "back" | "backward" | "u" => Some(Dir::North),
        "side" | "r" => Some(Dir::East),
        "l" => Some(Dir::West),
        _ => Dir::parse(word),
    };
    let (mut action, mut dirs, mut other) = (None, Vec::new(), None);
    for word in spaced.split(|letter: char| !letter.is_alphabetic()).filter(|word| !word.is_empty()) {
        let joined = actions().find_map(|action| Some((action, direction(word.strip_prefix(action)?)?)));
        match (joined, direction(word)) {
            (Some((own, dir)), _) => {
                action = Some(own);
                dirs.push(dir);
            }
            (_, Some(dir)) => dirs.push(dir),
            _ if actions().any(|action| action == word) => action = Some(word),
            _ => other = Some(word),
        }
    }
    // A diagonal, such as `walk-down-left`, is of no use here.
    let action = if dirs.len() > 1 { "diagonal" } else { action.or(other).unwrap_or_default() };
    (action.to_owned(), dirs.first().copied())
}
