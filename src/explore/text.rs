//! Writes the findings as text.

use super::findings::{Finding, Findings};
use super::scope::DeadEndVerdict;
use crate::error::printable;
use crate::sim::TICKS_PER_SECOND;
use std::fmt;

impl Findings {
    /// What became of the goal, in a sentence.
    pub(crate) fn verdict(&self) -> String {
        match &self.ending {
            Some(ending) => format!("reached {} in {}", self.goal, ending.length()),
            None if self.has_goal && self.scope.has_game_over => {
                format!("did not reach {}, only a game over", self.goal)
            }
            None if self.has_goal => format!("did not reach {}", self.goal),
            None => "the game has no ending to look for; --until NAME=VALUE names another goal".to_owned(),
        }
    }

    /// How much was tried.
    pub(crate) fn effort(&self) -> String {
        let minutes = self.played / u64::from(60 * TICKS_PER_SECOND);
        let played = if minutes < 120 {
            counted(minutes.max(1) as usize, "minute")
        } else {
            format!("{} hours", minutes / 60)
        };
        let scope = &self.scope;
        let end = match (self.is_complete, scope.untried.is_empty()) {
            (true, true) => ", and found nothing more to try",
            (true, false) => "",
            (false, true) => ", and had only random play left to try",
            (false, false) => ", and had more to try",
        };
        format!(
            "played {played} of the game, {} among {}{end}",
            counted(scope.moves, "move"),
            counted(scope.states, "state")
        )
    }

    /// What the list of dead ends is worth, unless it speaks for itself.
    pub(crate) fn assurance(&self) -> Option<String> {
        let goal = &self.goal;
        Some(match self.scope.verdict {
            DeadEndVerdict::Clear => {
                format!("{goal} can be reached from every state; health, luck and timing were only sampled")
            }
            DeadEndVerdict::CouldNotTell => "could not tell whether there are dead ends".to_owned(),
            _ if !self.has_goal => "dead ends were not looked for, since there is no goal".to_owned(),
            _ if self.ending.is_none() => {
                let but = if self.scope.jams > 0 { ", except for blocks that shut the hero in" } else { "" };
                format!("dead ends were not looked for{but}, since {goal} was not reached")
            }
            _ if self.scope.untried.is_empty() => return None,
            _ => "could not tell whether there are more dead ends".to_owned(),
        })
    }

    /// The text, with the file of each finding if it has one: the ending's, the errors' and then the dead ends'.
    pub(crate) fn text(&self, files: &[String]) -> String {
        const MOST_LISTED: usize = 12;
        let mut files = files.iter();
        let mut lines = Vec::new();
        let mut file =
            |lines: &mut Vec<String>| lines.extend(files.next().map(|file| format!("  replay: {file}")));
        lines.push(self.verdict());
        if self.ending.is_some() {
            file(&mut lines);
        }
        for error in &self.errors {
            lines.push(format!("error: {}", error.text));
            lines.push(format!("  {}", error.whereabouts()));
            lines.extend(error.help.iter().map(|help| format!("  help: {help}")));
            file(&mut lines);
        }
        for dead_end in &self.dead_ends {
            lines.push(format!("dead end after {}", dead_end.text));
            lines.push(format!("  {}", dead_end.whereabouts()));
            file(&mut lines);
        }
        for (what, names) in [("knots", &self.knots), ("lines", &self.lines), ("objects", &self.objects)] {
            let more = if names.len() > MOST_LISTED {
                format!(", and {} more", names.len() - MOST_LISTED)
            } else {
                String::new()
            };
            if !names.is_empty() {
                lines.push(format!(
                    "unreached {what}: {}{more}",
                    names[..names.len().min(MOST_LISTED)].join(", ")
                ));
            }
        }
        lines.push(self.effort());
        lines.extend(self.not_tried().iter().map(|what| format!("  not tried: {what}")));
        lines.extend(self.assurance());
        lines.push(self.summary());
        printable(&lines.join("\n"))
    }

    pub(crate) fn summary(&self) -> String {
        let errors = counted(self.errors.len(), "error");
        let dead_ends = counted(self.dead_ends.len(), "dead end");
        format!(
            "{errors}, {dead_ends}, {} of {} reached",
            self.story.len() - self.lines.len(),
            counted(self.story.len(), "line")
        )
    }
}

impl Finding {
    /// Where the hero was, and the line that ran there.
    fn whereabouts(&self) -> String {
        let [x, y] = self.tile();
        let quote = self.quote().map(|line| format!(": {line}")).unwrap_or_default();
        format!("at {x},{y} on {}{quote}", self.map())
    }

    pub(crate) fn length(&self) -> String {
        let seconds = self.ticks() / u64::from(TICKS_PER_SECOND);
        format!("{}:{:02} ({})", seconds / 60, seconds % 60, counted(self.ticks() as usize, "tick"))
    }
}

pub fn counted(count: usize, noun: &str) -> String {
    if count == 1 { format!("1 {noun}") } else { format!("{count} {noun}s") }
}

impl fmt::Display for Findings {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.text(&[]))
    }
}

impl fmt::Debug for Findings {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

impl fmt::Debug for Finding {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "Finding({} at tick {})", self.text, self.ticks())
    }
}
