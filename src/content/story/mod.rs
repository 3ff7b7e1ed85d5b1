//! An ink story, and all our dealings with `bladeink`.
//!
//! Its interpreter can be neither cloned nor sent, so a world holds only a [`Memory`], as text.
//! Each advance loads that into an interpreter kept for the thread, and saves it again.

mod recall;

pub use recall::{SavedStory, landmarks};

use super::key;
use super::value::Value;
use crate::contain::contain;
use crate::error::{Error, Result, excerpt};
use bladeink::story::Story as Ink;
use bladeink::story::error::StoryError;
use bladeink::story::external_functions::ExternalFunctionError;
use bladeink::value_type::ValueType;
use bladeink_compiler::{Compiler, CompilerError};

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;
use unicode_normalization::UnicodeNormalization;

/// What a story may call without declaring it.
pub const FUNCTIONS: [(&str, &str); 2] = [("get", "object, property"), ("roll", "sides")];
/// Steps between looks at the size of the story's memory: too few to double a text out of hand.
const SLICE: u32 = 64;
const MEMORY_ALLOWANCE: usize = 256 << 10;

pub struct Story {
    pub path: PathBuf,
    pub json: String,
    pub hash: u64,
    /// Knots and `knot.stitch`es, by [`key`].
    pub knots: BTreeMap<String, Knot>,
    pub landmarks: recall::Landmarks,
    pub fresh: Memory,
}

#[derive(Clone)]
pub struct Knot {
    pub name: String,
    pub file: PathBuf,
    pub line: usize,
}

#[derive(Clone, Default)]
pub struct Memory {
    pub state: Arc<str>,
    pub variables: Arc<BTreeMap<String, Value>>,
}

pub enum Advance<'a> {
    Start(&'a str),
    Choose(usize),
    Next,
}

/// One line of a story, and what follows it.
pub struct Beat {
    pub text: String,
    pub choices: Vec<String>,
    pub more: bool,
}

/// Answers a story's call of one of [`FUNCTIONS`].
pub type Host = Box<dyn FnMut(&str, &[Value]) -> Result<Value>>;

struct Interpreter {
    hash: u64,
    ink: Ink,
    host: Rc<RefCell<Option<Host>>>,
}

thread_local! {
    static KEPT: RefCell<Option<Interpreter>> = const { RefCell::new(None) };
}

/// Source to ink's JSON. The error has a line where the compiler knows one.
pub fn compile(source: &str) -> Result<String> {
    let compiled = contain(|| Compiler::new().compile(source));
    compiled.map_err(|panic| Error::new(format!("ink cannot compile this story: {panic}")))?.map_err(
        |error| {
            let (CompilerError::InvalidSource { message, line, .. }
            | CompilerError::UnsupportedFeature { message, line, .. }) = error;
            line.into_iter().fold(Error::new(message), Error::on_line)
        },
    )
}

impl Story {
    pub fn knot(&self, name: &str) -> Result<&Knot> {
        self.knots
            .get(&key(name))
            .ok_or_else(|| Error::unknown("knot", name, self.knots.values().map(|knot| &knot.name)))
    }

    /// Starts the story once, which also shows that it can be started.
    pub fn prepared(self) -> Result<Story> {
        contained(|| {
            let interpreter = self.interpreter()?;
            let fresh = remember(&interpreter.ink)?;
            KEPT.set(Some(interpreter));
            Ok(Story { fresh, ..self })
        })
    }

    /// The memory of a story not yet begun.
    pub fn begin(&self, seed: u64) -> Memory {
        let mut state: serde_json::Value = serde_json::from_str(&self.fresh.state).unwrap_or_default();
        // Ink adds to its seed, so that is kept far from overflowing.
        state["storySeed"] = (seed % 1_000_003).into();
        Memory { state: state.to_string().into(), ..self.fresh.clone() }
    }

    /// Sets a variable from text, which is read as the kind of value that the variable holds.
    pub fn set_variable(&self, memory: &mut Memory, name: &str, text: &str) -> Result<()> {
        let name = variable(&memory.variables, name)?.0.clone();
        self.run(memory, None, |ink| {
            let value = match (ink.get_variable(&name), Value::guess(text)) {
                (Some(ValueType::String(_)), _) => Some(ValueType::new(
                    text.strip_prefix('"').and_then(|text| text.strip_suffix('"')).unwrap_or(text),
                )),
                (Some(ValueType::Float(_)), value) => {
                    value.as_number().map(|number| ValueType::Float(number as f32))
                }
                (Some(ValueType::Int(_) | ValueType::Bool(_)), value @ (Value::Int(_) | Value::Bool(_))) => {
                    Some(to_ink(&value))
                }
                _ => None,
            };
            let refuse = || {
                Error::new(format!("`{name}` cannot be `{}`", excerpt(text)))
                    .help("give a number, true, false or text, as the variable holds; a list cannot be set")
            };
            ink.set_variable(&name, &value.ok_or_else(refuse)?).map_err(failed)
        })
    }

