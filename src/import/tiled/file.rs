//! Parses a Tiled file, in either syntax.

use super::MapReader;
use super::element::Element;
use super::{json, unsupported, xml};
use crate::error::{Error, Result, excerpt};
use crate::import::Severity;
use std::path::Path;

impl MapReader<'_> {
    /// Parses the text of a file whose root must be `tag`: `map`, `tileset` or `template`. It gives one warning for
    /// each thing in it that will be ignored.
    pub(super) fn parse<'t>(&mut self, text: &'t str, path: &Path, tag: &str) -> Result<Element<'t>> {
        let root = match text.trim_start().chars().next() {
            Some('<') => xml::parse(text),
            Some('{') => json::parse(text, tag),
            Some(_) => Err(Error::new(format!("this is not a Tiled {tag}: it is neither XML nor JSON"))),
            None => Err(Error::new("the file is empty")),
        };
        let root =
            root.map_err(|error| error.in_file(path).help(format!("save the {tag} again from Tiled")))?;
        if root.tag != tag {
            return Err(root
                .error(format!("this is a `{}`, not a Tiled {tag}", excerpt(&root.tag)))
                .in_file(path));
        }
        for error in unsupported::find(&root, self.options.purpose) {
            self.problems.report(Severity::Warning, error.in_file(path));
        }
        Ok(root)
    }
}
