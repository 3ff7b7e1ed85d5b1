//! Groups a sheet's lines into actions, and tells which is the walk, the idle, the attack and so on.

use super::board::{Board, CellRun};
use super::pose::{Aspect, Pose, mean};
use super::score::{self, changes, distance};
use super::splits::Split;
use crate::math::Point;
use std::cmp::Reverse;

pub const ATTACK_DOUBT: &str = "which frames are the attack is a guess";

/// One animation, and how it departs from the standing pose. Measures are in thousandths.
pub struct Action {
    /// A run for each direction of the split. If the action is drawn in one direction only, the others are empty.
    pub runs: Vec<CellRun>,
    frames: usize,
    /// How much the feet move, and the head.
    stride: i64,
    sway: i64,
    /// How far it grows beyond the standing figure.
    reach: i64,
    /// How far it grows beyond its own first frame.
    swell: i64,
    /// How much of it is in new colours, such as those of a blade or a flash.
    strangeness: i64,
    /// How much of its height or its ink is gone in its last frame.
    collapse: i64,
}

/// The runs of each clip that a sheet has, by name. The walk is first.
pub type Clips = Vec<(&'static str, Vec<CellRun>)>;

fn movement(board: &Board, runs: &[CellRun], aspect: Aspect) -> i64 {
    mean(runs.iter().flat_map(|run| changes(board, &run[..run.len().min(6)], aspect)))
}

/// Measures each frame against its direction's standing pose, and gives the mean of each run's most.
fn most(board: &Board, runs: &[CellRun], standing: &[CellRun], measure: fn(&Pose, &Pose) -> i64) -> i64 {
    mean(runs.iter().zip(standing).filter_map(|(run, standing)| {
        let stand = board.pose(*standing.first()?)?;
        board.poses(run).iter().map(|pose| measure(pose, stand)).max()
    }))
}

fn growth(pose: &Pose, stand: &Pose) -> i64 {
    let [size, more] = [stand.body.size(), pose.body.size() - stand.body.size()];
    i64::from(more.x.max(0) + more.y.max(0)) * 2000 / i64::from(size.x + size.y)
}

impl Action {
    fn new(board: &Board, runs: Vec<CellRun>, standing: &[CellRun]) -> Action {
        let last = Vec::from_iter(runs.iter().map(|run| Vec::from_iter(run.last().copied())));
        let treads =
            runs.iter().flat_map(|run| run.iter().take(6).skip(1).filter_map(|&at| board.tread(run[0], at)));
        Action {
            frames: runs.iter().map(Vec::len).max().unwrap_or(0),
            // Feet that stay planted in the cell take no stride, however the body bobs above them.
            stride: movement(board, &runs, Aspect::Feet).min(3 * mean(treads)),
            sway: movement(board, &runs, Aspect::Head),
            reach: most(board, &runs, standing, growth),
            swell: most(board, &runs, &runs, growth),
            strangeness: most(board, &runs, standing, Pose::strangeness),
            collapse: most(board, &last, standing, |pose, stand| {
                let height = i64::from(pose.body.size().y) * 1000 / i64::from(stand.body.size().y);
                1000 - height.min(pose.ink() * 1000 / stand.ink().max(1) + 150)
            }),
            runs,
        }
    }

    fn is_whole(&self) -> bool {
        self.runs.iter().all(|run| !run.is_empty())
    }

    /// The points against its being an idle, a walk or a run.
    fn unrest(&self) -> i64 {
        ((self.reach + self.swell) / 2 - 300).clamp(0, 400)
            + (self.strangeness - 30).clamp(0, 200) * 2
            + (self.collapse - 200).max(0) * 2
    }

    fn falls(&self) -> bool {
        self.collapse > 250 && self.frames > 1
    }

    /// How plainly it strikes. A figure that sits down or turns moves its head as much, but keeps its size and colours.
    fn force(&self) -> i64 {
        self.swell + self.reach / 2 + 2 * self.strangeness
    }

    fn violence(&self) -> i64 {
        (self.reach + 2 * self.strangeness.min(150) + self.sway / 3).min(700)
    }
}

/// Matches some lines with the directions, if they show each of them once.
fn matched(board: &Board, directions: &[CellRun], lines: &[CellRun]) -> Option<Vec<CellRun>> {
    let cost = |way: usize, line: usize| distance(board, &lines[line], &directions[way], Aspect::Head);
    let ways = 0..directions.len();
    // The same order is likeliest, but two lines may have changed places.
    let mut order: Vec<usize> = ways.clone().collect();
    for [a, b] in ways.clone().flat_map(|a| (0..a).map(move |b| [a, b])) {
        if cost(a, order[b]) + cost(b, order[a]) + 200 < cost(a, order[a]) + cost(b, order[b]) {
            order.swap(a, b);
        }
    }
    let lead = |way: usize| mean(ways.clone().map(|other| cost(other, order[way]))) - cost(way, order[way]);
    let is_even = lines.iter().all(|line| line.len() == lines[0].len());
    let misses = ways.clone().filter(|&way| lead(way) <= 0).count();
    let is_matched = misses <= usize::from(is_even) && mean(ways.clone().map(lead)) > 10;
    // A swing hides the head, so lines that all swell keep the order of the directions.
    let swings = || is_even && lines.chunks(1).all(|line| most(board, line, line, growth) > 150);
    let order = if is_matched { order } else { swings().then(|| ways.collect())? };
    Some(order.iter().map(|&line| lines[line].clone()).collect())
}

/// Lists the actions of a split in the sheet's order.
pub fn all(board: &Board, split: &Split) -> Vec<Action> {
    let directions = split.runs_from(split.first);
    let mut groups: Vec<Vec<CellRun>> = Vec::new();
    let mut at = 0;
    while at < split.lines.len() && split.every == 1 {
        let lines = split.runs_from(at);
        let has_room = lines.len() == split.ways && (at >= split.first || at + split.ways <= split.first);
        let group = match at == split.first || split.ways == 1 {
            true => Some(lines),
            false => has_room.then(|| matched(board, &directions, &lines)).flatten(),
        };
        let line = &split.lines[at];
        at += group.as_ref().map_or(1, Vec::len);
        groups.push(group.unwrap_or_else(|| {
            let own = directions.iter().min_by_key(|run| distance(board, line, run, Aspect::Whole));
            directions.iter().map(|run| if Some(run) == own { line.clone() } else { Vec::new() }).collect()
        }));
    }
    groups.extend((0..split.every).filter(|_| split.every > 1).map(|first| split.runs_from(first)));
    // More actions may follow in the rows of the directions, each after a gap.
    if split.layout == "rows" && split.block.is_none() {
        let next = |run: &CellRun| board.next_in_row(*run.last()? + Point::new(1, 0));
        let after = |runs: &Vec<CellRun>| runs.iter().map(next).collect();
        groups.extend(std::iter::successors(after(&directions), after).take(4));
    }
    groups.truncate(16);
    // The figure stands in the first frame of an early action in which it hardly moves.
    let whole = groups.iter().zip(0..).filter(|(runs, _)| runs.iter().all(|run| !run.is_empty()));
    let calmest = whole.min_by_key(|(runs, index)| movement(board, runs, Aspect::Head) + 100 * index);
    let standing = calmest.map_or(&directions, |(runs, _)| runs);
    groups.iter().map(|runs| Action::new(board, runs.clone(), standing)).collect()
}

/// Lists the ways to end a walk whose lines go on with other poses, each with its points and what follows the walk.
fn endings(board: &Board, walk: &Action) -> Vec<(i64, Clips)> {
    let length = walk.runs.iter().map(Vec::len).min().unwrap_or(0);
    let part = |from: usize, to: usize| Vec::from_iter(walk.runs.iter().map(|run| run[from..to].to_vec()));
    let oddness = [0, 0, 0, 0, 0, 50, 0, 120, 0, 50, 100, 250, 150].get(length).map_or(300, |points| *points);
    let mut all = vec![(if walk.runs.len() > 1 { -oddness } else { 0 }, vec![("walk", walk.runs.clone())])];
    let change = |at| mean(walk.runs.iter().flat_map(|run| changes(board, &[run[0], run[at]], Aspect::Head)));
    let falls = length > 6 && walk.runs.len() > 1 && (walk.collapse > 150 || change(length - 1) > 700);
    for end in [3, 4, 5, 6, 7, 9].into_iter().filter(|end| *end < length && length > 4) {
        let jump = mean((end..length.min(end + 2)).map(change)) - (1..end).map(change).max().unwrap_or(0);
        let reach = |from, to| most(board, &part(from, to), &walk.runs, growth);
        let lunge = reach(end, length) - reach(0, end) * 3 / 2;
        let mut points = (2 * jump).max(lunge).clamp(-100, 450) - if walk.runs.len() > 1 { 250 } else { 550 };
        // Wolf RPG Editor follows the frames of each direction with as many of a diagonal.
        let lopsided = |from, to| mean([0, 3].map(|way| score::lopsided(board, &part(from, to)[way])));
        let is_half = walk.runs.len() == 4 && 2 * end == length;
        let turns = is_half && lopsided(end, length) > lopsided(0, end) + 40;
        points += if turns && jump > -150 { 500 } else { 0 } - if end + 1 == length { 150 } else { 0 };
        // The walk takes about half of its line. If the figure falls at the end, it attacks before that.
        points -= (2 * end).abs_diff(length).min(6) as i64 * if falls { 60 } else { 15 };
        // After the standing pose, a walk has an even number of frames.
        let start = usize::from(end > 4 && end % 2 == 1);
        let mut clips = vec![("walk", part(start, end))];
        let last = length - usize::from(falls);
        let attacks = last > end + 1 && !turns && (falls || lunge > 100);
        clips.extend((start > 0).then(|| ("idle", part(0, 1))));
        clips.extend(attacks.then(|| ("attack", part(end, last))));
        clips.extend(falls.then(|| ("defeat", part(last, length))));
        all.push((points + if falls { 400 } else { 0 }, clips));
    }
    all
}

/// Lists the ways to name the actions. Their points count from those of the likeliest walk.
pub fn namings(board: &Board, split: &Split, actions: &[Action]) -> Vec<(i64, Clips)> {
    // The walk is the first action, or follows the idle, whose feet move less.
    let is_livelier = actions.get(1).is_some_and(|own| own.stride * 100 >= actions[0].stride * 85);
    let priors: &[i64] = match [split.ways, split.every] {
        [1, _] => &[0, 150 * i64::from(is_livelier), -50, -150, -200, -250, -250, -250],
        [_, 2] => &[0, -200],
        [_, 3] => &[0, 300, 0],
        _ => &[0, -70, -250, -300],
    };
    // A short action just before a fall is the figure being hurt.
    let flinches =
        |at: usize| at > 1 && actions.get(at..at + 2).is_some_and(|two| two[0].frames <= 5 && two[1].falls());
    let mut all = Vec::new();
    for ((index, walk), prior) in actions.iter().enumerate().filter(|(_, own)| own.is_whole()).zip(priors) {
        let against = [0, 400, 80, 30].get(walk.frames).unwrap_or(&0) + 200 * i64::from(flinches(index));
        let points = prior + 700 * walk.stride / (walk.stride + 150) - walk.unrest() - against;
        for (more, mut clips) in endings(board, walk) {
            let mut others = others(actions, index);
            others.retain(|(other, _)| clips.iter().all(|(own, _)| own != other));
            clips.extend(others);
            all.push((points + more, clips));
        }
    }
    all.sort_by_key(|(points, _)| -points);
    let best = all.first().map_or(0, |(points, _)| *points);
    // A row in which the figure falls is a clip, and no direction.
    let falls = split.ways == 1 && all.iter().take(1).flat_map(|own| &own.1).any(|clip| clip.0 == "defeat");
    all.into_iter().take(4).map(|(points, clips)| (points - best + 70 * i64::from(falls), clips)).collect()
}

/// Gives a doubt if the attack among these clips comes after the walk and is so mild that it may be any other action.
pub fn doubt(board: &Board, clips: &Clips, walk: &[CellRun]) -> Option<&'static str> {
    let (_, runs) = clips.iter().find(|(name, runs)| *name == "attack" && runs[0][0].y >= walk[0][0].y)?;
    (Action::new(board, runs.clone(), walk).force() < 250).then_some(ATTACK_DOUBT)
}

