//! Finds the texts that can reach the screen through variables, arguments and properties.
//!
//! In `~ aim_for("Find the key")` the text is a message, since a parameter hands it to a variable that the HUD shows.
//! In `get("self", "armor")` neither is. The search follows names only, and takes no account of the order of events.

use super::check::Room;
use crate::content::order::{self, MARK};
use crate::content::property::property_key;
use crate::content::value::{CustomProperties, Value};
use crate::content::{Content, key, text};
use crate::import::story::StorySource;
use crate::ink::Place;
use crate::ink::translate::{Piece, Variant, escaped, variants, written, written_expr};
use crate::ink::tree::{Call, Expr, Kind, Node, Operator, Part, Section, each_node};
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

/// While an order is split into words, the characters from this one on stand for the values in its braces.
const FIRST_BLANK: u32 = 0xf_0000;
const TITLE: &str = "The title of a panel or of the credits";

pub struct Phrase {
    /// It is ink, as it would stand in quotes.
    pub text: String,
    pub place: (PathBuf, usize),
    pub about: &'static str,
    pub room: Room,
}

#[derive(Default)]
pub struct Found {
    pub phrases: Vec<Phrase>,
    /// The variables that the order `ask` fills.
    pub typed: Vec<String>,
}

/// Something that can hold a text.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Holder {
    Screen,
    /// By [`key`]. A parameter or a temporary variable also has the index of its section.
    Variable(Option<usize>, String),
    /// What a function returns, and what it writes.
    Result(String),
    Lines(String),
    Property(String),
}

enum Origin {
    Holder(Holder),
    Phrase(Phrase),
}

struct Search<'a> {
    content: &'a Content,
    source: &'a StorySource,
    /// The sections of each name, and the local names of each section.
    sections: HashMap<&'a str, Vec<usize>>,
    locals: HashSet<(usize, &'a str)>,
    section: usize,
    /// For each holder, where its texts come from.
    origins: HashMap<Holder, Vec<Origin>>,
    typed: Vec<String>,
}

pub fn is_order(nodes: &[Node]) -> bool {
    matches!(nodes.first(), Some(Node { kind: Kind::Text(text), .. }) if text.trim_start().starts_with(MARK))
}

fn global(name: &str) -> Holder {
    Holder::Variable(None, key(name))
}

pub fn find(content: &Content, source: &StorySource) -> Found {
    let mut search = Search {
        content,
        source,
        sections: HashMap::new(),
        locals: HashSet::new(),
        section: 0,
        origins: HashMap::new(),
        typed: Vec::new(),
    };
    search.story();
    search.game();
    let mut phrases = Vec::new();
    let mut due = vec![Holder::Screen];
    while let Some(holder) = due.pop() {
        for origin in search.origins.remove(&holder).unwrap_or_default() {
            match origin {
                Origin::Holder(other) => due.push(other),
                Origin::Phrase(phrase) => phrases.push(phrase),
            }
        }
    }
    Found { phrases, typed: search.typed }
}

/// The values that nodes print, in any of their branches.
fn each_print<'a>(nodes: &'a [Node], visit: &mut dyn FnMut(&'a Expr, Place)) {
    for node in nodes {
        match &node.kind {
            Kind::Print(value) => visit(value, node.place),
            Kind::Conditional(_) | Kind::Sequence(_) => node.parts(&mut |part| {
                if let Part::Nodes(inner) = part {
                    each_print(inner, visit);
                }
            }),
            _ => {}
        }
    }
}

/// The terms of a sum, from the left.
fn terms_of<'a>(expr: &'a Expr, terms: &mut Vec<&'a Expr>) {
    match expr {
        Expr::Binary(Operator::Add, sides) => {
            terms_of(&sides[0], terms);
            terms.push(&sides[1]);
        }
        _ => terms.push(expr),
    }
}