    /// Goes on to the next line, within `steps`. After an error the memory is as it was.
    pub fn advance(&self, memory: &mut Memory, how: Advance, host: Host, steps: &mut u32) -> Result<Beat> {
        self.run(memory, Some(host), |ink| {
            match how {
                Advance::Start(knot) => ink.choose_path_string(knot, true, None).map_err(failed)?,
                Advance::Choose(index) => ink.choose_choice_index(index).map_err(failed)?,
                Advance::Next => {}
            }
            loop {
                *steps = steps.checked_sub(SLICE).ok_or_else(endless)?;
                match ink.continue_async(SLICE as f32 * 1000.0) {
                    // A knot that just stops has ended; ink would have its author write `-> END`.
                    Err(error) if error.to_string().contains("ran out of content") => break,
                    result => result.map_err(failed)?,
                }
                if !ink.is_async_continue_active() {
                    break;
                }
                self.check_size(&ink.save_state().map_err(failed)?)?;
            }
            // Letters are counted to wrap and type them, so an accent must be one with its letter.
            let tidy = |text: &str| text.trim().nfc().collect();
            Ok(Beat {
                text: tidy(&ink.get_current_text().map_err(failed)?),
                choices: ink
                    .get_current_choice_infos()
                    .into_iter()
                    .map(|choice| tidy(&choice.text))
                    .collect(),
                more: ink.can_continue(),
            })
        })
    }

    fn check_size(&self, state: &str) -> Result<()> {
        if state.len() <= MEMORY_ALLOWANCE + self.json.len() {
            return Ok(());
        }
        Err(Error::new("the story's memory grew past its limit")
            .help("look for an endless loop, or a function that calls itself"))
    }

    fn run<T>(
        &self,
        memory: &mut Memory,
        host: Option<Host>,
        work: impl FnOnce(&mut Ink) -> Result<T>,
    ) -> Result<T> {
        contained(|| {
            let kept = KEPT.take().filter(|kept| kept.hash == self.hash);
            let mut interpreter = kept.map_or_else(|| self.interpreter(), Ok)?;
            interpreter.ink.load_state(&memory.state).map_err(failed)?;
            interpreter.host.replace(host);
            let result = work(&mut interpreter.ink)?;
            interpreter.host.take();
            let next = remember(&interpreter.ink)?;
            self.check_size(&next.state)?;
            *memory = next;
            // One that has met an error is not to be trusted again.
            KEPT.set(Some(interpreter).filter(|interpreter| !interpreter.ink.has_error()));
            Ok(result)
        })
    }

    fn interpreter(&self) -> Result<Interpreter> {
        let mut ink = Ink::new_with_seed(&self.json, 0).map_err(failed)?;
        // A clock that counts steps, one a second, bounds a loop alike on every machine.
        let steps = Cell::new(0);
        ink.set_time_source(move || Duration::from_secs(steps.replace(steps.get() + 1)));
        ink.set_allow_external_function_fallbacks(true);
        let host: Rc<RefCell<Option<Host>>> = Rc::default();
        for (name, _) in FUNCTIONS {
            let host = host.clone();
            let call = move |name: &str, arguments: &[ValueType]| {
                let arguments: Vec<Value> = arguments.iter().map(from_ink).collect();
                let answer = host.borrow_mut().as_mut().map(|host| host(name, &arguments)).transpose();
                answer
                    .map(|value| value.as_ref().map(to_ink))
                    .map_err(|error| ExternalFunctionError::new(error.to_string()))
            };
            // Not safe for lookahead, or it would run before the order on the line above it.
            ink.bind_external_function(name, call, false).map_err(failed)?;
        }
        Ok(Interpreter { hash: self.hash, ink, host })
    }
}

/// A variable by its name, exactly or in any letter case.
pub fn variable<'a>(variables: &'a BTreeMap<String, Value>, name: &str) -> Result<(&'a String, &'a Value)> {
    let alike = || variables.iter().find(|(known, _)| key(known) == key(name));
    variables
        .get_key_value(name)
        .or_else(alike)
        .ok_or_else(|| Error::unknown("variable", name, variables.keys()))
}

pub fn endless() -> Error {
    Error::new("the script is in an endless loop: it went past the limit of steps")
        .help("give the loop a way out")
}

fn contained<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    contain(work).map_err(|panic| match panic {
        _ if panic.contains("zero") => Error::new("division by zero"),
        _ if panic.contains("overflow") => {
            Error::new("a number overflowed: whole numbers stop at 2,147,483,647")
        }
        _ => Error::new(format!("ink failed: {panic}")),
    })?
}

fn failed(error: StoryError) -> Error {
    let text = error.to_string();
    if text.contains("non-finite") {
        return Error::new("division by zero");
    }
    let text = text.split_once("' failed: ").map_or(&*text, |(_, ours)| ours);
    Error::new(
        text.rsplit("RUNTIME ERROR: ").next().unwrap_or(text).trim_start_matches("Invalid story state: "),
    )
}

fn remember(ink: &Ink) -> Result<Memory> {
    let variables = ink
        .get_global_variables()
        .into_iter()
        .filter_map(|name| Some((from_ink(&ink.get_variable(&name)?), name)));
    Ok(Memory {
        state: ink.save_state().map_err(failed)?.into(),
        variables: Arc::new(variables.map(|(value, name)| (name, value)).collect()),
    })
}

fn from_ink(value: &ValueType) -> Value {
    match value {
        ValueType::Bool(value) => Value::Bool(*value),
        ValueType::Int(value) => Value::Int(*value),
        ValueType::Float(value) => Value::guess(&value.to_string()),
        ValueType::String(text) => Value::Text(text.string.clone()),
        ValueType::List(list) => Value::Text(list.to_string()),
        ValueType::DivertTarget(path) => Value::Text(path.to_string()),
        ValueType::VariablePointer(_) => Value::Text(String::new()),
    }
}

fn to_ink(value: &Value) -> ValueType {
    match value {
        Value::Bool(value) => ValueType::Bool(*value),
        Value::Int(value) => ValueType::Int(*value),
        Value::Text(text) => ValueType::new(text.as_str()),
    }
}
