//! The parser's place in a file, and the small steps that all its rules are made of.

use crate::error::{Error, excerpt};
use crate::ink::tree::{Place, SpotId, Tree};
use crate::ink::{MOST_PROBLEMS, Problem, Seriousness};
use crate::limits;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

pub struct Parser<'a> {
    text: &'a str,
    at: usize,
    place: Place,
    pub tree: &'a mut Tree,
    pub includes: Vec<(String, Place)>,
    /// The depth in braces and brackets. `operators` counts the operators of the current statement.
    depth: u32,
    pub operators: u32,
    /// How many more bytes the parser may backtrack over. Nested braces can each be read in several ways, which could
    /// take exponential time.
    backtrack_budget: usize,
}

/// How far a [`Parser`] has come: its place, and the length of each list that it adds to.
pub struct Position {
    at: usize,
    place: Place,
    operators: u32,
    spots: u32,
    problems: usize,
    includes: usize,
    notes: usize,
    passages: usize,
}

/// A syntax error. It is cheap to make, since most only end an [`attempt`](Parser::attempt).
#[derive(Clone, Copy)]
pub struct ParseError {
    pub at: usize,
    pub line: u32,
    cause: &'static str,
    help: &'static str,
}

pub type Parsed<T> = Result<T, ParseError>;

impl ParseError {
    pub const NO_MATCH: ParseError =
        ParseError { at: 0, line: 0, cause: "cannot read this", help: "see Writing with Ink" };
}

pub fn is_in_name(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_' || (!letter.is_ascii() && is_combining_mark(letter))
}

