//! Fills an object in from the template that it names.

use super::Builder;
use super::element::Element;
use super::tileset::Tilesets;
use crate::error::Result;
use crate::limits;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

/// An object with all that it inherits.
pub struct Instance {
    pub element: Element,
    /// Set when its tile comes from a template, which numbers tiles in its own way.
    pub tilesets: Option<Rc<Tilesets>>,
}

pub type Templates = BTreeMap<PathBuf, Rc<Instance>>;

const SHAPES: [&str; 6] = ["ellipse", "capsule", "point", "polygon", "polyline", "text"];

impl Builder<'_> {
    pub(super) fn instance(&mut self, object: &Element, owner: &Path, depth: u32) -> Result<Instance> {
        let mut element = object.clone();
        let Some(written) = object.get("template") else { return Ok(Instance { element, tilesets: None }) };
        let template = limits::NESTING
            .check("this chain of templates", depth + 1)
            .map_err(|error| error.help("a template must not name itself"))
            .and_then(|()| self.loader.files.find_in_project(owner, written))
            .and_then(|path| self.template(path, depth + 1))
            .map_err(|error| error.on_line(object.line))?;

        // The first attribute of a name counts, and the last property.
        element.attributes.extend(template.element.attributes.iter().cloned());
        let has_shape = SHAPES.iter().any(|shape| object.child(shape).is_some());
        let inherited =
            template.element.children.iter().filter(|child| child.tag == "properties" || !has_shape);
        element.children.splice(..0, inherited.cloned());
        Ok(Instance { element, tilesets: template.tilesets.clone().filter(|_| object.get("gid").is_none()) })
    }

    fn template(&mut self, path: PathBuf, depth: u32) -> Result<Rc<Instance>> {
        if let Some(known) = self.templates.get(&path) {
            return Ok(known.clone());
        }
        let root = self.loader.tiled_file(&path, "template")?;
        let mut read = || {
            let object = root.child("object").ok_or_else(|| root.error("the template has no object"))?;
            let mut template = self.instance(object, &path, depth)?;
            if object.get("gid").is_some() {
                template.tilesets = Some(Rc::new(self.loader.tilesets(&root, &path)?));
            }
            Ok(template)
        };
        let template: Result<Instance> = read();
        let template = template.map_err(|error| error.in_file(&path))?;
        Ok(self.templates.entry(path).or_insert(Rc::new(template)).clone())
    }
}
