//! Plays a script a line at a time. A line is speech or an order.

use crate::content::order::{Effect, MARK};
use crate::content::speech::{COLUMNS, Speech, SpeechOptions};
use crate::content::story::Story;
use crate::content::text::Text;
use crate::error::{Error, Result};
use crate::ink::translate::TranslatedLine;
use crate::ink::{Ahead, Flow, Line, Pace, Resume};
use crate::sim::event::Event;
use crate::sim::orders::call::OrderCall;
use crate::sim::scripts::host::Host;
use crate::sim::scripts::{Runner, in_background};
use crate::sim::{Dialogue, Next, Offer, Purpose, Script, Sim, Wait, background, hooks, orders};
use crate::{ink, limits};
use std::sync::Arc;
use unicode_normalization::UnicodeNormalization;

/// A loop counts as endless if it waits this many times without the player getting any input in.
const MOST_WAITS_WITHOUT_INPUT: u32 = 1000;

impl Runner {
    /// Plays one line of the story, and says whether there was one.
    pub fn advance(&mut self, sim: &mut Sim, story: &Story, script: &mut Script) -> Result<bool> {
        if let Some(order) = script.held.take() {
            give_order(sim, &order, script)?;
            return self.fill_page(sim, story, script).map(|()| true);
        }
        let how = match &script.next {
            Next::End => return Ok(false),
            Next::Offer => {
                let speech = script.last_speech.take().unwrap_or_default();
                let mut dialogue = Dialogue::at_end(speech);
                dialogue.offer(offers_of(sim, &script.flow))?;
                script.wait = Wait::Dialogue(dialogue);
                return Ok(true);
            }
            Next::Start => Resume::Start(story.knots.named(&script.call.knot)?.spot),
            Next::Choose(index) => Resume::Choose(*index),
            Next::Line | Next::Choices => Resume::Next,
        };
        let (line, translated) = self.play_line(sim, story, script, how)?;
        if let Some(order) = line.text.strip_prefix(MARK) {
            script.last_speech = None;
            give_order(sim, order, script)
                .map_err(|error| story.program.name_callers(error, &script.flow))?;
            self.fill_page(sim, story, script)?;
        } else if !line.text.is_empty() {
            let has_tags = sim.world.rules.words_take_tags();
            let options = SpeechOptions {
                wide_letters: sim.world.rules.wide_letters_take_two_columns(&sim.content),
                has_tags,
                may_name_speaker: !(has_tags && line.has_escaped_colon),
            };
            let mut speech = Speech::new(&line.text, &line.tags, options);
            if let Some(translated) = translated {
                // The original says whether anyone speaks, and whose portrait to show.
                let options = SpeechOptions {
                    may_name_speaker: speech.speaker.is_some() && !translated.has_escaped_colon,
                    ..options
                };
                let portraits = speech.portraits;
                speech = Speech::new(&translated.text, &line.tags, options);
                speech.portraits = portraits;
            }
            self.show(sim, script, speech)?;
        }
        if sim.world.waits_without_input > MOST_WAITS_WITHOUT_INPUT { Err(ink::endless()) } else { Ok(true) }
    }

    fn show(&mut self, sim: &mut Sim, script: &mut Script, speech: Speech) -> Result<()> {
        let mut dialogue = Dialogue::new(Arc::new(speech));
        script.last_speech = Some(dialogue.speech.clone());
        sim.world.effects.begin_line();
        if matches!(script.next, Next::Offer) {
            dialogue.offer(offers_of(sim, &script.flow))?;
        }
        script.wait = Wait::Dialogue(dialogue);
        self.offer_if_typed(sim, script)
    }

    /// If an order has just opened an empty panel or credits, fills that with the lines up to the next order, choice or end.
    fn fill_page(&mut self, sim: &mut Sim, story: &Story, script: &mut Script) -> Result<()> {
        let Wait::Dialogue(Dialogue { speech: empty, .. }) = &script.wait else { return Ok(()) };
        let empty = empty.clone();
        let mut lines = Vec::new();
        let mut rows = 0;
        while matches!(script.next, Next::Line) && script.held.is_none() {
            let (line, translated) = self.play_line(sim, story, script, Resume::Next)?;
            if let Some(order) = line.text.strip_prefix(MARK) {
                script.held = Some(order.to_owned());
            } else if !line.text.is_empty() {
                let text = Text::new(&translated.map_or(line.text, |own| own.text), true);
                rows += text.rows(COLUMNS).count().max(1);
                limits::PAGE_ROWS.check("this", rows)?;
                lines.push(text);
            }
        }
        let speech = Speech::page(empty.layout, empty.speaker.clone(), lines);
        if script.held.is_none() {
            return self.show(sim, script, speech);
        }
        // Any choices belong after the order that is held.
        script.wait = Wait::Dialogue(Dialogue::new(Arc::new(speech)));
        Ok(())
    }