impl<'a> Search<'a> {
    fn link(&mut self, from: Holder, into: &Holder) {
        self.origins.entry(into.clone()).or_default().push(Origin::Holder(from));
    }

    fn add(&mut self, into: &Holder, text: String, place: (PathBuf, usize), about: &'static str) {
        let (about, room) = match into {
            Holder::Property(name) if name == "bar" => ("The name over a health bar", Room::Name),
            Holder::Property(name) if name == "place" => {
                ("The name of a place, in the list of saves", Room::Name)
            }
            _ if about == TITLE => (about, Room::Row),
            _ => (about, Room::Any),
        };
        self.origins.entry(into.clone()).or_default().push(Origin::Phrase(Phrase {
            text,
            place,
            about,
            room,
        }));
    }

    /// What `game.toml` and the maps show, and the texts in their properties.
    fn game(&mut self) {
        let content = self.content;
        let hud = content.ui.hud.lines.iter().map(|line| &line.text);
        for text in hud.chain(content.items.iter().map(|item| &item.text)) {
            for name in text::blanks(text).filter_map(|(_, name)| name) {
                self.link(global(name), &Holder::Screen);
            }
        }
        if let Some(rpg) = &content.rpg {
            for name in (0..rpg.members.len()).filter_map(|member| rpg.name_variable(member)) {
                self.link(global(name), &Holder::Screen);
            }
        }
        for name in ["bar", "place"] {
            self.link(Holder::Property(name.to_owned()), &Holder::Screen);
        }
        for custom in content.kinds.iter().map(|kind| &kind.custom).chain([&content.hero_custom]) {
            self.properties(custom, Path::new(crate::import::MANIFEST), 1);
        }
        for item in &content.items {
            let mut custom = item.custom.clone();
            custom.extend(["name", "text"].map(|name| (name.to_owned(), item.property(name))));
            self.properties(&custom, Path::new(crate::import::MANIFEST), 1);
        }
        for map in &content.maps {
            let place = Holder::Property("place".to_owned());
            self.add(&place, escaped(&map.place()), (map.path.clone(), map.line), "");
            for object in &map.objects {
                self.properties(&object.custom, &map.path, object.line);
                let name = Holder::Property("name".to_owned());
                self.add(
                    &name,
                    escaped(&object.name),
                    (map.path.clone(), object.line),
                    "The name of an object",
                );
            }
        }
    }

    fn properties(&mut self, custom: &CustomProperties, path: &Path, line: usize) {
        for (name, value) in custom {
            if let Value::Text(text) = Value::guess(&value.to_string()) {
                let place = (path.to_owned(), line);
                self.add(
                    &Holder::Property(name.clone()),
                    escaped(&text),
                    place,
                    "A property that the story shows",
                );
            }
        }
    }

    fn story(&mut self) {
        let tree = &self.source.tree;
        for (index, section) in tree.sections.iter().enumerate() {
            self.sections.entry(&section.name).or_default().push(index);
            self.locals.extend(section.parameters.iter().map(|own| (index, own.name.as_str())));
            each_node(&section.nodes, &mut |node| {
                if let Kind::Assign(own) = &node.kind
                    && own.is_new
                {
                    self.locals.insert((index, &own.name));
                }
            });
        }
        for own in tree.variables.iter().chain(&tree.constants) {
            self.flow(&own.value, &global(&own.name), own.place);
        }
        for list in &tree.lists {
            for (item, ..) in &list.items {
                let place = self.source.file_and_line(list.place);
                self.add(
                    &global(&list.name),
                    item.clone(),
                    place,
                    "An item of a list, which the story shows",
                );
                self.link(global(&list.name), &global(item));
            }
        }
        for (index, section) in tree.sections.iter().enumerate() {
            self.section = index;
            self.lines(&section.nodes, section);
            each_node(&section.nodes, &mut |node| self.logic(node.logic.as_deref().unwrap_or(node), section));
        }
    }

