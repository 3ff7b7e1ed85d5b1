//! The languages that a game has, and what is needed in play of the one that it was loaded in.

use super::key;
use super::words::Words;
use crate::error::{Error, Result};
use crate::ink::translate::{Phrases, Translation};
use std::sync::Arc;

#[derive(Default)]
pub struct Language {
    /// The first is the one that the game is written in, and the others are its PO files.
    pub all: Vec<LanguageName>,
    /// An index of `all`.
    pub chosen: usize,
    /// Equal for two loads that have used the same translations.
    #[cfg_attr(not(feature = "cli"), allow(dead_code))]
    pub hash: u64,
    pub story: Option<Arc<Translation>>,
    /// Texts that play can change, such as a bar's name, are translated as they are shown.
    pub phrases: Arc<Phrases>,
    /// The engine's words as `[words]` gives them, before any translation.
    pub original_words: Words,
}

#[derive(Clone)]
pub struct LanguageName {
    /// Such as `de` or `pt_BR`.
    pub code: String,
    /// What its speakers call it.
    #[cfg_attr(not(any(feature = "cli", feature = "page")), expect(dead_code))]
    pub name: String,
}

/// The form in which codes are compared. `pt-BR`, `pt_br` and a system's `pt_BR.UTF-8` are one.
pub fn code_key(code: &str) -> String {
    key(code.split('.').next().unwrap_or(code)).replace('-', "_")
}

/// The language of a code, without its country or script.
pub fn base_of(code: &str) -> String {
    code_key(code).split(['_', '@']).next().unwrap_or_default().to_owned()
}

impl Language {
    /// The code of the chosen translation. It is empty for the game as it is written.
    pub fn code(&self) -> &str {
        self.code_of(self.chosen)
    }

    pub fn code_of(&self, index: usize) -> &str {
        if index == 0 { "" } else { &self.all[index].code }
    }

    pub fn named(&self, code: &str) -> Result<usize> {
        let found = self.all.iter().position(|own| code_key(&own.code) == code_key(code));
        let unknown = || {
            let error = Error::unknown("language", code, self.all.iter().map(|own| &own.code));
            if self.all.len() > 1 {
                error
            } else {
                error.help("start one with `tilewalk translate GAME CODE`")
            }
        };
        found.or(code.is_empty().then_some(0)).ok_or_else(unknown)
    }

    /// The language that best suits a player who asks for this one, so that `de-AT` finds `de`, and `pt` finds `pt_BR`.
    #[cfg(any(feature = "cli", feature = "page"))]
    pub fn nearest(&self, code: &str) -> Option<usize> {
        let wanted = code_key(code);
        let shared = |own: &LanguageName| {
            let own = code_key(&own.code);
            let parts = own.split('_').zip(wanted.split('_')).take_while(|(own, other)| own == other).count();
            (parts, own.split('_').count() == parts)
        };
        let related = self.all.iter().enumerate().filter(|(_, own)| base_of(&own.code) == base_of(code));
        related.rev().max_by_key(|(_, own)| shared(own)).map(|(index, _)| index)
    }
}
