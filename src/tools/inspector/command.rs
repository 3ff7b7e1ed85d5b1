//! The inspector's line, which takes `NAME = VALUE`, a knot's name, an order or a goal.

use crate::app::App;
use crate::content::order::{MARK, QUOTES};
use crate::content::value::Value;
use crate::error::{Error, Result};
use crate::pilot::InputScript;
use crate::sim::{Call, Sim, Who};

const CHANGED: &str = "Done. A replay cannot repeat that, so the recording of earlier play ends here.";

/// Carries a line out, and says what came of it. After an error nothing has changed.
pub fn run(app: &mut App, line: &str) -> Result<&'static str> {
    let line = line.trim();
    let content = app.run.game.sim.content.clone();
    let mut change = |change: &dyn Fn(&mut Sim) -> Result<()>| app.change_play(change).map(|()| CHANGED);
    if let Some(order) = line.strip_prefix(MARK) {
        return change(&|sim| sim.give_typed_order(order));
    }
    if let Some((target, value)) = line.split_once('=').filter(|(target, _)| !target.contains(QUOTES)) {
        return change(&|sim| assign(sim, target.trim_start_matches('~').trim(), value.trim()));
    }
    let knots = content.story.as_ref().map(|story| &story.knots);
    let is_a_knot = knots.is_some_and(|knots| knots.named(line).is_ok());
    if let Some(knot) = line.strip_prefix("->").or(is_a_knot.then_some(line)) {
        return change(&|sim| start(sim, knot.trim()));
    }
    let verb = line.split_whitespace().next().ok_or_else(|| Error::new("the line is empty"))?;
    // `sell` and `equip` are both orders and goals. The order comes first, and the goal is for when that cannot be given.
    let ordered = content.vocabulary.syntax_of(verb).ok().map(|_| change(&|sim| sim.give_typed_order(line)));
    match (ordered, InputScript::parse(line)) {
        (Some(Ok(done)), _) => Ok(done),
        (_, Ok(script)) => {
            app.play_for_player(script);
            Ok("Playing that. Any button takes over.")
        }
        (Some(Err(error)), _) => Err(error),
        (None, Err(error)) if verb != line => Err(error),
        (None, Err(_)) => {
            let known = knots.iter().flat_map(|knots| knots.0.values()).map(|knot| &knot.name);
            Err(Error::unknown("knot", line, known))
        }
    }
}

fn assign(sim: &mut Sim, target: &str, text: &str) -> Result<()> {
    let Some((object, property)) = target.rsplit_once('.') else {
        let content = sim.content.clone();
        return content.story_for("variable", target)?.set_variable(&mut sim.world.memory, target, text);
    };
    let quoted = text.strip_prefix(QUOTES).and_then(|text| text.strip_suffix(QUOTES));
    let value = quoted.map_or_else(|| Value::guess(text), Value::from);
    sim.set_property(&Call::of(String::new(), Who::Hero), object, property, value)
}

fn start(sim: &mut Sim, knot: &str) -> Result<()> {
    if sim.content.story_for("knot", knot)?.knots.named(knot)?.parameters > 0 {
        return Err(Error::new(format!("the knot `{knot}` has parameters")).help("run a knot that calls it"));
    }
    sim.start_scene(knot)
}
