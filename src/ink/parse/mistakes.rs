//! Finds logic and headers that were written so that they read as text. Without a warning, a player would see them.

use super::cursor::{Parsed, Parser};
use crate::ink::Seriousness;
use crate::ink::tree::{Kind, Node, Place, Tree};

impl Parser<'_> {
    /// Reads text by `rule`. If all of that text is one statement of logic, as in `{won: ~ gold++}`, its node holds that too.
    pub(super) fn text_or_logic(
        &mut self,
        rule: impl FnOnce(&mut Self, &mut Vec<Node>) -> Parsed<()>,
    ) -> Parsed<Vec<Node>> {
        let start = self.rest();
        let mut nodes = Vec::new();
        rule(self, &mut nodes)?;
        let written = &start[..start.len() - self.rest().len()];
        if !looks_like_logic(written) {
            return Ok(nodes);
        }
        // A divert may follow it.
        if let [first, rest @ ..] = &mut nodes[..]
            && let Kind::Text(text) = &first.kind
            && rest.iter().all(|node| matches!(node.kind, Kind::Divert(..)))
            && written.starts_with(text.trim_end())
            && let Some(logic) = logic_in(&text.replacen('~', "", 1), first.place)
        {
            first.logic = Some(Box::new(Node::new(first.place, logic)));
            self.warn(Seriousness::Doubt, "this logic runs here, but Inky refuses it", OWN_LINE);
        } else {
            self.report_logic();
        }
        Ok(nodes)
    }

    /// Warns of text that looks like logic, in a place where logic cannot run.
    pub(super) fn warn_of_logic(&mut self, text: &str) {
        if looks_like_logic(text) {
            self.report_logic();
        }
    }

    fn report_logic(&mut self) {
        self.warn(Seriousness::Flaw, "this logic does not run, and is shown as text", OWN_LINE);
    }

    pub(super) fn check_start_of_choice(&mut self) {
        self.warn_of_logic(self.rest());
        if self.sees("* ") || self.sees("+ ") {
            self.warn(
                Seriousness::Doubt,
                "this choice has both `*` and `+`, so the second is shown as text",
                "repeat the same sign for a deeper choice",
            );
        }
    }

    pub(super) fn check_start_of_line(&mut self, in_block: bool) {
        let word = self.word();
        let line = || self.rest().lines().next().unwrap_or_default();
        let is_in_function = self.tree.sections.last().is_some_and(|section| section.is_function);
        if word == "else" && in_block && self.rest()[word.len()..].trim_start().starts_with(':') {
            self.warn(Seriousness::Flaw, "this `else:` is shown as text", "write `- else:`");
        } else if word == "return" && is_in_function && logic_in(line(), self.place()).is_some() {
            self.warn(Seriousness::Flaw, "this `return` is shown as text", "write `~ return`");
        } else if self.sees("=") && looks_like_header(line()) {
            self.warn(
                Seriousness::Flaw,
                "this begins no knot or stitch, and is shown as text",
                "a name is one word of letters, digits and `_`, and not a number; write `\\=` for a sign that is text",
            );
        }
    }
}

const OWN_LINE: &str = "give the `~` a line of its own, or write `\\~` for a sign that is text";

/// What follows `~`. It may declare nothing, since that would change what the names in other lines mean.
fn logic_in(text: &str, place: Place) -> Option<Kind> {
    let mut scratch = Tree::default();
    let mut parser = Parser::at(text.trim(), &mut scratch, place);
    let logic = parser.logic().ok()?;
    let is_declaration = matches!(&logic, Kind::Assign(own) if own.is_new);
    (parser.rest().is_empty() && !is_declaration).then_some(logic)
}

/// A row of `=` is text, and so is `= 12`.
fn looks_like_header(line: &str) -> bool {
    let title = line.trim_start_matches('=').trim_start();
    title.starts_with(char::is_alphabetic)
        || (line.starts_with("==") && title.contains(char::is_alphanumeric))
}

/// `~sigh~` and `~ la la` are text, but `~ gold = 5`, `~ pay(3)` and `~ return` are not.
fn looks_like_logic(text: &str) -> bool {
    let Some(rest) = text.trim_start_matches([' ', '\t']).strip_prefix('~') else { return false };
    let rest = rest.trim_start_matches([' ', '\t']);
    let after = rest.trim_start_matches(super::cursor::is_in_name);
    let word = &rest[..rest.len() - after.len()];
    let after = after.trim_start_matches([' ', '\t']);
    let has_sign = ["=", "+=", "-=", "*=", "/=", "++", "--", "("].iter().any(|sign| after.starts_with(sign));
    ["temp", "return"].contains(&word) || (!word.is_empty() && has_sign)
}
