//! Has the translated program follow the original one, a line at a time.

use super::Translation;
use crate::error::{Error, Result};
use crate::ink::machine::{FrameKind, OfferedChoice, Thread};
use crate::ink::program::Address;
use crate::ink::{Flow, Host, Line, Memory, Pace, Place, Program, Resume, Value};
use std::mem::discriminant;

/// A translation may take twice the steps of its original, and so many more for what it adds.
const SPARE_STEPS: u32 = 10_000;

/// A line in the player's language.
pub struct TranslatedLine {
    pub text: String,
    pub has_escaped_colon: bool,
}

/// What the original has met in one line, which the translation must meet too.
#[derive(Default)]
pub struct Answers {
    /// The host's functions, their arguments and their answers. The host is asked only once.
    calls: Vec<(u32, Vec<Value>, Value)>,
    /// The texts that were put together in quotes. A function may have written a part, and logic may compare them.
    quotes: Vec<(Place, String)>,
}

/// The part that a machine plays.
pub enum TranslationRole<'a> {
    Alone,
    Leads(&'a mut Answers),
    Follows(&'a mut Answers, &'a Translation),
}

impl TranslationRole<'_> {
    /// Answers a call of one of the host's functions. `ask` asks the host.
    pub fn answer(
        &mut self,
        function: u32,
        arguments: &[Value],
        ask: impl FnOnce() -> Result<Value>,
    ) -> Result<Value> {
        match self {
            TranslationRole::Alone => ask(),
            TranslationRole::Leads(answers) => {
                let answer = ask()?;
                answers.calls.push((function, arguments.to_vec(), answer.clone()));
                Ok(answer)
            }
            TranslationRole::Follows(answers, _) => {
                let calls = &mut answers.calls;
                let found = calls.iter().position(|(own, given, _)| *own == function && given == arguments);
                let found = found.ok_or_else(|| Error::new("the original has not made this call"))?;
                // It goes to the back, since a translation may show one answer twice.
                calls[found..].rotate_left(1);
                Ok(calls[calls.len() - 1].2.clone())
            }
        }
    }

    /// The value of a text in quotes, which is the same in every language.
    pub fn quote(&mut self, place: Place, text: String) -> String {
        match self {
            TranslationRole::Alone => text,
            TranslationRole::Leads(answers) => {
                answers.quotes.push((place, text.clone()));
                text
            }
            TranslationRole::Follows(Answers { quotes, .. }, _) => {
                let same = quotes.iter().position(|(own, written)| *own == place && *written == text);
                let found = same.or_else(|| quotes.iter().position(|(own, _)| *own == place));
                found.map_or(text, |index| quotes.remove(index).1)
            }
        }
    }
}

impl Flow {
    /// The words of each of [`Flow::choices`] in the player's language, if they have been translated.
    pub fn translated_choices(&self) -> Option<impl Iterator<Item = &str>> {
        self.translated.as_ref().map(|flow| flow.choices())
    }

    /// Whether it holds words that have been written but not yet shown, or may be in the middle of a line.
    fn has_words_under_way(&self) -> bool {
        let mut frames = self.threads.iter().flatten();
        !self.offers.is_empty()
            || !self.interrupted.is_empty()
            || frames.any(|frame| matches!(frame.kind, FrameKind::Function(_)))
    }

    /// The line at which each frame goes on.
    fn places<'a>(&'a self, program: &'a Program) -> impl Iterator<Item = Place> + 'a {
        self.threads.iter().flatten().map(|frame| program.origins[frame.next as usize].0)
    }
}

