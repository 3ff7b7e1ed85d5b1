//! What each section of the inspector lists.

use crate::app::{App, LogEntry};
use crate::content::map::{Class, Map};
use crate::content::order::MARK;
use crate::content::{ObjectRef, key};
use crate::sim::{Purpose, Script, Sim, Who};
use serde::{Deserialize, Serialize};

/// A search finds the rows beyond these.
const MOST_ROWS: usize = 300;
/// Of a crowded map's later objects, only those are looked at whose name the search begins with.
const MOST_OBJECTS: usize = 256;

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
pub enum Section {
    #[default]
    Variables,
    Properties,
    Characters,
    Knots,
    Log,
    Places,
}

#[derive(Default, Serialize)]
pub struct Row {
    pub name: String,
    pub value: String,
    pub note: String,
    /// Whether the line `NAME = VALUE` changes it.
    pub is_editable: bool,
    /// The line that choosing it runs.
    pub command: Option<String>,
    pub is_error: bool,
}

type Rows<'a> = Box<dyn Iterator<Item = Row> + 'a>;

/// The rows of a section that have every word of the search in them.
pub fn rows(app: &App, section: Section, search: &str) -> Vec<Row> {
    let sim = &app.run.game.sim;
    let search = key(search);
    let all = match section {
        Section::Variables => variables(sim),
        Section::Properties => properties(sim, &search),
        Section::Characters => characters(sim, &search),
        Section::Knots => knots(sim),
        Section::Log => log(app),
        Section::Places => places(sim),
    };
    let matches = |row: &Row| {
        let text = key(&format!("{} {} {}", row.name, row.value, row.note));
        search.split_whitespace().all(|word| text.contains(word))
    };
    let mut rows: Vec<Row> = all.filter(matches).take(MOST_ROWS + 1).collect();
    if let Some(last) = rows.get_mut(MOST_ROWS) {
        *last = Row { name: "...".to_owned(), note: "search to see the rest".to_owned(), ..Row::default() };
    }
    rows
}

fn variables(sim: &Sim) -> Rows<'_> {
    Box::new(sim.variables().map(|(name, value)| Row {
        name: name.clone(),
        value: value.to_string(),
        is_editable: true,
        ..Row::default()
    }))
}

/// The characters of the current map, and then its other objects.
fn objects<'a>(sim: &'a Sim, search: &'a str) -> impl Iterator<Item = Who> + 'a {
    let map = sim.world.current;
    let others = sim.map().objects.iter().enumerate().filter(|(_, object)| object.class != Class::Npc);
    let others = others.map(move |(index, _)| Who::Object(ObjectRef { map, index }));
    let all = sim.characters().iter().map(|(_, character)| character.who).chain(others);
    let wanted = search.split([' ', '.']).next().unwrap_or_default();
    let is_listed = move |&(index, who): &(usize, Who)| {
        index < MOST_OBJECTS || key(&sim.name_of(who)).starts_with(wanted)
    };
    all.enumerate().filter(is_listed).take(2 * MOST_OBJECTS).map(|(_, who)| who)
}

fn properties<'a>(sim: &'a Sim, search: &'a str) -> Rows<'a> {
    Box::new(objects(sim, search).flat_map(move |who| {
        let usual_name = sim.name_of(who);
        let own_name = sim.own_name_of(who);
        sim.properties_of(who).map(move |(property, value)| {
            let object = own_name.as_ref().unwrap_or(&usual_name);
            Row {
                name: format!("{object}.{property}"),
                value: value.to_string(),
                note: if *object == usual_name { String::new() } else { usual_name.clone() },
                is_editable: own_name.is_some() && !property.contains(['.', '=']),
                ..Row::default()
            }
        })
    }))
}

fn characters<'a>(sim: &'a Sim, search: &'a str) -> Rows<'a> {
    Box::new(objects(sim, search).filter_map(|who| sim.characters().find(who)).map(|id| {
        let occupation = sim.occupation_of(id);
        let tile = sim.body(id).tile;
        Row {
            name: format!("{} at {},{}", sim.character(id).name, tile.x, tile.y),
            value: occupation.doing,
            note: occupation.reason,
            ..Row::default()
        }
    }))
}

/// The knots that run, those that are due, and then all that can be started.
fn knots(sim: &Sim) -> Rows<'_> {
    let world = &sim.world;
    let running = |script: &Script| {
        let role = match script.purpose {
            _ if !script.is_background => "the scene",
            Purpose::Routine => "the routine",
            Purpose::Started | Purpose::Called => "in the background",
        };
        Row {
            name: script.call.knot.clone(),
            value: sim.name_of_place(script.place),
            note: format!("{role} of {}: {}", sim.name_of(script.call.this), sim.wait_of(script)),
            ..Row::default()
        }
    };
    let scripts = world.script.iter().chain(&world.callers).chain(world.background.iter().flatten());
    let due = world.calls.iter().map(|call| Row {
        name: call.knot.clone(),
        note: format!("due, for {}", sim.name_of(call.this)),
        ..Row::default()
    });
    let all = sim.content.story.iter().flat_map(|story| story.knots.0.values());
    let startable = all.filter(|knot| knot.parameters == 0 && !knot.name.is_empty()).map(|knot| Row {
        name: knot.name.clone(),
        command: Some(format!("-> {}", knot.name)),
        ..Row::default()
    });
    Box::new(scripts.map(running).chain(due).chain(startable))
}

fn log(app: &App) -> Rows<'_> {
    let row = |entry: &LogEntry, is_error: bool| Row {
        name: format!("tick {}", entry.tick),
        value: entry.place.clone(),
        note: entry.text.clone(),
        is_error,
        ..Row::default()
    };
    let errors = app.log.errors.iter().map(move |entry| row(entry, true));
    Box::new(errors.chain(app.log.orders.iter().map(move |entry| row(entry, false))))
}

/// Every map, and then the objects of each, the current map's first. A character is where it stands now.
fn places(sim: &Sim) -> Rows<'_> {
    let maps = &sim.content.maps;
    let row = |name: String, map: &Map, tile: crate::math::Tile| Row {
        name,
        value: format!("{},{}", tile.x, tile.y),
        note: map.name.clone(),
        command: Some(format!("{MARK} warp \"{}\" {} {}", map.name, tile.x, tile.y)),
        ..Row::default()
    };
    let starts =
        maps.iter().map(move |map| Row { note: "map".to_owned(), ..row(map.name.clone(), map, map.start) });
    let current = sim.world.current;
    let in_order = [current].into_iter().chain((0..maps.len()).filter(move |&index| index != current));
    let objects = in_order.flat_map(move |index| {
        let map = &maps[index];
        let characters = sim.world.map(index).characters.npcs();
        let characters = characters.map(move |(body, character)| row(character.name.clone(), map, body.tile));
        let others = map.objects.iter().filter(|object| object.class != Class::Npc);
        characters.chain(others.map(move |object| row(object.label(), map, map.bounds.clamp(object.tile))))
    });
    Box::new(starts.chain(objects))
}
