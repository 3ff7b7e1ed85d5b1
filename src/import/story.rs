//! Reads a story's files into one text, compiles it, and finds its knots and orders.

use super::outline::{Item, Outline, UNKNOWN, What};
use super::{Level, Loader};
use crate::content::key;
use crate::content::order::MARK;
use crate::content::story::{self, FUNCTIONS, Knot, Story};
use crate::error::{Error, Result};
use crate::limits;
use crate::math::Mix;
use serde_json::Value as Json;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// A story's source with its includes in place and its comments blanked.
#[derive(Default)]
pub struct Script {
    pub lines: Vec<Line>,
    pub knots: BTreeMap<String, Knot>,
    bytes: usize,
}

pub struct Line {
    pub text: String,
    file: Arc<Path>,
    number: usize,
    is_below_a_knot: bool,
    /// Ink's name for the knot that it is in.
    pub knot: Arc<str>,
}

impl Line {
    pub fn place(&self, error: Error) -> Error {
        error.at(&self.file, self.number)
    }

    /// The orders on this line. What ink fills in between braces stands as [`UNKNOWN`].
    pub fn orders(&self) -> impl Iterator<Item = String> {
        self.text.split(MARK).skip(1).map(|rest| {
            let (mut order, mut depth) = (String::new(), 0);
            for letter in rest.split("->").next().unwrap_or(rest).chars() {
                match (letter, depth) {
                    ('}' | '|' | '#', 0) => break,
                    ('{', 0) => order += UNKNOWN,
                    (_, 0) => order.push(letter),
                    _ => {}
                }
                depth += i32::from(letter == '{') - i32::from(letter == '}');
            }
            order
        })
    }
}

impl Script {
    pub fn outline(&self) -> Outline {
        let mut items = Vec::new();
        for line in &self.lines {
            let mut found = vec![What::Text(line.text.clone())];
            found.extend(line.orders().map(What::Order));
            for (object, property) in quoted_gets(&line.text) {
                found.push(What::Get { object: object.to_owned(), property: property.to_owned() });
            }
            let text = line.text.trim();
            let is_stored = text.contains("->") && (text.contains(['=', '(']) || text.contains("return"));
            for word in text.split(|letter: char| !letter.is_alphanumeric() && letter != '_').map(key) {
                if self.knots.contains_key(&word) && ["->", "<-", "("].iter().any(|sign| text.contains(sign))
                {
                    found.push(if is_stored { What::Mention(word) } else { What::Link(word) });
                }
            }
            let knot: Arc<str> = key(&line.knot).into();
            items.extend(found.into_iter().map(|what| Item {
                knot: knot.clone(),
                file: line.file.clone(),
                line: line.number,
                what,
            }));
        }
        Outline { knots: self.knots.clone(), items }
    }
}

impl Loader {
    /// A story's source, which can be checked even if it does not compile.
    pub(super) fn script(&mut self, path: &Path) -> Option<Script> {
        let mut script = Script::default();
        self.attempt(|loader| loader.include(path, &mut Vec::new(), &mut script))?;
        // What an included file has before its first knot must not become the tail of another file's last.
        script.lines.sort_by_key(|line| line.is_below_a_knot);
        self.find_knots(&mut script);
        Some(script)
    }

    pub(super) fn story(&mut self, path: &Path, script: &Script) -> Option<Arc<Story>> {
        self.attempt(|loader| {
            check_nesting(script)?;
            let json =
                story::compile(&source(script)).map_err(|error| locate(error, script).in_file(path))?;
            // Its depth is bounded by the limit on nesting, though past the parser's own.
            let mut parser = serde_json::Deserializer::from_str(&json);
            parser.disable_recursion_limit();
            let mut tree = serde::Deserialize::deserialize(&mut parser).map_err(Error::new)?;
            mend_lists(&mut tree);
            let json = tree.to_string();
            let sound = loader.check_names(&tree, script);
            let story = Story {
                path: path.to_owned(),
                hash: Mix::default().text(&json).finish(),
                json,
                knots: script.knots.clone(),
                landmarks: story::landmarks(&tree),
                fresh: Default::default(),
            };
            // A call of a function that is not there has been reported, and better than ink would.
            sound.then(|| story.prepared().map(Arc::new)).transpose().map_err(|error| error.in_file(path))
        })
        .flatten()
    }