    fn variable(&self, name: &'a str) -> Holder {
        let knot = self.source.tree.sections[self.section].knot;
        let home =
            [Some(self.section), knot].into_iter().flatten().find(|&own| self.locals.contains(&(own, name)));
        Holder::Variable(home, key(name.split('.').next().unwrap_or(name)))
    }

    /// Assignments, results and arguments.
    fn logic(&mut self, node: &'a Node, section: &Section) {
        match &node.kind {
            Kind::Assign(own) => {
                let variable = self.variable(&own.name);
                let mut terms = Vec::new();
                terms_of(&own.value, &mut terms);
                let added = own.operator.map(|_| format!("{{{}}}", own.name));
                self.sum(added.unwrap_or_default(), &terms, &variable, node.place);
            }
            Kind::Return(Some(value)) => self.flow(value, &Holder::Result(section.name.clone()), node.place),
            Kind::Divert(_, Some(call)) => self.arguments(call, node.place),
            _ => {}
        }
        node.parts(&mut |part| {
            let Part::Expr(expr) = part else { return };
            expr.each(&mut |inner| {
                if let Expr::Call(call) = inner {
                    self.arguments(call, node.place);
                }
            });
        });
    }

    fn arguments(&mut self, call: &'a Call, place: Place) {
        let name = call.name.rsplit('.').next().unwrap_or_default();
        for index in self.sections.get(name).cloned().unwrap_or_default() {
            for (parameter, argument) in
                self.source.tree.sections[index].parameters.iter().zip(&call.arguments)
            {
                let holder = Holder::Variable(Some(index), key(&parameter.name));
                self.flow(argument, &holder, place);
                if let (true, Expr::Name(variable)) = (parameter.is_ref, argument) {
                    self.link(holder, &self.variable(variable));
                }
            }
        }
    }

    /// Notes that the value of an expression goes into a holder.
    fn flow(&mut self, expr: &'a Expr, into: &Holder, place: Place) {
        match expr {
            Expr::Name(name) => self.link(self.variable(name), into),
            Expr::List(names) => {
                for name in names {
                    self.link(self.variable(name), into);
                }
            }
            Expr::Text(_) | Expr::Binary(Operator::Add, _) => {
                let mut terms = Vec::new();
                terms_of(expr, &mut terms);
                self.sum(String::new(), &terms, into, place);
            }
            Expr::Binary(Operator::Subtract | Operator::Intersect, sides) => {
                self.flow(&sides[0], into, place)
            }
            Expr::Call(call) => match (call.name.as_str(), &call.arguments[..]) {
                (name, _) if self.sections.contains_key(name) => {
                    self.link(Holder::Result(name.to_owned()), into)
                }
                ("get", [_, Expr::Text(name)]) => {
                    self.link(Holder::Property(property_key(&written(name))), into)
                }
                ("LIST_COUNT" | "LIST_VALUE", _) => {}
                (name, [list, ..]) if name.starts_with("LIST_") => self.flow(list, into, place),
                // This may be a list, which gives its item of that number.
                (name, _) => self.link(global(name), into),
            },
            _ => {}
        }
    }