impl Translation {
    /// Plays one line as [`Program::advance`] does, and also gives it in the player's language. There is no translated line
    /// for an order, or if the translation has not come to the same place as the original.
    #[expect(clippy::too_many_arguments)]
    pub fn advance(
        &self,
        original: &Program,
        memory: &mut Memory,
        flow: &mut Flow,
        how: Resume,
        pace: Pace,
        host: &mut dyn Host,
        steps: &mut u32,
    ) -> Result<(Line, Option<TranslatedLine>)> {
        let following = flow.translated.take();
        let before = following.is_none().then(|| flow.clone());
        let steps_before = *steps;
        let mut answers = Answers::default();
        let (line, undo) =
            original.play(memory, flow, how, pace, host, steps, TranslationRole::Leads(&mut answers))?;
        let is_shown = !line.text.is_empty() && !host.is_order(&line.text);
        if !is_shown && !flow.has_words_under_way() {
            return Ok((line, None));
        }
        let Some(mut following) = following.or_else(|| Some(Box::new(self.flow_like(original, &before?)?)))
        else {
            return Ok((line, None));
        };

        let mut spare_steps = (steps_before - *steps).saturating_mul(2).saturating_add(SPARE_STEPS);
        let mut copy = memory.clone();
        undo.apply(&mut copy);
        let role = TranslationRole::Follows(&mut answers, self);
        let played = self.program.play(&mut copy, &mut following, how, pace, host, &mut spare_steps, role);
        let agrees = |own: &Line| {
            own.ahead == line.ahead
                && host.is_order(&own.text) == host.is_order(&line.text)
                && following.choices().count() == flow.choices().count()
                && following.places(&self.program).eq(flow.places(original))
        };
        let Some(own) = played.ok().map(|(own, _)| own).filter(agrees) else { return Ok((line, None)) };
        flow.translated = flow.has_words_under_way().then_some(following);
        let translated = TranslatedLine { text: own.text, has_escaped_colon: own.has_escaped_colon };
        Ok((line, Some(translated).filter(|own| is_shown && !own.text.is_empty())))
    }

    /// The same place in the translated program. There is none in the middle of a translated line.
    fn flow_like(&self, original: &Program, flow: &Flow) -> Option<Flow> {
        if !flow.interrupted.is_empty() {
            return None;
        }
        let mut like = flow.clone();
        for OfferedChoice { thread, .. } in &mut like.offers {
            self.move_thread(original, thread)?;
        }
        for thread in &mut like.threads {
            self.move_thread(original, thread)?;
        }
        Some(like)
    }

    fn move_thread(&self, original: &Program, thread: &mut Thread) -> Option<()> {
        let mut is_caller = false;
        for frame in thread.iter_mut().rev() {
            if is_caller && self.places.contains(&original.origins[frame.next as usize].0) {
                return None;
            }
            is_caller = matches!(frame.kind, FrameKind::Function(_));
            frame.next = self.address_like(original, frame.next)?;
        }
        Some(())
    }

    /// Finds a step among those of its line. Whatever stands before or after the words is alike in both programs.
    fn address_like(&self, original: &Program, address: Address) -> Option<Address> {
        let (place, section) = original.origins[address as usize];
        let steps_of_line = |program: &Program| -> Vec<usize> {
            let first = program.spots[section as usize].address as usize;
            let steps = first..first + program.steps_of(section).len();
            steps.filter(|&step| program.origins[step].0 == place).collect()
        };
        let from = steps_of_line(original);
        let to = steps_of_line(&self.program);
        let rank = from.iter().position(|&step| step == address as usize)?;
        let is_alike = |(own, other): &(&usize, &usize)| {
            discriminant(&original.ops[**own]) == discriminant(&self.program.ops[**other])
        };
        let alike_before = from.iter().zip(&to).take_while(is_alike).count();
        let alike_after = from.iter().rev().zip(to.iter().rev()).take_while(is_alike).count();
        let found = match original.ops[address as usize] {
            // The body of a choice begins between the words that offer it and those that answer.
            crate::ink::program::Op::Visit(spot) => return Some(self.program.spots[spot as usize].address),
            _ if rank == 0 || (rank <= alike_before && from.len() - rank > alike_after) => to.get(rank),
            _ if from.len() - rank <= alike_after => to.get(to.len() - (from.len() - rank)),
            _ => None,
        };
        found.map(|&step| step as Address)
    }
}
