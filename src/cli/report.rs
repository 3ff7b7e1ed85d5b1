//! The page that `--report` writes. It holds its pictures, so it can be sent on by itself.

use crate::html::{data_url, escape};
use crate::snapshot::suite::Outcome;

const TEMPLATE: &str = include_str!("report.html");

pub fn page(outcomes: &[Outcome]) -> String {
    let (passed, failed): (Vec<&Outcome>, Vec<&Outcome>) =
        outcomes.iter().partition(|outcome| outcome.faults.is_empty());
    let names: String = passed
        .iter()
        .map(|case| {
            let updated = if case.updated { " (updated)" } else { "" };
            let rehashed = if case.rehashed { " (rehashed)" } else { "" };
            format!("<li>{}{updated}{rehashed}</li>", escape(&case.name))
        })
        .collect();
    let sections: String = failed.iter().map(|case| section(case)).collect();
    let list = if passed.is_empty() { String::new() } else { format!("<h2>Passed</h2><ul>{names}</ul>") };
    TEMPLATE
        .replace("{summary}", &format!("{} passed, {} failed", passed.len(), failed.len()))
        .replace("{cases}", &(sections + &list))
}

fn section(case: &Outcome) -> String {
    let image = |name: &str, png: &[u8]| format!("<img alt=\"{name}\" src=\"{}\">", data_url(png));
    let figure = |caption: &str, body: String| {
        format!("<figure><figcaption>{caption}</figcaption><div class=\"pane\">{body}</div></figure>")
    };
    let mut figures = String::new();
    if let Some(pictures) = case.mismatch.as_ref().and_then(|mismatch| mismatch.pictures.as_ref()) {
        let actual = image("actual", &pictures.actual);
        figures += &match &pictures.expected {
            Some(expected) => {
                let slider = "expected <input type=\"range\" max=\"640\" value=\"320\" aria-label=\"Where expected ends\"> actual";
                figure(slider, format!("<div class=\"wipe\">{actual}{}</div>", image("expected", expected)))
            }
            None => figure("actual", actual),
        };
        if let Some(diff) = &pictures.diff {
            figures += &figure("diff", image("diff", diff));
        }
    }
    format!(
        "<section><h2>{}</h2><pre>{}</pre><div class=\"pictures\">{figures}</div></section>",
        escape(&case.name),
        escape(&case.faults.join("\n"))
    )
}
