//! The page that `--report` writes. It holds its pictures, so it can be sent on by itself.

use super::groups::{self, Failure, Group, Topic};
use super::results::remarks;
use crate::html::{data_url, escape};
use crate::math::{Point, Rect};
use crate::snapshot::film::{self, Span};
use crate::snapshot::mismatch::{Exhibit, Timeline};
use crate::snapshot::suite::{Outcome, Suite};
use std::collections::BTreeSet;
use std::fmt::Write;

const TEMPLATE: &str = include_str!("report.html");
const SCRIPT: &str = include_str!("report.js");
/// The page holds no more than this of PNG files, which grow by a third in it.
const MOST_PICTURE_BYTES: usize = 5 << 20;
/// A longer message or state is cut short.
const MOST_LETTERS: usize = 6000;
/// A lane of a timeline joins the stretches that are nearer than this part of its length, and a film shows only so many lanes.
const LANE_STEPS: usize = 400;
const MOST_LANES: usize = 12;

/// `command` is the words of the command that accepts, to which the page adds what is ticked.
pub fn page(suite: &Suite, outcomes: &[Outcome], command: &[String]) -> String {
    let passed = Vec::from_iter(outcomes.iter().filter(|outcome| outcome.passed()));
    let groups = groups::group(outcomes);
    let page = Page { suite, shown: exhibits_with_room(&groups) };
    let mut body = format!("<main data-command=\"{}\">{}", json_attribute(command), contents(&groups));
    for (index, group) in groups.iter().enumerate().filter(|(_, group)| !group.failures.is_empty()) {
        body += &page.group(index, group);
    }
    if !passed.is_empty() {
        body += "<h2>Passed</h2><ul>";
        for case in &passed {
            let updated = if case.verdict.is_updated { " (updated)" } else { "" };
            let _ = write!(body, "<li>{}{updated}{}</li>", escape(&case.name), remarks(case));
        }
        body += "</ul>";
    }
    // The body goes in last, so that nothing in a name is taken for a part of the template.
    TEMPLATE
        .replace("{summary}", &format!("{} passed, {} failed", passed.len(), outcomes.len() - passed.len()))
        .replace("{script}", SCRIPT)
        .replace("{body}", &(body + "</main>"))
}

fn json_attribute(words: &[impl serde::Serialize]) -> String {
    escape(&serde_json::json!(words).to_string())
}

fn exhibits<'a>(failure: &Failure<'a>) -> &'a [Exhibit] {
    failure.mismatch.map_or(failure.outcome.verdict.last_frame.as_slice(), |mismatch| &mismatch.exhibits)
}

/// The addresses of the exhibits that fit in the page. Every group gets one before any gets a second.
fn exhibits_with_room(groups: &[Group]) -> BTreeSet<*const Exhibit> {
    let mut ranked = Vec::new();
    for group in groups {
        for (place, failure) in group.failures.iter().enumerate() {
            ranked.extend(
                exhibits(failure).iter().enumerate().map(|(rank, exhibit)| (place + 2 * rank, exhibit)),
            );
        }
    }
    ranked.sort_by_key(|(rank, _)| *rank);
    let mut room = MOST_PICTURE_BYTES;
    let mut shown = BTreeSet::new();
    for (_, exhibit) in ranked {
        let pictures = exhibit.expected.iter().chain(&exhibit.diff).chain([&exhibit.actual]);
        if let Some(left) = room.checked_sub(pictures.map(Vec::len).sum()) {
            room = left;
            shown.insert(std::ptr::from_ref(exhibit));
        }
    }
    shown
}

fn title(topic: Topic) -> String {
    match topic {
        Topic::Broken => "Cases that an update cannot mend".to_owned(),
        Topic::Cause(cause) => format!("<code>{}</code>", escape(&cause.name)),
        Topic::Unknown => "A cause that is not known".to_owned(),
        Topic::New => "No baseline yet".to_owned(),
    }
}

fn count_failures(count: usize) -> String {
    if count == 1 { "1 failure".to_owned() } else { format!("{count} failures") }
}

fn contents(groups: &[Group]) -> String {
    if groups.is_empty() {
        return String::new();
    }
    let mut html =
        "<nav><p>Causes, rarest first. Each failure stands under its rarest cause.</p><ol>".to_owned();
    for (index, group) in groups.iter().enumerate() {
        let label = format!("{} <b>{}</b>", title(group.topic), group.count);
        let _ = match group.failures.is_empty() {
            true => write!(html, "<li><span>{label}</span></li>"),
            false => write!(html, "<li><a href=\"#group-{index}\">{label}</a></li>"),
        };
    }
    html + "</ol></nav>"
}