    /// `"Find " + thing` is the phrase `Find {thing}`. `text` is what the sum begins with.
    fn sum(&mut self, mut text: String, terms: &[&'a Expr], into: &Holder, place: Place) {
        for term in terms {
            let Expr::Text(nodes) = term else {
                text += &format!("{{{}}}", written_expr(term));
                self.flow(term, into, place);
                continue;
            };
            text += &written(nodes);
            each_print(nodes, &mut |value, place| self.printed_in_text(value, into, place));
        }
        if terms.iter().any(|term| matches!(term, Expr::Text(_))) {
            self.add(into, text, self.source.file_and_line(place), "A text in quotes, which the story shows");
        }
    }

    /// What a function writes there becomes a part of the text.
    fn printed_in_text(&mut self, value: &'a Expr, into: &Holder, place: Place) {
        self.flow(value, into, place);
        if let Expr::Call(call) = value {
            self.link(Holder::Lines(call.name.clone()), into);
        }
    }

    /// Goes through the lines of text and the orders.
    fn lines(&mut self, nodes: &'a [Node], section: &Section) {
        let is_block = |node: &Node| match &node.kind {
            Kind::Conditional(own) => own.is_block,
            Kind::Sequence(own) => own.is_block,
            other => matches!(other, Kind::Choice(_)),
        };
        for node in nodes.iter().filter(|node| is_block(node)) {
            node.parts(&mut |part| {
                if let Part::Nodes(inner) = part {
                    self.lines(inner, section);
                }
            });
        }
        let ends_line = |node: &Node| {
            is_block(node)
                || !matches!(
                    node.kind,
                    Kind::Text(_) | Kind::Print(_) | Kind::Conditional(_) | Kind::Sequence(_)
                )
        };
        for line in nodes.split(ends_line).filter(|line| !line.is_empty()) {
            let place = line[0].place;
            let text = written(line);
            if text.contains(MARK) {
                for variant in variants(line).unwrap_or_default() {
                    self.variant(&variant, place);
                }
                continue;
            }
            each_print(line, &mut |value, place| self.flow(value, &Holder::Screen, place));
            if section.is_function {
                let holder = Holder::Lines(section.name.clone());
                self.add(
                    &holder,
                    text.trim().to_owned(),
                    self.source.file_and_line(place),
                    "It is also a part of other texts",
                );
            }
        }
    }

    /// One way in which a line can read, which may be an order.
    fn variant(&mut self, variant: &Variant<'a>, place: Place) {
        let mut blanks = Vec::new();
        let mut line = String::new();
        for piece in &variant.pieces {
            match piece {
                Piece::Words(words) => line += words,
                Piece::Blank(value) => {
                    line.extend(char::from_u32(FIRST_BLANK + blanks.len() as u32));
                    blanks.push(*value);
                }
            }
        }
        let Some(order) = line.trim().strip_prefix(MARK) else {
            for value in blanks {
                self.flow(value, &Holder::Screen, place);
            }
            return;
        };
        let words = order::split(order.strip_suffix('&').unwrap_or(order)).unwrap_or_default();
        let words: Vec<&str> = words.iter().map(|word| word.text).collect();
        let Some((verb, rest)) = words.split_first() else { return };
        let (into, text, about) = match (key(verb).as_str(), rest) {
            ("panel" | "credits", title) => (Holder::Screen, title.join(" "), TITLE),
            ("set", [_, property, value]) if matches!(Value::guess(value), Value::Text(_)) => (
                Holder::Property(property_key(property)),
                (*value).to_owned(),
                "A property that the story shows",
            ),
            ("shop" | "sell", [money, ..]) => {
                (Holder::Screen, self.name_of_money(money), "The name of the money in a shop")
            }
            ("ask", [variable, ..]) => {
                self.typed.push((*variable).to_owned());
                return self.link(global(variable), &Holder::Screen);
            }
            _ => return,
        };
        let mut phrase = String::new();
        for letter in escaped(&text).chars() {
            match u32::from(letter).checked_sub(FIRST_BLANK).and_then(|index| blanks.get(index as usize)) {
                Some(value) => {
                    phrase += &format!("{{{}}}", written_expr(value));
                    self.printed_in_text(value, &into, place);
                }
                None => phrase.push(letter),
            }
        }
        self.add(&into, phrase, self.source.file_and_line(place), about);
    }

    /// A shop shows the variable's name as it is declared. Money that is an item has that item's name instead.
    fn name_of_money(&self, written: &str) -> String {
        let written = written.trim_end_matches(',');
        let declared = self.source.tree.variables.iter().find(|own| key(&own.name) == key(written));
        declared
            .filter(|_| self.content.item_named(written).is_err())
            .map(|own| own.name.clone())
            .unwrap_or_default()
    }
}
