//! `tilewalk upgrade`: writes into an old game's `game.toml` what loading it has had to guess. The game plays as before.

use super::{Outcome, print};
use crate::content::Content;
use crate::content::map::Map;
use crate::error::{Error, Result};
use crate::game::Project;
use crate::import::files::{Disk, Files};
use crate::import::tiled::ReadOptions;
use crate::import::{self, Loader};
use crate::output;
use std::path::Path;
use toml_edit::{Array, DocumentMut, Item, Table, Value};

pub fn run(game: &Path) -> Outcome {
    let (project, loader) = Project::read_as(game, ReadOptions::default());
    let project = project?;
    if project.is_export || project.content.bare {
        let help = "name a folder that has a game.toml";
        return Err(Error::new("there is no game.toml to upgrade").in_file(game).help(help).into());
    }
    let path = &project.home;
    let Some(old) = loader.migration.old_game else {
        return print(format!("{} is of today's format already.", path.display()));
    };
    let words: Vec<&str> = old.words.into_keys().collect();
    let text = Files::new(&Disk).text(path)?;
    let mut upgraded = rewrite(&text, 2, &words, project.content.ui.has_silhouette)?;
    let obstacle = difference(&project, &upgraded);
    if obstacle.is_some() {
        upgraded = rewrite(&text, 1, &words, project.content.ui.has_silhouette)?;
    }
    output::write(path, upgraded.as_bytes())?;

    print(format!("Wrote {}. The game plays as it did.", path.display()))?;
    if !words.is_empty() {
        print(format!("These words stay the game's own: {}.", words.join(", ")))?;
        print("To give one the engine's meaning, take it out of `own_words`.")?;
    }
    match obstacle {
        Some(obstacle) => print(format!(
            "It keeps `format = 1`, because in format 2 {obstacle}.\n\
             To move it all the same, write `format = 2`, and look at its walls and roofs with F3."
        )),
        None => Ok(()),
    }
}

/// The same file with its comments and order, and with the format and the game's own words stated.
fn rewrite(text: &str, format: i64, own_words: &[&str], has_silhouette: bool) -> Result<String> {
    let mut document: DocumentMut = text.parse().map_err(Error::new)?;
    set(document.as_table_mut(), "format", format.into(), "");
    if !own_words.is_empty() || format == 1 {
        let list = Array::from_iter(own_words.iter().copied());
        set(document.as_table_mut(), "own_words", list.into(), "The engine does not act on these.");
    }
    if format == 2 {
        set(document.as_table_mut(), "upgraded_from", 1.into(), "Keeps older replays playing.");
        if !has_silhouette {
            let name = spelling(document.as_table(), "ui");
            let ui = document.entry(&name).or_insert(Item::Table(Table::new()));
            let stated = ui.as_table_like().map(|ui| ui.iter().any(|(name, _)| is_key(name, "silhouette")));
            if stated == Some(false) {
                ui["silhouette"] = toml_edit::value(false);
            }
        }
    }
    Ok(document.to_string())
}

fn is_key(written: &str, name: &str) -> bool {
    crate::content::has_key(written, name)
}

/// A key as the file has it, since keys may be in any letter case.
fn spelling(table: &Table, name: &str) -> String {
    table.iter().map(|(own, _)| own).find(|own| is_key(own, name)).unwrap_or(name).to_owned()
}

/// A value that is there already keeps its own comment.
fn set(table: &mut Table, name: &str, mut value: Value, comment: &str) {
    let name = spelling(table, name);
    match table.get_mut(&name).and_then(Item::as_value_mut) {
        Some(old) => {
            *value.decor_mut() = old.decor().clone();
            *old = value;
        }
        None => {
            if !comment.is_empty() {
                value.decor_mut().set_suffix(format!(" # {comment}"));
            }
            table.insert(&name, Item::Value(value));
        }
    }
}

/// Loads the game with another text for its `game.toml`, and says what would not be the same.
fn difference(old: &Project, manifest: &str) -> Option<String> {
    let mut loader = Loader::new(&Disk);
    loader.manifest_text = Some(manifest.to_owned());
    let Some(new) = import::load(&mut loader, &old.home, old.content.vocabulary.clone()) else {
        let problem = loader.problems.first().map(|(_, error)| error.detail().cause.clone());
        return Some(format!("it would not load: {}", problem.unwrap_or_default()));
    };
    let changed = old.content.maps.iter().filter(|map| !is_same_in(map, &new));
    let names: Vec<String> = changed.map(|map| format!("`{}`", map.name)).collect();
    (!names.is_empty()).then(|| format!("these maps would be read differently: {}", names.join(", ")))
}

fn is_same_in(map: &Map, content: &Content) -> bool {
    let looks = |map: &Map| {
        let layers: Vec<_> = map.layers.iter().map(|layer| (layer.drawn, layer.depth)).collect();
        let pictures: Vec<bool> = map.objects.iter().map(|object| object.picture.is_some()).collect();
        (layers, pictures)
    };
    let other = content.map_named(&map.name).map(|index| &content.maps[index]);
    other.is_ok_and(|other| map.plays_like(other) && looks(map) == looks(other))
}