    fn include(&mut self, path: &Path, open: &mut Vec<PathBuf>, script: &mut Script) -> Result<()> {
        if open.iter().any(|outer| outer == path) {
            return Err(Error::new(format!("{} includes itself", path.display())).help("remove this INCLUDE"));
        }
        limits::NESTING.check("this chain of includes", open.len())?;
        let text = self.files.text(path)?;
        script.bytes += text.len().max(1 << 10);
        limits::STORY_BYTES.check("the story", script.bytes).map_err(|error| error.in_file(path))?;
        open.push(path.to_owned());
        let file: Arc<Path> = path.into();
        let (mut included, mut is_below_a_knot) = (Vec::new(), false);
        for (index, text) in without_comments(&text).lines().enumerate() {
            is_below_a_knot |= text.trim_start().starts_with('=');
            let line = Line {
                is_below_a_knot,
                text: text.to_owned(),
                file: file.clone(),
                number: index + 1,
                knot: Arc::default(),
            };
            match text.trim().strip_prefix("INCLUDE ") {
                Some(written) => included.push((written.to_owned(), line)),
                // A note to the author, which this compiler would take for text.
                None if text.trim_start().starts_with("TODO:") => {}
                None => script.lines.push(line),
            }
        }
        for (written, line) in included {
            // Ink counts paths from the main story; people often count from the file at hand.
            let found = self.files.find(path, &written).or_else(|_| self.files.find(&open[0], &written));
            found.and_then(|found| self.include(&found, open, script)).map_err(|error| line.place(error))?;
        }
        open.pop();
        Ok(())
    }

    fn find_knots(&mut self, script: &mut Script) {
        let mut knot: Arc<str> = Arc::default();
        for line in &mut script.lines {
            let text = line.text.trim();
            let mut words = text
                .split(|letter: char| !letter.is_alphanumeric() && letter != '_')
                .filter(|word| !word.is_empty());
            if let Some(own) = words.find(|word| *word != "function").filter(|_| text.starts_with('=')) {
                let name = if text.starts_with("==") || knot.is_empty() {
                    own.to_owned()
                } else {
                    format!("{knot}.{own}")
                };
                if text.starts_with("==") {
                    knot = own.into();
                }
                let found = Knot { name: name.clone(), file: line.file.to_path_buf(), line: line.number };
                if let Some(twin) = script.knots.insert(key(&name), found) {
                    let cause = format!(
                        "duplicate knot `{name}`: there is one already at {}:{}",
                        twin.file.display(),
                        twin.line
                    );
                    self.report(Level::Flaw, line.place(Error::new(cause).help("rename one of them")));
                }
            }
            line.knot = knot.clone();
        }
    }
}

/// The text to compile: a line for each of our functions, and then the script, line for line.
fn source(script: &Script) -> String {
    let ours = FUNCTIONS.map(|(name, arguments)| {
        if script.knots.contains_key(name) {
            "\n".to_owned()
        } else {
            format!("EXTERNAL {name}({arguments})\n")
        }
    });
    ours.into_iter().chain(script.lines.iter().map(|line| format!("{}\n", line.text))).collect()
}