struct Page<'a> {
    suite: &'a Suite,
    shown: BTreeSet<*const Exhibit>,
}

impl Page<'_> {
    fn group(&self, index: usize, group: &Group) -> String {
        let tick = if group.failures.iter().any(is_acceptable) {
            "<input type=\"checkbox\" class=\"all\"> "
        } else {
            ""
        };
        let above = match group.count - group.failures.len() {
            0 => String::new(),
            more => format!(", and {more} more above"),
        };
        let failures: String =
            group.failures.iter().map(|failure| self.failure(failure, group.topic)).collect();
        format!(
            "<section id=\"group-{index}\"><h2><label>{tick}{}</label> <small>{}{above}</small></h2>{failures}</section>",
            title(group.topic),
            count_failures(group.failures.len()),
        )
    }

    fn failure(&self, failure: &Failure, topic: Topic) -> String {
        let outcome = failure.outcome;
        let mut html = "<article><h3><label>".to_owned();
        match failure.mismatch {
            Some(mismatch) => {
                let name = escape(&self.suite.file_name_of(&mismatch.path));
                if is_acceptable(failure) {
                    let causes =
                        Vec::from_iter(mismatch.causes.names().filter(|_| mismatch.causes.is_complete));
                    let causes = json_attribute(&causes);
                    let _ = write!(
                        html,
                        "<input type=\"checkbox\" data-baseline=\"{name}\" data-causes=\"{causes}\"> "
                    );
                }
                let advice = mismatch.advice.iter().map(|advice| format!("\n  help: {advice}"));
                let text = cut_short(&(mismatch.explanation() + &String::from_iter(advice)));
                let _ = write!(html, "{name}</label></h3><pre>{text}</pre>");
                html.extend(mismatch.timeline.iter().map(|own| self.timeline(own, &mismatch.exhibits)));
            }
            None => {
                let text = cut_short(&outcome.errors.join("\n"));
                let _ = write!(html, "{}</label></h3><pre>{text}</pre>", escape(&outcome.name));
                if let Some(state) = &outcome.state {
                    let _ = write!(
                        html,
                        "<details><summary>State</summary><pre>{}</pre></details>",
                        cut_short(state)
                    );
                }
            }
        }
        html + &self.frames(failure, topic) + "</article>"
    }

    fn has_room_for(&self, exhibit: &Exhibit) -> bool {
        self.shown.contains(&std::ptr::from_ref(exhibit))
    }

    fn timeline(&self, timeline: &Timeline, exhibits: &[Exhibit]) -> String {
        let mut lanes = Vec::from_iter(&timeline.lanes);
        lanes.sort_by_key(|(_, spans)| film::ticks_in(spans).count());
        let mut html =
            format!("<div class=\"timeline\">{}", lane("all that differs", &timeline.spans, timeline.length));
        for (cause, spans) in lanes.into_iter().take(MOST_LANES) {
            html += &lane(cause.as_ref().map_or("not known", |cause| &cause.name), spans, timeline.length);
        }
        let _ = write!(html, "<span>ticks 0 to {}</span><div class=\"stops\">", timeline.length - 1);
        for tick in exhibits.iter().filter(|own| self.has_room_for(own)).filter_map(|own| own.tick) {
            let left = percent(tick, timeline.length);
            let _ = write!(
                html,
                "<button data-stop=\"{tick}\" title=\"Tick {tick}\" style=\"left:{left}\"></button>"
            );
        }
        html + "</div></div>"
    }

    /// The frames of a failure in the order of their ticks. The one that is shown at first is the best that has the topic.
    fn frames(&self, failure: &Failure, topic: Topic) -> String {
        let all = exhibits(failure);
        let mut shown = Vec::from_iter(all.iter().filter(|exhibit| self.has_room_for(exhibit)));
        if shown.is_empty() {
            let excuse = "<p>The page has no room for these pictures. Test this case alone to see them.</p>";
            return if all.is_empty() { String::new() } else { excuse.to_owned() };
        }
        let place_in = |exhibit: &Exhibit| {
            let Topic::Cause(cause) = topic else { return None };
            let causes = if exhibit.tick.is_some() { &exhibit.causes } else { &failure.mismatch?.causes };
            causes.known.get(cause).copied()
        };
        let first = shown.iter().find(|exhibit| place_in(exhibit).is_some()).unwrap_or(&shown[0]).tick;
        shown.sort_by_key(|exhibit| exhibit.tick);

        let mut html = "<div class=\"controls\">".to_owned();
        if shown.len() > 1 {
            html += "<button data-step=\"-1\">◀ Earlier</button><button data-step=\"1\">Later ▶</button>";
        }
        if shown.iter().any(|exhibit| exhibit.expected.is_some()) {
            html += "<button data-cut=\"0\">Actual</button>\
                <input type=\"range\" value=\"0\" aria-label=\"How much of the expected picture is shown\">\
                <button data-cut=\"100\">Expected</button>";
        }
        html += "</div>";
        for exhibit in shown {
            let place = place_in(exhibit);
            let focus = place.map(|place| place.focus).or(exhibit.focus);
            html += &frame(exhibit, focus, place.map(|place| place.area), exhibit.tick == first);
        }
        html
    }
}

