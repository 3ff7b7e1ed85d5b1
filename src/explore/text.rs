//! Writes the findings as text.

use super::findings::{Finding, Findings};
use crate::error::printable;
use crate::sim::TICKS_PER_SECOND;
use std::fmt;

impl Findings {
    /// What became of the goal, in a sentence.
    pub(crate) fn verdict(&self) -> String {
        match &self.ending {
            Some(ending) => format!("reached {} in {}", self.goal, ending.length()),
            None if self.has_goal => format!("did not reach {}", self.goal),
            None => "the game has no ending to look for; --until NAME=VALUE names another goal".to_owned(),
        }
    }

    /// How much was tried, and what that leaves open.
    pub(crate) fn effort(&self) -> Vec<String> {
        let minutes = self.played / u64::from(60 * TICKS_PER_SECOND);
        let played = if minutes < 120 {
            counted(minutes.max(1) as usize, "minute")
        } else {
            format!("{} hours", minutes / 60)
        };
        let end = if self.is_complete { "and found nothing more to try" } else { "and had more to try" };
        let mut lines = vec![format!("played {played} of the game, {end}")];
        if self.unsettled > 0 {
            lines.push(format!(
                "after {} it could not tell whether the way is still open",
                counted(self.unsettled, "move")
            ));
        }
        lines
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
            lines.extend(error.help.iter().map(|help| format!("  help: {help}")));
            file(&mut lines);
        }
        for dead_end in &self.dead_ends {
            lines.push(format!("dead end after {}", dead_end.text));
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
        lines.extend(self.effort());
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
    pub(crate) fn length(&self) -> String {
        let seconds = self.ticks() / u64::from(TICKS_PER_SECOND);
        format!("{}:{:02} ({})", seconds / 60, seconds % 60, counted(self.ticks() as usize, "tick"))
    }
}

fn counted(count: usize, noun: &str) -> String {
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