/// In `VAR bag = (sword)`, the compiler leaves the item without its list's name and its number.
fn mend_lists(story: &mut Json) {
    let lists = story["listDefs"].as_object().cloned().unwrap_or_default();
    let in_full = |(name, number): (&String, &Json)| {
        let (list, item) =
            name.split_once('.').map_or((None, name.as_str()), |(list, item)| (Some(list), item));
        let owner = lists
            .iter()
            .find(|(own, items)| list.is_none_or(|list| list == *own) && items.get(item).is_some());
        owner.map_or((name.clone(), number.clone()), |(list, items)| {
            (format!("{list}.{item}"), items[item].clone())
        })
    };
    let named = story["root"].as_array_mut().and_then(|root| root.last_mut());
    let globals = named.and_then(|named| named.get_mut("global decl")?.as_array_mut());
    for items in globals.into_iter().flatten().filter_map(|value| value.get_mut("list")) {
        *items = items.as_object().into_iter().flatten().map(in_full).collect();
    }
}

fn without_comments(text: &str) -> String {
    let (mut kept, mut rest) = (String::new(), text);
    while let Some(slash) = rest.find('/') {
        kept += &rest[..slash];
        rest = &rest[slash..];
        let end = match rest.get(..2).filter(|_| !kept.ends_with('\\')) {
            Some("//") => rest.find('\n').unwrap_or(rest.len()),
            Some("/*") => rest[2..].find("*/").map_or(rest.len(), |end| end + 4),
            _ => {
                kept.push('/');
                1
            }
        };
        kept.extend(rest[..end].matches('\n'));
        rest = &rest[end..];
    }
    kept + rest
}

/// The compiler recurses on brackets, weaves, gathers and chains of operators, and would overflow the stack.
fn check_nesting(script: &Script) -> Result<()> {
    const OPERATORS_PER_LEVEL: usize = 4;
    const GATHERS_PER_LEVEL: usize = 4;
    let (mut braces, mut gathers) = (0_usize, 0);
    for line in &script.lines {
        let text = line.text.trim();
        let weave = text
            .chars()
            .take_while(|letter| "*+- \t".contains(*letter))
            .filter(|letter| "*+".contains(*letter))
            .count();
        let is_gather = braces == 0 && text.starts_with('-') && !text.starts_with("->");
        gathers = if text.starts_with('=') { 0 } else { gathers + usize::from(is_gather) };
        let (mut brackets, mut operators, mut deepest) = (0_usize, 0, weave.max(gathers / GATHERS_PER_LEVEL));
        let is_code = ["~", "VAR ", "CONST "].iter().any(|start| text.starts_with(start));
        for (at, letter) in text.char_indices() {
            match letter {
                '{' => braces += 1,
                '}' => braces = braces.saturating_sub(1),
                '(' | '[' => brackets += 1,
                ')' | ']' => brackets = brackets.saturating_sub(1),
                _ if !is_code && braces == 0 => {}
                '+' | '-' | '*' | '/' | '%' | '!' | '&' | '|' | '<' | '>' | '=' | '?' | '^' => operators += 1,
                _ => {
                    operators += usize::from(
                        [" not ", " and ", " or ", " mod ", " has "]
                            .iter()
                            .any(|word| text[at..].starts_with(word)),
                    )
                }
            }
            deepest = deepest.max(braces + brackets).max(operators / OPERATORS_PER_LEVEL);
        }
        limits::NESTING.check("this line", deepest).map_err(|error| line.place(error))?;
    }
    Ok(())
}

/// Puts a compiler's error on the author's own line. Some have no line, but quote the text at fault.
fn locate(error: Error, script: &Script) -> Error {
    let cause = error.detail().cause.clone();
    let quoted = cause.split('\'').nth(1).map(|quoted| quoted.trim_start_matches("-> "));
    let mut error_here = Error::new(&cause).help("see Writing with Ink for the syntax");
    if let Some(target) = quoted.filter(|_| cause.contains("target not found")) {
        error_here = Error::unknown(
            "knot",
            target,
            script.knots.values().map(|knot| knot.name.as_str()).chain(["END", "DONE"]),
        );
    }
    let by_number = error.detail().line.and_then(|number| {
        script.lines.get(number.checked_sub(1 + FUNCTIONS.len())?).or(script.lines.last())
    });
    let mentions = |line: &&Line| quoted.is_some_and(|word| has_word(&line.text, word));
    let by_text =
        || script.lines.iter().filter(|line| line.text.contains("->")).chain(&script.lines).find(mentions);
    by_number.or_else(by_text).map_or(error_here.clone(), |line| line.place(error_here))
}

