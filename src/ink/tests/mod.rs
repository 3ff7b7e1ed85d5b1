//! The language, as transcripts: lines are parted by ` / `, an offer is `[a|b]`, and a tag follows its line.

mod faults;
mod language;
mod memory;
mod mistakes;
mod orders;

use super::{Address, Ahead, Flow, Host, Memory, Pace, Problem, Program, Resume, Tree, Value};
use crate::error::Result;

/// Its one function, `ask()`, counts its calls.
#[derive(Default)]
struct Counter {
    calls: i32,
    steps: Vec<Address>,
}

impl Host for Counter {
    fn call(&mut self, _: u32, _: &[Value], _: &mut crate::ink::Memory) -> Result<Value> {
        self.calls += 1;
        Ok(Value::Int(self.calls))
    }

    fn is_order(&self, words: &str) -> bool {
        words.trim_start().starts_with(">>>")
    }

    fn trace(&mut self) -> Option<&mut Vec<Address>> {
        Some(&mut self.steps)
    }
}

fn try_compile(text: &str) -> (Option<Program>, Vec<Problem>) {
    let mut tree = Tree::default();
    tree.read(text);
    let tree = tree.settled();
    let (program, problems) = super::compile(&tree, vec!["story.ink".into()], &[("ask", 0)]);
    (program, tree.problems.into_iter().chain(problems).collect())
}

#[track_caller]
fn compiled(text: &str) -> Program {
    let (program, problems) = try_compile(text);
    let said: Vec<String> = problems.iter().map(|own| format!("{}: {}", own.place.line, own.error)).collect();
    program.unwrap_or_else(|| panic!("{said:?} in\n{text}"))
}

/// Plays the text outside any knot until it ends, fails, or offers a choice when `picks` have run out.
fn play(program: &Program, memory: &mut Memory, picks: &[usize], pace: Pace) -> String {
    let mut flow = Flow::default();
    let mut how = Resume::Start(program.spot("").unwrap());
    let mut events = Vec::new();
    let mut picks = picks.iter();
    let mut steps = 50_000;
    let mut host = Counter::default();
    loop {
        let line = match program.advance(memory, &mut flow, how, pace, &mut host, &mut steps) {
            Ok(line) => line,
            Err(error) => {
                events.push(error.to_string());
                break;
            }
        };
        if !line.text.is_empty() {
            events.push(line.tags.iter().fold(line.text, |text, tag| format!("{text} #{tag}")));
        }
        how = match line.ahead {
            Ahead::More | Ahead::ChoicesNext => Resume::Next,
            Ahead::End => break,
            Ahead::Choices => {
                events.push(format!("[{}]", flow.choices().collect::<Vec<_>>().join("|")));
                let Some(&pick) = picks.next() else { break };
                Resume::Choose(pick)
            }
        };
    }
    events.join(" / ")
}

fn transcript(text: &str, picks: &[usize]) -> String {
    let program = compiled(text);
    play(&program, &mut program.begin(0), picks, Pace::Held)
}

/// The pace decides when logic runs, and never what is said.
#[track_caller]
fn assert_plays(cases: &[(&str, &[usize], &str)]) {
    let mut wrong = Vec::new();
    for (text, picks, right) in cases {
        let program = compiled(text);
        for pace in [Pace::Held, Pace::Early] {
            let got = play(&program, &mut program.begin(0), picks, pace);
            if got != *right {
                wrong.push(format!("{text}\n  gives {got}\n  not   {right}"));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n\n"));
}