    /// Once a line that choices follow can be read, the logic between them runs and they are offered with it.
    pub fn offer_if_typed(&mut self, sim: &mut Sim, script: &mut Script) -> Result<()> {
        if matches!((&script.next, &script.wait), (Next::Choices, Wait::Dialogue(dialogue)) if dialogue.is_shown_whole())
            && script.held.is_none()
            && let Some(story) = sim.content.story.clone()
        {
            self.play_line(sim, &story, script, Resume::Next)?;
            if let Wait::Dialogue(dialogue) = &mut script.wait {
                dialogue.offer(offers_of(sim, &script.flow))?;
            }
        }
        Ok(())
    }

    fn play_line(
        &mut self,
        sim: &mut Sim,
        story: &Story,
        script: &mut Script,
        how: Resume,
    ) -> Result<(Line, Option<TranslatedLine>)> {
        let pace = if sim.world.rules.logic_waits() { Pace::Held } else { Pace::Early };
        let mut memory = std::mem::take(&mut sim.world.memory);
        if let (Some(trace), Resume::Start(_), Purpose::Called) = (&mut sim.trace, &how, script.purpose) {
            trace.calls.push((script.call.this, (sim.world.current, sim.world.hero().tile)));
        }
        let translation = sim.content.language.story.clone();
        let mut host = Host { sim, story, call: &script.call, is_background: script.is_background };
        let flow = &mut script.flow;
        let played = match translation {
            Some(translation) => {
                translation.advance(&story.program, &mut memory, flow, how, pace, &mut host, &mut self.steps)
            }
            None => story
                .program
                .advance(&mut memory, flow, how, pace, &mut host, &mut self.steps)
                .map(|line| (line, None)),
        };
        sim.world.memory = memory;
        let (line, translated) = played?;
        script.place = Some(line.place);
        script.next = match line.ahead {
            Ahead::More => Next::Line,
            Ahead::ChoicesNext => Next::Choices,
            Ahead::Choices => Next::Offer,
            Ahead::End => Next::End,
        };
        let translated = translated.map(|own| TranslatedLine { text: normalise(&own.text), ..own });
        Ok((Line { text: normalise(&line.text), ..line }, translated))
    }
}

pub fn give_order(sim: &mut Sim, text: &str, script: &mut Script) -> Result<()> {
    let order = sim.content.vocabulary.parse(text)?;
    let is_awaited = order.is_awaited;
    let needs_the_map =
        matches!(order.syntax.effect, Effect::Walks | Effect::Warps | Effect::Fights | Effect::Sells);
    if sim.world.battle.is_some() && (needs_the_map || order.syntax.verb == "respawn") {
        return Err(Error::new(format!(
            "`{}` cannot be ordered in the middle of a battle",
            order.syntax.verb
        ))
        .help("give it in the troop's `on_end`"));
    }
    if script.is_background && order.needs_its_map() && !in_background::is_at_home(sim, script) {
        script.held = Some(text.to_owned());
        return Ok(());
    }
    if let Some(given) = &mut sim.given_orders {
        given.push((text.trim().to_owned(), script.place));
    }
    let mut call = OrderCall { sim, script, order: &order, repeats: false };
    let wait = match call.script.call.far_map {
        Some(map) => orders::from_afar::run(&mut call, map),
        None => orders::run(&mut call),
    };
    let repeats = call.repeats;
    // A running script is out of the list, so the defeat of its `self` cannot stop it there.
    let is_own_defeat =
        |event: &Event| matches!(event, Event::Defeated { who, .. } if *who == script.call.this);
    if script.purpose == Purpose::Started && sim.events.iter().any(is_own_defeat) {
        script.self_is_defeated = background::is_defeated_npc(sim, script.call.this);
    }
    hooks::dispatch(sim);
    let wait = wait?;
    if repeats {
        script.held = Some(text.to_owned());
        script.wait = Wait::Ticks(1);
        return Ok(());
    }
    match wait {
        Wait::Nothing => {}
        Wait::All if script.pending.is_empty() || !is_awaited => {}
        Wait::Ticks(_) | Wait::Walk(_) | Wait::Camera | Wait::Fade if !is_awaited => {
            limits::BACKGROUND.check("giving one more order with `&`", script.pending.len())?;
            script.pending.push(wait);
        }
        _ => {
            script.wait = wait;
            if !script.is_background {
                sim.world.waits_without_input += 1;
            }
        }
    }
    Ok(())
}

/// Trims the text and composes its accents, since wrapping and typing count each `char` as a letter.
fn normalise(text: &str) -> String {
    if text.is_ascii() { text.trim().to_owned() } else { text.trim().nfc().collect() }
}

fn offers_of(sim: &Sim, flow: &Flow) -> Arc<[Offer]> {
    let mut translated = flow.translated_choices().into_iter().flatten();
    let offer = |(words, tags)| {
        let shown = translated.next().filter(|own| !own.trim().is_empty()).unwrap_or(words);
        Offer::new(&normalise(words), &normalise(shown), tags, sim.world.rules.words_take_tags())
    };
    flow.choices().zip(flow.tags_of_choices()).map(offer).collect()
}