fn has_word(text: &str, word: &str) -> bool {
    let in_name = |letter: char| letter.is_alphanumeric() || letter == '_';
    text.match_indices(word)
        .any(|(at, _)| !text[..at].ends_with(in_name) && !text[at + word.len()..].starts_with(in_name))
}

/// The names under one key of ink's JSON, such as `VAR?` for a variable that is read.
fn names<'a>(json: &'a Json, key: &str) -> BTreeSet<&'a str> {
    let (mut found, mut open) = (BTreeSet::new(), vec![json]);
    while let Some(json) = open.pop() {
        found.extend(json.get(key).and_then(Json::as_str));
        open.extend(json.as_array().into_iter().flatten());
        open.extend(json.as_object().into_iter().flat_map(|fields| fields.values()));
    }
    found
}

impl Loader {
    /// Reports variables and functions that are used and never declared. Says whether the story can start.
    fn check_names(&mut self, story: &Json, script: &Script) -> bool {
        let Some(knots) = story["root"].as_array().and_then(|root| root.last()?.as_object()) else {
            return true;
        };
        let mut globals = knots.get("global decl").map(|globals| names(globals, "VAR=")).unwrap_or_default();
        let lists = story["listDefs"].as_object().into_iter().flat_map(|lists| lists.values());
        globals.extend(lists.filter_map(Json::as_object).flat_map(|items| items.keys().map(String::as_str)));

        let mut sound = true;
        for (knot, body) in knots {
            let locals = names(body, "temp=");
            let variables =
                names(body, "VAR?").into_iter().chain(names(body, "VAR=")).filter(|name| !name.contains('.'));
            let variables = variables.filter(|name| !globals.contains(name) && !locals.contains(name));
            let variables = variables.map(|name| {
                let error = Error::unknown("variable", name, globals.union(&locals));
                let in_get = script.lines.iter().any(|line| line.text.contains(&format!("get({name},")));
                (
                    Level::Flaw,
                    name,
                    if in_get {
                        error.help(format!("an object's name goes in quotes: get(\"{name}\", ...)"))
                    } else {
                        error
                    },
                )
            });
            let functions = names(body, "f()")
                .into_iter()
                .filter(|name| !name.contains('.') && !knots.contains_key(*name));
            let functions = functions.filter(|name| !globals.contains(name) && !locals.contains(name));
            let known =
                || knots.keys().map(String::as_str).filter(|name| !name.contains(' ')).chain(["get", "roll"]);
            for (level, name, error) in variables
                .chain(functions.map(|name| (Level::Fatal, name, Error::unknown("function", name, known()))))
            {
                let uses = |line: &&Line| has_word(&line.text, name);
                let in_knot = || script.lines.iter().filter(|line| *line.knot == *knot);
                let line = in_knot()
                    .filter(|line| line.text.contains(['{', '~']))
                    .chain(in_knot())
                    .chain(&script.lines)
                    .find(uses);
                self.report(
                    level,
                    line.or(script.lines.first()).map_or(error.clone(), |line| line.place(error)),
                );
                sound &= level != Level::Fatal;
            }
        }
        sound
    }
}

/// The object and property of each `get("a", "b")` whose names are plain text.
fn quoted_gets(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.split("get(\"").skip(1).filter_map(|rest| match rest.splitn(4, '"').collect::<Vec<_>>()[..] {
        [object, comma, property, _] if comma.trim() == "," && !object.contains('{') => {
            Some((object, property))
        }
        _ => None,
    })
}
