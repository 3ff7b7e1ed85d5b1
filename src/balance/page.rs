//! The page that `--report` writes. Its charts are drawn in SVG and it runs no script, so it can be sent on by itself.

use super::measure::Figures;
use super::text::percent;
use super::{Report, Verdict};
use crate::html::escape;
use std::fmt::Write;

const STYLE: &str = include_str!("page.css");
/// The widths of a chart, of its names and of its longest bar, and the height of a bar.
const WIDTH: f64 = 440.0;
const NAMES: f64 = 130.0;
const LONGEST: f64 = 260.0;
const BAR: f64 = 12.0;
/// A name of more letters is squeezed to fit.
const MOST_LETTERS: usize = 17;

struct Row {
    name: String,
    class: &'static str,
    /// Each bar's class and value.
    bars: Vec<(&'static str, f64)>,
}

/// A chart of bars that lie on their side, scaled so that `least` or else the largest value fills it.
fn chart(title: &str, rows: &[Row], least: f64, write: fn(f64) -> String) -> String {
    let most = rows.iter().flat_map(|row| &row.bars).map(|bar| bar.1).fold(least, f64::max);
    let mut marks = String::new();
    let mut y = 4.0;
    for Row { name, class, bars } in rows {
        let middle = y + BAR * bars.len() as f64 / 2.0;
        let x = NAMES - 8.0;
        let is_long = name.chars().count() > MOST_LETTERS;
        let fit = if is_long {
            format!(" textLength=\"{x}\" lengthAdjust=\"spacingAndGlyphs\"")
        } else {
            String::new()
        };
        let _ = write!(
            marks,
            "<text class=\"name {class}\" x=\"{x}\" y=\"{middle}\"{fit}>{}</text>",
            escape(name)
        );
        for &(class, value) in bars {
            let length = LONGEST * value.max(0.0) / most;
            let _ = write!(
                marks,
                "<rect class=\"{class}\" x=\"{NAMES}\" y=\"{y}\" width=\"{length:.1}\" height=\"{}\"/>\
                 <text class=\"value\" x=\"{:.1}\" y=\"{}\">{}</text>",
                BAR - 1.0,
                NAMES + length + 4.0,
                y + BAR / 2.0,
                write(value)
            );
            y += BAR;
        }
        y += 8.0;
    }
    let rule = |x: f64| format!("<line x1=\"{x}\" x2=\"{x}\" y2=\"{y}\"/>");
    let rules = [0.0, 0.5, 1.0].map(|share| rule(NAMES + share * LONGEST)).concat();
    format!(
        "<figure><figcaption>{title}</figcaption><svg viewBox=\"0 0 {WIDTH} {y}\">{rules}{marks}</svg></figure>"
    )
}

impl Report {
    fn rows(&self, bars: impl Fn(&super::Match) -> Vec<(&'static str, f64)>) -> Vec<Row> {
        let class = |verdict| match verdict {
            Some(Verdict::Wall) => "wall",
            Some(Verdict::Pushover) => "pushover",
            None => "",
        };
        self.troops
            .iter()
            .map(|own| Row { name: own.label(), class: class(own.verdict), bars: bars(own) })
            .collect()
    }

    fn both_styles(&self, figure: fn(&Figures) -> f64) -> Vec<Row> {
        self.rows(|own| vec![("careful", figure(&own.careful)), ("mashing", figure(&own.mashing))])
    }

    pub fn page(&self) -> String {
        let tenths = |value: f64| format!("{value:.1}");
        let levels = self.rows(|own| {
            let needed = own.needs.as_ref().map(|need| ("wall", f64::from(need.level)));
            [("plain", f64::from(own.level))].into_iter().chain(needed).collect()
        });
        let uses = self.uses.iter().map(|(name, uses)| Row {
            name: name.clone(),
            class: "",
            bars: vec![("careful", *uses)],
        });
        let charts = [
            chart("The chance of a win", &self.both_styles(|own| own.wins), 1.0, percent),
            chart("The length in turns", &self.both_styles(|own| own.turns), 1.0, tenths),
            chart("The cost in hp", &self.both_styles(|own| own.hp_cost), 1.0, percent),
            chart("The party's level, and the level that a wall needs", &levels, 1.0, |level| {
                level.to_string()
            }),
            chart("The cost in mp", &self.rows(|own| vec![("careful", own.careful.mp_cost)]), 1.0, percent),
            chart("Uses of each skill and item in a battle", &uses.collect::<Vec<_>>(), 1.0, |uses| {
                format!("{uses:.2}")
            }),
        ];
        let finding =
            |(heading, text): &(&str, String)| format!("<li><b>{heading}:</b> {}.</li>", escape(text));
        format!(
            "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<meta name=\"viewport\" content=\"width=device-width\">\n\
             <title>tilewalk: the balance of {title}</title>\n<style>\n{STYLE}</style>\n<h1>The balance of {title}</h1>\
             <p class=\"note\">{}</p><ul>{}</ul>\
             <p><span class=\"key careful\"></span>With care &emsp; <span class=\"key mashing\"></span>By mashing</p>\
             <div class=\"charts\">{}</div>\n</html>\n",
            escape(&self.method()),
            self.findings().iter().map(finding).collect::<String>(),
            charts.concat(),
            title = escape(&self.title),
        )
    }
}
