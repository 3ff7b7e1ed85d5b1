//! Lines that declare something: knots, stitches, variables, lists and includes.

use super::cursor::{Parsed, Parser};
use crate::ink::Seriousness;
use crate::ink::tree::{KnotParameter, ListDeclaration, Section, VariableDeclaration};

impl Parser<'_> {
    /// Whether a knot or a stitch begins here. A row of `=` with no name is text, and so is `=` before a sentence.
    pub(super) fn is_at_header(&mut self) -> bool {
        if !self.sees("=") {
            return false;
        }
        let start = self.position();
        let is_knot = self.take_while(|letter| letter == '=').len() > 1;
        self.spaces();
        let is_function = self.eat_word("function");
        self.spaces();
        let is_named = self.name().is_some() || is_function;
        self.spaces();
        let is_header = is_named && (is_knot || self.is_at_line_end() || self.sees("(") || self.sees("="));
        self.go_back(&start);
        is_header
    }

    /// Parses a section's header, and also returns whether it is a knot's rather than a stitch's.
    pub(super) fn header(&mut self) -> (Section, bool) {
        let mut section = Section { id: self.new_spot(), place: self.place(), ..Section::default() };
        let is_knot = self.take_while(|letter| letter == '=').len() > 1;
        if let Err(fault) = self.title(&mut section) {
            self.report(fault);
            self.rest_of_line();
        }
        // `{!Guard: Halt!}` is a speaker's line, even beside a knot of that name.
        if !section.name.starts_with(char::is_uppercase) {
            self.tree.declared.insert(section.name.clone());
        }
        (section, is_knot)
    }

    fn title(&mut self, section: &mut Section) -> Parsed<()> {
        self.spaces();
        section.is_function = self.eat_word("function");
        self.spaces();
        section.name = self
            .name()
            .ok_or_else(|| self.fault("a name is missing", "write `=== function name(a, b) ===`"))?;
        section.parameters = self.parameters()?;
        self.take_while(|letter| letter == '=' || letter.is_whitespace());
        if self.is_at_line_end() {
            return Ok(());
        }
        Err(self.fault("a knot's name should end here", "a name is one word of letters, digits and `_`"))
    }

    fn parameters(&mut self) -> Parsed<Vec<KnotParameter>> {
        let mut parameters = Vec::new();
        self.spaces();
        if !self.eat("(") {
            return Ok(parameters);
        }
        loop {
            self.spaces();
            let is_ref = self.eat_word("ref");
            self.spaces();
            let is_target = self.eat("->");
            self.spaces();
            if let Some(name) = self.name() {
                self.tree.declared.insert(name.clone());
                parameters.push(KnotParameter { name, is_ref, is_target });
            } else if is_ref || is_target {
                self.warn(Seriousness::Flaw, "a parameter has no name", "write them as `(a, ref b, -> c)`");
            }
            self.spaces();
            if self.eat(")") {
                return Ok(parameters);
            }
            if !self.eat(",") {
                return Err(self.fault("cannot read the parameters", "write them as `(a, ref b, -> c)`"));
            }
        }
    }

    /// Parses a declaration or a `TODO`, and returns whether the line was one.
    pub(super) fn declaration(&mut self) -> Parsed<bool> {
        let word = self.word();
        let place = self.place();
        let is_keyword = ["VAR", "CONST", "LIST", "EXTERNAL", "INCLUDE"].contains(&word)
            && self.rest()[word.len()..].starts_with(|next: char| next.is_whitespace() && next != '\n');
        if word == "TODO" {
            let length = self.rest_of_line().len();
            self.tree.notes.push((place, length));
            return Ok(true);
        }
        if !is_keyword {
            return Ok(false);
        }
        self.take(word.len());
        self.spaces();
        if word == "INCLUDE" {
            let file = self.rest_of_line().trim_end().to_owned();
            self.includes.push((file, place));
            return Ok(true);
        }
        let help = "write `VAR coins = 0`, `CONST MOST = 3` or `LIST mood = calm, cross`";
        let name = self.name().ok_or_else(|| self.fault("a name is missing", help))?;
        if word == "EXTERNAL" {
            self.parameters()?;
            self.tree.externals.push(name);
            return Ok(true);
        }
        self.tree.declared.insert(name.clone());
        self.spaces();
        if !self.eat("=") {
            return Err(self.fault("`=` and a first value are missing", help));
        }
        if word == "LIST" {
            let items = self.list_items()?;
            self.tree.lists.push(ListDeclaration { name, place, items });
            return Ok(true);
        }
        let variable = VariableDeclaration { name, place, value: self.expression()? };
        if word == "VAR" {
            self.tree.variables.push(variable);
        } else {
            self.tree.constants.push(variable);
        }
        if self.sees(",") {
            return Err(
                self.fault("a variable has one value", "for several names, write `LIST` in place of `VAR`")
            );
        }
        Ok(true)
    }

    fn list_items(&mut self) -> Parsed<Vec<(String, i32, bool)>> {
        let mut items = Vec::new();
        let mut number = 0_i32;
        loop {
            self.blank_lines();
            let wrong = |parser: &Self| {
                parser.fault("cannot read the list's item", "write `LIST mood = (calm), cross, merry = 9`")
            };
            let is_first_value = self.eat("(");
            self.spaces();
            let name = self.name().ok_or_else(|| wrong(self))?;
            self.spaces();
            // The bracket closes before or after the number.
            let mut is_open = is_first_value && !self.eat(")");
            self.spaces();
            number = if self.eat("=") {
                self.spaces();
                self.take_while(|letter| letter.is_ascii_digit() || letter == '-')
                    .parse()
                    .map_err(|_| wrong(self))?
            } else {
                number.checked_add(1).ok_or_else(|| wrong(self))?
            };
            self.spaces();
            is_open = is_open && !self.eat(")");
            if is_open {
                return Err(wrong(self));
            }
            items.push((name, number, is_first_value));
            let comma = self.attempt(|parser| {
                parser.blank_lines();
                parser.expect(",")
            });
            if comma.is_none() || !self.has_another_item() {
                return Ok(items);
            }
        }
    }

    /// Whether another item follows a comma, since a list may end with a trailing comma.
    fn has_another_item(&self) -> bool {
        let next = self.rest().trim_start().split('\n').next().unwrap_or_default();
        let item = next.split([',', '=']).next().unwrap_or_default().trim_matches(['(', ')', ' ', '\t']);
        !item.is_empty()
            && !item.contains(|letter: char| letter.is_whitespace() || "-<>*+~{#.:".contains(letter))
    }
}
