//! The orders of a route, one a line, with `#` comments.
//!
//! | Order | Meaning |
//! |---|---|
//! | `go X,Y` | Goes to a tile |
//! | `enter MAP X,Y` | Goes through the door on that tile |
//! | `talk NAME`, `use X,Y` | Presses `action` on a character, or on what is on a tile |
//! | `fight NAME...` | Fights each in turn |
//! | `walk`, `run` | The pace from here on |
//! | `wait TICKS` | Stands still |
//! | `snap CASE [WORDS]` | Names this moment, or the last at which those words were on the screen |
//!
//! After any order, `> WORDS` picks the choice with those words, once for each question that comes up.

use super::fight::tile_of;
use super::{Bot, Result, Tile};
use tilewalk::Input;

impl Bot {
    pub fn follow(&mut self, route: &str) -> Result {
        for (number, line) in (1..).zip(route.lines()) {
            let mut parts = line.split('#').next().unwrap_or_default().split('>');
            let words: Vec<&str> = parts.next().unwrap_or_default().split_whitespace().collect();
            self.answers = parts.map(|answer| answer.trim().to_owned()).collect();
            self.obey(&words).map_err(|error| format!("line {number}, `{line}`: {error}"))?;
        }
        Ok(())
    }

    fn obey(&mut self, words: &[&str]) -> Result {
        match *words {
            [] => {}
            ["go", place] => self.go(tile(place)?)?,
            ["enter", map, door] => self.enter(map, tile(door)?)?,
            ["talk", name] => self.meet(name).and_then(|()| self.talk(|state| tile_of(state, name)))?,
            ["use", place] => tile(place).and_then(|tile| self.talk(|_| tile))?,
            ["fight", ref foes @ ..] => {
                foes.iter().try_for_each(|foe| self.meet(foe).and_then(|()| self.fight(foe)))?
            }
            [pace @ ("walk" | "run")] => self.runs = pace == "run",
            ["wait", ticks] => self.hold(Input::NONE, ticks.parse()?)?,
            ["snap", case] => self.snaps.push((case.to_owned(), self.inputs.len())),
            ["snap", case, ref words @ ..] => {
                let line = self.heard.iter().rfind(|(line, _)| line.contains(&words.join(" ")));
                self.snaps.push((case.to_owned(), line.ok_or("nobody has said that")?.1));
            }
            _ => return Err("this is not an order".into()),
        }
        self.answers.front().map_or(Ok(()), |answer| Err(format!("nobody asked for `{answer}`").into()))
    }

    fn meet(&self, name: &str) -> Result {
        self.game.state().actor(name).map(drop).ok_or_else(|| format!("{name} is not on this map").into())
    }
}

fn tile(text: &str) -> Result<Tile> {
    let (x, y) = text.split_once(',').ok_or("a tile is written X,Y")?;
    Ok([x.parse()?, y.parse()?])
}