/// No picture of a case is accepted while something else in it is broken.
fn is_acceptable(failure: &Failure) -> bool {
    failure.mismatch.is_some() && failure.outcome.errors.is_empty()
}

fn cut_short(text: &str) -> String {
    escape(
        &text
            .char_indices()
            .nth(MOST_LETTERS)
            .map_or(text.to_owned(), |(end, _)| format!("{}...", &text[..end])),
    )
}

fn percent(part: usize, whole: usize) -> String {
    format!("{:.2}%", 100.0 * part as f64 / whole as f64)
}

fn lane(name: &str, spans: &[Span], length: usize) -> String {
    let mut joined: Vec<Span> = Vec::new();
    for &[first, last] in spans {
        match joined.last_mut() {
            Some([_, end]) if first - *end <= length / LANE_STEPS => *end = last,
            _ => joined.push([first, last]),
        }
    }
    let mut html = format!("<span>{}</span><div class=\"lane\">", escape(name));
    for span in joined {
        let left = percent(span[0], length);
        let width = percent(span[1] + 1 - span[0], length);
        let _ =
            write!(html, "<i title=\"{}\" style=\"left:{left};width:{width}\"></i>", film::in_words(&[span]));
    }
    html + "</div>"
}

/// Zooming goes to the `focus`, and the `area` is outlined.
fn frame(exhibit: &Exhibit, focus: Option<Point>, area: Option<Rect>, is_shown: bool) -> String {
    let image =
        |name: &str, png: &[u8]| format!("<img alt=\"{name}\" class=\"{name}\" src=\"{}\">", data_url(png));
    let outline = area.map(|area| area.grown(3)).map_or(String::new(), |Rect { min, max }| {
        format!(
            "<u style=\"--x:{};--y:{};--width:{};--height:{}\"></u>",
            min.x,
            min.y,
            max.x - min.x,
            max.y - min.y
        )
    });
    let figure = |pictures: String, tags: &str| {
        format!(
            "<figure><div class=\"pane\"><div class=\"stack\">{pictures}{outline}</div></div>{tags}</figure>"
        )
    };
    let mut html = format!("<div class=\"frame\"{}", if is_shown { "" } else { " hidden" });
    if let Some(Point { x, y }) = focus {
        let _ = write!(html, " data-x=\"{x}\" data-y=\"{y}\"");
    }
    match exhibit.tick {
        Some(tick) => {
            let mut lines = vec![
                exhibit.causes.line().map_or(format!("Tick {tick}"), |line| format!("Tick {tick}, {line}")),
            ];
            lines.extend(exhibit.reasons.iter().cloned());
            let _ = write!(html, " data-tick=\"{tick}\"><pre>{}</pre>", cut_short(&lines.join("\n  ")));
        }
        None => html.push('>'),
    }
    let actual = image("actual", &exhibit.actual);
    html += &match &exhibit.expected {
        Some(expected) => figure(
            actual + &image("expected", expected),
            "<figcaption class=\"cut\"><span>◀ expected</span><span>actual ▶</span></figcaption>",
        ),
        None => figure(actual, "<figcaption><span>actual</span></figcaption>"),
    };
    if let Some(diff) = &exhibit.diff {
        html += &figure(image("difference", diff), "<figcaption><span>difference</span></figcaption>");
    }
    html + "</div>"
}
