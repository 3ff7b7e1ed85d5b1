//! `tilewalk new`: writes a working game into an empty folder.

use super::{Outcome, print};
use crate::content::ground;
use crate::content::map::Class;
use crate::content::properties::Properties;
use crate::content::property::{Owner, Property, Type};
use crate::error::{Error, Result};
use crate::game::{Origin, built_in};
use crate::import::MANIFEST;
use crate::import::files::{self, Bytes, STARTER, Shared, Source};
use crate::import::tiled::ReadOptions;
use crate::output;
use crate::snapshot::suite::Suite;
use crate::tools::personalise;
use serde_json::{Value as Json, json};
use std::path::{Path, PathBuf};

/// The extensions of the files that a new game takes from its model.
const KINDS: [&str; 10] = ["toml", "ink", "po", "tmx", "tsx", "png", "wav", "ogg", "bdf", "world"];
const TILED_PROJECT: &str = "game.tiled-project";

/// `from` names a built-in game to copy, in place of the starter.
pub fn run(dir: &Path, from: Option<&str>) -> Outcome {
    let existed = dir.symlink_metadata().is_ok();
    // Only once it is made does a path such as `typo/../game` lead anywhere.
    if !dir.is_file() {
        output::make_folder(dir)?;
    }
    if dir.read_dir().map_or(true, |mut entries| entries.next().is_some()) {
        return Err(Error::new("this is not an empty folder").in_file(dir).help("choose a new name").into());
    }
    write_game(dir, from).inspect_err(|_| {
        // All that is in it is ours, and half a game would only be refused next time.
        let _ = std::fs::remove_dir_all(dir)
            .and_then(|()| if existed { std::fs::create_dir(dir) } else { Ok(()) });
    })?;
    let dir = dir.display();
    print(format!(
        "Wrote a game in {dir}\n  play it:   tilewalk {dir}\n  edit maps: open game.tiled-project in Tiled\n  test it:   tilewalk test {dir}"
    ))
}

fn write_game(dir: &Path, from: Option<&str>) -> Result<()> {
    let (name, model) = from.map_or(Ok(("", Shared::from(&STARTER))), built_in::files_of)?;
    let write = |name: &Path, bytes: &[u8]| {
        let path = dir.join(name);
        output::make_folder(path.parent().unwrap_or(dir)).and_then(|()| output::write(&path, bytes))
    };
    let mut paths = files::walk(&*model, Path::new(""), &KINDS);
    // What a game borrows from the others becomes the copy's own.
    if from.is_some() {
        let (_, loader) = Origin::BuiltIn(name).read(ReadOptions::default());
        let used = loader.files.used;
        paths.extend(used.iter().filter(|path| path.starts_with("..") && model.exists(path)).cloned());
    }
    let folder = files::file_name(&output::real(dir));
    let random = crate::process::fresh_number();
    for path in paths {
        let mut bytes = model.read(&path)?;
        if ["toml", "tmx"].contains(&files::extension(&path).as_str()) {
            let text = String::from_utf8_lossy(&bytes).into_owned();
            let text = built_in::NEIGHBOURS.iter().fold(text, |text, folder| text.replace(folder, ""));
            let text = if path == Path::new(MANIFEST) {
                personalise(&text, &folder, random, from.is_some())
            } else {
                text
            };
            bytes = text.into_bytes().into();
        }
        write(&model.resolve(&path), &bytes)?;
    }
    write(Path::new(TILED_PROJECT), format!("{:#}\n", tiled_project()).as_bytes())?;
    write(
        Path::new("tests/start.toml"),
        b"# A snapshot case: the frame after this input must equal start.png.\ninput = \"down*8\"\n",
    )?;
    let faults = Suite::find(dir).run(|_| true, true).into_iter().flat_map(|outcome| outcome.faults);
    faults.map(Error::new).next().map_or(Ok(()), Err)
}

/// The starter's files and its Tiled project, for the playground to offer.
pub fn starter_files() -> Result<Vec<(PathBuf, Bytes)>> {
    let mut own = vec![(TILED_PROJECT.into(), format!("{:#}\n", tiled_project()).into_bytes().into())];
    for path in files::walk(&STARTER, Path::new(""), &KINDS) {
        let bytes = STARTER.read(&path)?;
        own.push((path, bytes));
    }
    Ok(own)
}

/// Tiled writes no property that is at its class's default, so each default here is the engine's own.
fn tiled_project() -> Json {
    let mut types = Vec::new();
    for property in Property::all() {
        if let Type::Choice(values) = property.kind {
            types.push(json!({ "type": "enum", "name": property.name, "storageType": "string", "valuesAsFlags": false, "values": values }));
        }
    }
    for (name, class, color) in [
        ("start", Class::Start, "#ff40c040"),
        ("npc", Class::Npc, "#fff8a848"),
        ("door", Class::Door, "#ff3474c0"),
        ("sign", Class::Sign, "#ffcfa064"),
        ("trigger", Class::Trigger, "#ff9c68c0"),
    ] {
        let own = Property::all().filter(|property| property.is_for(Owner::Object(class)));
        let usual = if class == Class::Npc { Properties::of_character() } else { Properties::default() };
        let members: Vec<Json> = own.map(|property| member(property, &usual)).collect();
        types.push(json!({ "type": "class", "name": name, "color": color, "drawFill": true, "useAs": ["object", "tile"], "members": members }));
    }
    let mut members: Vec<Json> =
        ground::PROPERTIES.iter().map(|own| member(own, &Properties::default())).collect();
    members[0]["value"] = ground::USUAL_SPEED.into();
    types.push(json!({ "type": "class", "name": "ground", "color": "#ffa0a0a4", "drawFill": true, "useAs": ["tile"], "members": members }));
    let own = Property::all().filter(|property| property.is_for(Owner::Map));
    let members: Vec<Json> = own.map(|property| member(property, &Properties::default())).collect();
    types.push(json!({ "type": "class", "name": "map", "color": "#ffa0a0a4", "drawFill": true, "useAs": ["map"], "members": members }));
    for (id, kind) in (1..).zip(&mut types) {
        kind["id"] = id.into();
    }
    json!({ "automappingRulesFile": "", "commands": [], "extensionsPath": "extensions", "folders": ["."], "propertyTypes": types })
}

fn member(property: &Property, usual: &Properties) -> Json {
    let name = property.name;
    let value = property.default_in(usual).to_json();
    let kind = match property.kind {
        Type::Choice(_) => {
            return json!({ "name": name, "type": "string", "propertyType": name, "value": value });
        }
        Type::Object => return json!({ "name": name, "type": "object", "value": 0 }),
        Type::Flag => "bool",
        Type::Whole(..) => "int",
        Type::Pixels(..) => "float",
        Type::MapFile => "file",
        Type::Color => "color",
        Type::Sheet | Type::Kind | Type::Knot | Type::Name => "string",
    };
    json!({ "name": name, "type": kind, "value": value })
}