/// Names what it can of the actions besides the walk.
pub fn others(actions: &[Action], walk: usize) -> Clips {
    let mut left: Vec<usize> = (0..actions.len()).filter(|&index| index != walk).collect();
    let mut clips = Clips::new();
    let mut name = |name: &'static str, points: &dyn Fn(usize, &Action) -> Option<i64>| {
        let scored = left.iter().filter_map(|&index| Some((points(index, &actions[index])?, Reverse(index))));
        let index = scored.max()?.1.0;
        left.retain(|&own| own != index);
        clips.push((name, actions[index].runs.clone()));
        Some(index)
    };
    let gait = &actions[walk];
    let is_calm = |own: &Action| own.is_whole() && own.unrest() < gait.unrest() + 100;
    let follows_idle = actions[..walk].iter().any(Action::is_whole);
    name("idle", &|index, own| {
        let is_before = index < walk && own.violence() < gait.violence() + 150;
        (is_calm(own) && (is_before || (follows_idle && index == walk + 1 && own.stride < gait.stride)))
            .then_some(-own.violence() - own.stride / 2 - 50 * index as i64)
    });
    let fall = name("defeat", &|_, own| own.falls().then(|| own.collapse.min(400)));
    let flash = name("hurt", &|_, own| (own.strangeness > 400 && own.reach < 300).then_some(0));
    name("attack", &|index, own| {
        // A figure that can fall can most often fight, and little else is drawn all round before the walk.
        let is_likely = fall.is_some_and(|fall| fall != index + 1) || (index < walk && own.runs.len() > 1);
        let least = if is_likely { 0 } else { gait.violence().min(300) + 50 };
        let is_posing = !is_likely && own.runs.len() > 1 && own.force() < 200 && own.sway > 450;
        let is_plain = own.violence() > least && !is_posing && own.is_whole() && own.frames > 1;
        is_plain.then_some(own.violence() - 40 * index as i64)
    });
    name("hurt", &|at, own| (flash.is_none() && fall == Some(at + 1) && own.frames <= 5).then_some(0));
    let is_faster = |own: &Action| is_calm(own) && own.stride > gait.stride && own.frames >= gait.frames;
    name("run", &|index, own| (index == walk + 1 && is_faster(own)).then_some(0));
    clips
}