impl<'a> Parser<'a> {
    pub fn new(text: &'a str, tree: &'a mut Tree) -> Parser<'a> {
        let place = Place { file: tree.sources.len() as u32, line: 1 };
        Parser::at(text, tree, place)
    }

    /// Makes a parser for a piece of text that stands at `place`.
    pub fn at(text: &'a str, tree: &'a mut Tree, place: Place) -> Parser<'a> {
        let backtrack_budget = 16 * text.len() + (1 << 16);
        Parser { text, at: 0, place, tree, includes: Vec::new(), depth: 0, operators: 0, backtrack_budget }
    }

    pub fn place(&self) -> Place {
        self.place
    }

    /// How many bytes have been read.
    pub fn offset(&self) -> usize {
        self.at
    }

    pub fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    pub fn sees(&self, sign: &str) -> bool {
        self.rest().starts_with(sign)
    }

    /// Passes so many bytes of this line.
    pub fn take(&mut self, length: usize) -> &'a str {
        self.at += length;
        &self.text[self.at - length..self.at]
    }

    pub fn take_while(&mut self, test: impl Fn(char) -> bool) -> &'a str {
        self.take(self.rest().find(|letter| letter == '\n' || !test(letter)).unwrap_or(self.rest().len()))
    }

    pub fn eat(&mut self, sign: &str) -> bool {
        let found = self.sees(sign);
        if found {
            self.at += sign.len();
        }
        found
    }

    /// Requires a sign. Its error has no useful message, so it is only for use inside an attempt.
    pub fn expect(&mut self, sign: &str) -> Parsed<()> {
        if self.eat(sign) { Ok(()) } else { Err(ParseError::NO_MATCH) }
    }

    pub fn spaces(&mut self) {
        self.take_while(char::is_whitespace);
    }

    pub fn rest_of_line(&mut self) -> &'a str {
        self.take_while(|_| true)
    }

    /// Passes spaces, and one line end with the spaces after it. Says whether there was one.
    pub fn line_break(&mut self) -> bool {
        self.spaces();
        let found = self.eat("\n");
        if found {
            self.place.line += 1;
            self.spaces();
        }
        found
    }

    /// As [`Parser::line_break`], but spaces that no line end follows are left, since they may be text.
    pub fn eat_line_break(&mut self) -> bool {
        self.attempt(|parser| if parser.line_break() { Ok(()) } else { Err(ParseError::NO_MATCH) }).is_some()
    }

    pub fn blank_lines(&mut self) {
        while self.line_break() {}
    }

    pub fn is_at_line_end(&self) -> bool {
        self.rest().is_empty() || self.sees("\n")
    }

    pub fn is_at_dash(&self) -> bool {
        self.sees("-") && !self.sees("->")
    }

    pub fn is_indented(&self) -> bool {
        self.at > 0 && !self.text[..self.at].ends_with('\n')
    }

    /// The word that starts here, which may be none.
    pub fn word(&self) -> &'a str {
        let rest = self.rest();
        &rest[..rest.find(|letter| !is_in_name(letter)).unwrap_or(rest.len())]
    }

    pub fn eat_word(&mut self, word: &str) -> bool {
        self.sees(word) && self.word() == word && self.eat(word)
    }

    /// A name may begin with digits, but not be all digits.
    pub fn name(&mut self) -> Option<String> {
        let word = self.word();
        if word.bytes().all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        self.at += word.len();
        Some(if word.is_ascii() { word.to_owned() } else { word.nfc().collect() })
    }

    /// Names joined by dots.
    pub fn path(&mut self) -> Option<String> {
        let mut path = self.name()?;
        while let Some(part) = self.attempt(|parser| {
            parser.spaces();
            parser.expect(".")?;
            parser.spaces();
            parser.name().ok_or(ParseError::NO_MATCH)
        }) {
            path.push('.');
            path += &part;
        }
        Some(path)
    }

    pub fn new_spot(&mut self) -> SpotId {
        self.tree.spots += 1;
        self.tree.spots - 1
    }

    /// Tries a rule, and goes back if it fails.
    pub fn attempt<T>(&mut self, rule: impl FnOnce(&mut Self) -> Parsed<T>) -> Option<T> {
        self.try_rule(rule).ok()
    }

    pub fn try_rule<T>(&mut self, rule: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        let start = self.position();
        let result = rule(self);
        if result.is_err() {
            self.go_back(&start);
        }
        result
    }

    pub fn position(&self) -> Position {
        Position {
            at: self.at,
            place: self.place,
            operators: self.operators,
            spots: self.tree.spots,
            problems: self.tree.problems.len(),
            includes: self.includes.len(),
            notes: self.tree.notes.len(),
            passages: self.tree.passages.len(),
        }
    }

    /// Forgets all that has been read since an earlier position.
    pub fn go_back(&mut self, to: &Position) {
        self.backtrack_budget = self.backtrack_budget.saturating_sub(self.at - to.at);
        self.at = to.at;
        self.place = to.place;
        self.operators = to.operators;
        self.tree.spots = to.spots;
        self.tree.problems.truncate(to.problems);
        self.includes.truncate(to.includes);
        self.tree.notes.truncate(to.notes);
        self.tree.passages.truncate(to.passages);
    }

    /// Runs a recursive rule, within the limits on nesting and backtracking.
    pub fn nested<T>(&mut self, rule: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        self.check_depth(self.depth + 1)?;
        if self.backtrack_budget == 0 {
            return Err(self.fault("these braces and quotes are too tangled to read", "split the line"));
        }
        self.depth += 1;
        let result = rule(self);
        self.depth -= 1;
        result
    }

    pub fn check_depth(&self, depth: u32) -> Parsed<()> {
        if u64::from(depth) <= limits::NESTING.most {
            return Ok(());
        }
        Err(self.fault("this is past the limit of 64 levels of nesting", "split it into knots or functions"))
    }

    pub fn fault(&self, cause: &'static str, help: &'static str) -> ParseError {
        ParseError { at: self.at, line: self.place.line, cause, help }
    }

    pub fn report(&mut self, fault: ParseError) {
        if self.tree.problems.len() > MOST_PROBLEMS
            && self.tree.problems.last().is_some_and(|last| last.seriousness == Seriousness::Fatal)
        {
            return;
        }
        let place = Place { line: fault.line, ..self.place };
        self.tree.problems.push(Problem {
            seriousness: Seriousness::Fatal,
            place,
            error: self.error_of(fault),
        });
    }

    pub fn error_of(&self, fault: ParseError) -> Error {
        let found = self.text[fault.at..].split('\n').next().unwrap_or_default().trim();
        let error = match found {
            "" => Error::new(fault.cause),
            _ => Error::new(format!("{}, at `{}`", fault.cause, excerpt(found))),
        };
        error.help(fault.help)
    }

    /// Notes something that does not stop the story.
    pub fn warn(&mut self, seriousness: Seriousness, cause: &str, help: &str) {
        if self.tree.problems.len() < MOST_PROBLEMS {
            self.tree.problems.push(Problem {
                seriousness,
                place: self.place,
                error: Error::new(cause).help(help),
            });
        }
    }
}
