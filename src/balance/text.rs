//! The report as the terminal shows it, and the sentences that the page shares.

use super::measure::Figures;
use super::{Match, Need, Report, Verdict};
use crate::pilot::MOST_TURNS;
use std::fmt;
use unicode_width::UnicodeWidthStr;

/// Only certainty is written as 0% or 100%.
pub fn percent(share: f64) -> String {
    let whole = (share * 100.0).round() as i32;
    format!("{}%", if share > 1e-9 && share < 1.0 - 1e-9 { whole.clamp(1, 99) } else { whole })
}

impl Match {
    /// The troop's name, with a star if it is off the route.
    pub(super) fn label(&self) -> String {
        format!("{}{}", self.name, if self.is_detour { " *" } else { "" })
    }

    fn remedy(&self) -> String {
        match &self.needs {
            None => "no level is enough with this equipment".to_owned(),
            Some(Need { level, .. }) if *level == self.level => "a rest before it is enough".to_owned(),
            Some(Need { level, grinding: None }) => format!("it needs level {level}"),
            Some(Need { level, grinding: Some(own) }) => {
                let battles = if own.battles == 1 { "battle" } else { "battles" };
                format!(
                    "it needs level {level}, which is grinding for {} {battles} with {}",
                    own.battles, own.troop
                )
            }
        }
    }
}

impl Report {
    /// What an author should look at, each as a heading and the rest of its line.
    pub(super) fn findings(&self) -> Vec<(&'static str, String)> {
        let mut findings = Vec::new();
        for own in &self.troops {
            let name = &own.name;
            match own.verdict {
                Some(Verdict::Wall) => {
                    let wins = percent(own.careful.wins);
                    findings.push((
                        "wall",
                        format!("{name} is won {wins} of the time at level {}; {}", own.level, own.remedy()),
                    ));
                }
                Some(Verdict::Pushover) => {
                    let cost = percent(own.mashing.hp_cost);
                    findings.push((
                        "pushover",
                        format!("{name} is won by mashing, for {cost} of the party's hp"),
                    ));
                }
                None => {}
            }
            for (style, figures) in [("with care", &own.careful), ("by mashing", &own.mashing)] {
                if figures.endless > 0.0 {
                    let share = percent(figures.endless);
                    let text = format!(
                        "{style}, {share} of the battles with {name} are not over after {MOST_TURNS} turns"
                    );
                    findings.push(("stalemate", text));
                }
            }
        }
        let lists = [
            ("never worth using", &self.never_worth_using),
            ("never had", &self.never_had),
            ("never met", &self.never_met),
        ];
        let lists = lists.into_iter().filter(|(_, names)| !names.is_empty());
        findings.extend(lists.map(|(heading, names)| (heading, names.join(", "))));
        findings
    }

    /// How the figures were come by.
    pub(super) fn method(&self) -> String {
        let detours = if self.troops.iter().any(|own| own.is_detour) {
            " A star marks a troop off that route."
        } else {
            ""
        };
        let sample = self.sample;
        let times = if sample.battles == 1 { "once".to_owned() } else { format!("{} times", sample.battles) };
        let method = format!(
            "Each troop was fought {times} in each style, with seed {}. {}{detours}",
            sample.seed, self.source
        );
        method.trim_end().to_owned()
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = self.troops.iter().map(|own| own.label().width()).fold("troop".len(), usize::max);
        let pad = |name: &str| format!("{name}{}", " ".repeat(width - name.width()));
        let columns = |own: &Figures| {
            format!("{:>4}  {:>5.1}  {:>7}", percent(own.wins), own.turns, percent(own.hp_left))
        };
        writeln!(out, "{}          careful                                 mashing", pad(""))?;
        writeln!(
            out,
            "{}  level   wins  turns  hp left  mp used  items    wins  turns  hp left",
            pad("troop")
        )?;
        for own in &self.troops {
            let spent = format!("{:>7}  {:>5.1}", percent(own.careful.mp_cost), own.careful.items);
            let careful = columns(&own.careful);
            writeln!(
                out,
                "{}  {:>5}   {careful}  {spent}    {}",
                pad(&own.label()),
                own.level,
                columns(&own.mashing)
            )?;
        }
        writeln!(out)?;
        for (heading, text) in self.findings() {
            writeln!(out, "{heading}: {text}")?;
        }
        out.write_str(&self.method())
    }
}
