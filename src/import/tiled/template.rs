//! Fills an object in from the template that it names.

use super::MapBuilder;
use super::MapReader;
use super::element::Element;
use super::tileset::Tilesets;
use crate::error::{Error, Result};
use crate::limits;
use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

/// An object with all that it inherits.
pub struct Instance<'a> {
    pub element: Cow<'a, Element<'a>>,
    /// Set when its tile comes from a template, which numbers tiles in its own way.
    pub tilesets: Option<Rc<Tilesets>>,
}

pub struct Template {
    element: Element<'static>,
    tilesets: Option<Rc<Tilesets>>,
}

pub type Templates = BTreeMap<PathBuf, Rc<Template>>;

const SHAPES: [&str; 6] = ["ellipse", "capsule", "point", "polygon", "polyline", "text"];

impl MapReader<'_> {
    /// Tiled counts a path in a template or a tileset from that file, the `holder`. This spells it as `owner` would.
    /// A path that leads nowhere from its holder is left as it is, since its author may have counted from the map.
    pub(super) fn seen_from(&self, owner: &Path, holder: &Path, written: &str) -> String {
        let file = written.rsplit_once('#').map_or(written, |(file, _)| file);
        let find = |from: &Path| self.files.look_for(from, file).ok().flatten();
        match find(holder).filter(|_| !file.trim().is_empty()) {
            Some(found) if find(owner).as_ref() != Some(&found) => {
                way_to(&found, owner) + &written[file.len()..]
            }
            _ => written.to_owned(),
        }
    }
}

/// The path of one file as another would spell it.
fn way_to(file: &Path, from: &Path) -> String {
    let folder = from.parent().unwrap_or(from);
    let shared = file.iter().zip(folder).take_while(|(one, other)| one == other).count();
    let ups = folder.iter().skip(shared).map(|_| "..".into());
    let parts: Vec<Cow<str>> =
        ups.chain(file.iter().skip(shared).map(|part| part.to_string_lossy())).collect();
    parts.join("/")
}

impl MapBuilder<'_, '_> {
    pub(super) fn instance<'a>(
        &mut self,
        object: &'a Element<'a>,
        owner: &Path,
        depth: u32,
    ) -> Result<Instance<'a>> {
        let Some(written) = object.get("template") else {
            return Ok(Instance { element: Cow::Borrowed(object), tilesets: None });
        };
        let on_its_line = |error: Error| error.on_line(object.line);
        let path = limits::NESTING
            .check("this chain of templates", depth + 1)
            .map_err(|error| error.help("a template must not name itself"))
            .and_then(|()| self.reader.assets.lock().find_file(&mut self.reader.files, owner, written))
            .map_err(on_its_line)?;
        let template = self.template(path.clone(), depth + 1).map_err(on_its_line)?;

        let mut element = object.clone();
        // The first attribute of a name counts, and the last property.
        element.attributes.extend(template.element.attributes.iter().cloned());
        let has_shape = SHAPES.iter().any(|shape| object.child(shape).is_some());
        let inherited =
            template.element.children.iter().filter(|child| child.tag == "properties" || !has_shape);
        let mut inherited: Vec<Element> = inherited.cloned().collect();
        let properties = inherited.iter_mut().flat_map(|list| &mut list.children);
        for property in properties.filter(|property| property.word("type") == "file") {
            for (_, written) in property.attributes.iter_mut().filter(|(name, _)| name == "value") {
                *written = self.reader.seen_from(owner, &path, written).into();
            }
        }
        element.children.splice(..0, inherited);
        Ok(Instance {
            element: Cow::Owned(element),
            tilesets: template.tilesets.clone().filter(|_| object.get("gid").is_none()),
        })
    }

    fn template(&mut self, path: PathBuf, depth: u32) -> Result<Rc<Template>> {
        if let Some(known) = self.templates.get(&path) {
            return Ok(known.clone());
        }
        let text = self.reader.files.text(&path)?;
        let root = self.reader.parse(&text, &path, "template")?;
        let mut read = || {
            let object = root.child("object").ok_or_else(|| root.error("the template has no object"))?;
            let Instance { element, tilesets } = self.instance(object, &path, depth)?;
            let mut template = Template { element: element.detached(), tilesets };
            if object.get("gid").is_some() {
                template.tilesets = Some(Rc::new(self.reader.tilesets(&root, &path)?));
            }
            Ok(template)
        };
        let template: Result<Template> = read();
        let template = template.map_err(|error| error.in_file(&path))?;
        Ok(self.templates.entry(path).or_insert(Rc::new(template)).clone())
    }
}
