//! Checks the names of what a story puts on show.

use super::Checker;
use super::analysis::StoryAnalysis;
use crate::content::properties::Properties;
use crate::content::speech::{portrait_in, value_of_tag};
use crate::error::{Error, Result};
use crate::import::Severity;
use crate::import::outline::{FactKind, UNKNOWN};

impl Checker<'_> {
    pub(super) fn check_tags(&mut self) {
        let analysis = self.analysis;
        let portraits = &analysis.content.ui.portraits;
        let is_own_word = portraits.is_empty() && analysis.content.own_words.has("portrait");
        for fact in &analysis.outline.tags {
            let FactKind::Text(tag) = &fact.what else { continue };
            if value_of_tag(tag, "auto")
                .is_some_and(|ticks| !ticks.contains(UNKNOWN) && ticks.parse::<u32>().is_err())
            {
                let error = Error::new("this line will not go on by itself")
                    .help("give it ticks, as in `# auto: 60`");
                self.problems.report(Severity::Warning, fact.place(error));
            }
            let Some(name) = portrait_in(tag).filter(|_| !is_own_word) else { continue };

            if name != "none" && !name.contains(UNKNOWN) && !portraits.contains_key(&name) {
                self.problems
                    .report(Severity::Flaw, fact.place(Error::unknown("portrait", &name, portraits.keys())));
            }
        }
    }
}

/// Checks the `bar` in `written`, which holds some or all of the character's `properties`.
pub fn check_bar(
    name: &str,
    written: &Properties,
    properties: &Properties,
    analysis: &StoryAnalysis,
) -> Result<()> {
    let Some(bar) = &written.bar else { return Ok(()) };
    let may_gain = ["health", "max_health"].iter().any(|property| analysis.may_set(name, property));
    if properties.full_health().is_none() && !may_gain {
        return Err(
            Error::new("its `bar` will never show, since it has no `health`").help("give it `health`")
        );
    }
    super::names::check_letters(bar, analysis.content)
}
