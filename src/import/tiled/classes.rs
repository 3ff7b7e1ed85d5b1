//! The defaults that a Tiled project gives its classes. Tiled shows them on each thing of a class,
//! but writes them into a map only on export.

use crate::content::key;
use crate::content::properties::Properties;
use crate::content::property::property_key;
use crate::content::value::{CustomProperties, Value};
use crate::error::{Error, Result};
use crate::import::files::{self, Files};
use crate::import::format1;
use crate::import::problems::{Problems, Severity};
use serde::Deserialize;
use serde_json::Value as Json;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

const USUAL_NAME: &str = "game.tiled-project";

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct ProjectFile {
    #[serde(default)]
    property_types: Vec<PropertyType>,
}

/// A class or an enum of a Tiled project. An enum has no `use_as`, and so has no effect here.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct PropertyType {
    name: String,
    #[serde(default)]
    use_as: Vec<String>,
    #[serde(default)]
    members: Vec<Member>,
}

#[derive(Deserialize)]
struct Member {
    name: String,
    #[serde(default, rename = "type")]
    kind: String,
    #[serde(default)]
    value: Json,
}

#[derive(Clone, PartialEq)]
struct ClassDefault {
    name: String,
    value: Value,
    /// The value is a path, counted from the project file.
    is_file: bool,
}

#[derive(Clone, Default, PartialEq)]
pub struct Classes {
    path: PathBuf,
    /// Whether the defaults are applied. If not, they are still read, to warn when a game relies on one.
    are_applied: bool,
    defaults: Vec<Vec<ClassDefault>>,
    /// Indices of `defaults`, by what a class is for (`object`, `tile`, `layer` or `map`) and by its name.
    uses: BTreeMap<(String, String), usize>,
    /// The first class and property whose default went unused.
    missed: OnceLock<(String, String)>,
}

impl Member {
    /// Lists and nested classes have no value here.
    fn class_default(&self) -> Option<ClassDefault> {
        let value = match &self.value {
            Json::Bool(value) => Value::Bool(*value),
            Json::Number(number) => Value::guess(&number.as_f64()?.to_string()),
            Json::String(text) => Value::Text(text.clone()),
            _ => return None,
        };
        Some(ClassDefault { name: property_key(&self.name), value, is_file: self.kind == "file" })
    }
}

/// Tiled cannot leave a member without a value, so these stand for none.
fn is_blank(value: &Value) -> bool {
    value.as_name().is_none() || value.as_number() == Some(0.0)
}

fn is_same(a: &Value, b: &Value) -> bool {
    key(&a.to_string()) == key(&b.to_string()) || a.as_number().is_some_and(|a| b.as_number() == Some(a))
}

impl Classes {
    /// The properties of a thing in the file `owner`, given those that are written on it.
    pub(super) fn custom(
        &self,
        usage: &str,
        class: &str,
        mut custom: CustomProperties,
        owner: &Path,
    ) -> CustomProperties {
        if class.is_empty() || self.uses.is_empty() {
            return custom;
        }
        let Some(&index) = self.uses.get(&(usage.to_owned(), class.to_owned())) else { return custom };
        let defaults = &self.defaults[index];
        let exported = defaults.iter().all(|default| custom.contains_key(&default.name));
        let usual = Properties::default();
        for ClassDefault { name, value, is_file } in defaults {
            let blank = is_blank(value);
            // A default that equals the engine's own is ignored. Otherwise `solid = false` on a class would switch off
            // a tile's collision shapes.
            let idle = blank || usual.get(name).is_some_and(|usual| is_same(&usual, value));
            match custom.get(name) {
                Some(own) if self.are_applied && is_same(own, value) && (blank || (idle && exported)) => {
                    custom.remove(name);
                }
                None if !idle && self.are_applied => {
                    let value = if *is_file { self.seen_from(owner, value) } else { value.clone() };
                    custom.insert(name.clone(), value);
                }
                None if !idle => {
                    self.missed.get_or_init(|| (class.to_owned(), name.clone()));
                }
                _ => {}
            }
        }
        custom
    }

    /// Whether it has defaults that are not applied. The warning of those depends on reading every map, in order.
    pub(in crate::import) fn are_left_out(&self) -> bool {
        !self.are_applied && !self.uses.is_empty()
    }

    /// A path of the project's, as the file `owner` would spell it.
    fn seen_from(&self, owner: &Path, path: &Value) -> Value {
        let folder = self.path.parent().unwrap_or(Path::new(""));
        let depth = owner.strip_prefix(folder).map_or(1, |inside| inside.components().count());
        let ups = if Path::new(&path.to_string()).has_root() { 0 } else { depth.saturating_sub(1) };
        Value::Text(format!("{}{path}", "../".repeat(ups)))
    }

    /// Reads the Tiled project beside a game's manifest, if there is one.
    pub(in crate::import) fn read(
        files: &mut Files,
        problems: &mut Problems,
        folder: &Path,
        are_applied: bool,
    ) -> Classes {
        let mut found = Vec::new();
        for (path, is_folder) in files.source.list(folder) {
            let hidden = files::file_name(&path).starts_with('.');
            if !is_folder && !hidden && files::extension(&path) == "tiled-project" {
                found.push(path);
            }
        }
        // The original is preferred to a copy, whose name is longer.
        found
            .sort_by_key(|path| (files::file_name(path) != USUAL_NAME, path.as_os_str().len(), path.clone()));

        let Some((path, others)) = found.split_first() else { return Classes::default() };
        let mut classes = Classes::default();
        match Classes::of_project(files, path) {
            Ok(read) => classes = Classes { are_applied, ..read },
            Err(error) if are_applied => problems.report(Severity::Fatal, error),
            Err(_) => {}
        }
        for other in others.iter().filter(|_| are_applied) {
            let cause = format!("its classes are not read, since {} is the project", files::file_name(path));
            problems.report(
                Severity::Warning,
                Error::new(cause).in_file(other).help("keep one Tiled project here"),
            );
        }
        classes
    }

    fn of_project(files: &mut Files, path: &Path) -> Result<Classes> {
        let file: ProjectFile = serde_json::from_str(&files.text(path)?).map_err(|cause| {
            Error::new(format!("broken Tiled project: {cause}"))
                .at(path, cause.line().max(1))
                .help("save the project again from Tiled")
        })?;
        let mut classes = Classes { path: path.to_owned(), ..Classes::default() };
        for class in file.property_types {
            for usage in class.use_as {
                classes.uses.entry((usage, key(&class.name))).or_insert(classes.defaults.len());
            }
            classes.defaults.push(class.members.iter().filter_map(Member::class_default).collect());
        }
        Ok(classes)
    }

    /// Gives a warning if the maps rely on a class default that was not applied. Call it after the last map.
    pub(in crate::import) fn missed_default(&self) -> Option<Error> {
        let (class, name) = self.missed.get()?;
        Some(format1::left_out(&format!("the default `{name}` of the class `{class}`")).in_file(&self.path))
    }
}
