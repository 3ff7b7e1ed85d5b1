//! Checks the names of what a story puts on show.

use super::stages::Stages;
use crate::content::properties::Properties;
use crate::content::speech::portrait_in;
use crate::error::{Error, Result};
use crate::import::outline::{UNKNOWN, What};
use crate::import::{Loader, Severity};

impl Loader {
    pub(super) fn check_tags(&mut self, stages: &Stages) {
        let portraits = &stages.content.ui.portraits;
        if portraits.is_empty() && stages.content.own_words.has("portrait") {
            return;
        }
        for item in &stages.outline.tags {
            let What::Text(tag) = &item.what else { continue };
            let Some(name) = portrait_in(tag) else { continue };

            if name != "none" && !name.contains(UNKNOWN) && !portraits.contains_key(&name) {
                self.report(Severity::Flaw, item.place(Error::unknown("portrait", &name, portraits.keys())));
            }
        }
    }
}

/// The `bar` in `written`, which is some or all of `traits`.
pub fn check_bar(name: &str, written: &Properties, properties: &Properties, stages: &Stages) -> Result<()> {
    let Some(bar) = &written.bar else { return Ok(()) };
    let may_gain = ["health", "max_health"].iter().any(|property| stages.may_set(name, property));
    if properties.full_health().is_none() && !may_gain {
        return Err(
            Error::new("its `bar` will never show, since it has no `health`").help("give it `health`")
        );
    }
    super::names::check_letters(bar, stages.content)
}
