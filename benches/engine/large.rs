//! Large games, through the program. `TILEWALK_RIVAL` may name another build of it, which then takes turns with this one.
//! Memory and processor time come from Linux's `/proc`, and the window needs a display, such as `xvfb-run` gives.

use crate::kit::{Kit, field};
use crate::programs;
use std::fs::File;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::thread::sleep;
use std::time::{Duration, Instant};

const ROUNDS: usize = 5;

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

fn peak_megabytes(child: &Child) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(line.split_whitespace().next()?.parse::<f64>().ok()? / 1024.0)
}

/// The milliseconds for which a thread has run.
fn time_run(process: u32, thread: &str) -> f64 {
    let account =
        std::fs::read_to_string(format!("/proc/{process}/task/{thread}/schedstat")).unwrap_or_default();
    account.split(' ').next().and_then(|word| word.parse().ok()).unwrap_or(0.0) / 1e6
}

/// Milliseconds on the clock, milliseconds of all threads, and megabytes at the peak, of one command.
fn measure(command: &mut Command, exit_code: i32) -> [f64; 3] {
    let began = Instant::now();
    let mut child = command.stdout(Stdio::null()).spawn().unwrap();
    let mut peak = 0.0;
    let mut threads = std::collections::BTreeMap::new();
    while child.try_wait().unwrap().is_none() {
        peak = peak_megabytes(&child).unwrap_or(peak);
        for entry in std::fs::read_dir(format!("/proc/{}/task", child.id())).into_iter().flatten().flatten() {
            let thread = entry.file_name().to_string_lossy().into_owned();
            let time = time_run(child.id(), &thread);
            let known = threads.entry(thread).or_insert(time);
            *known = time.max(*known);
        }
        sleep(Duration::from_millis(1));
    }
    assert_eq!(child.wait().unwrap().code(), Some(exit_code));
    [began.elapsed().as_secs_f64() * 1e3, threads.values().sum(), peak]
}

fn first_frame(program: &str, kit: &Kit) -> [f64; 3] {
    measure(Command::new(program).arg("render").arg(kit.dir()).arg("-o").arg(kit.path("frame.png")), 0)
}

/// The medians of each program's figures.
fn in_turns<const N: usize>(rounds: usize, run: impl Fn(&str) -> [f64; N]) -> Vec<(String, [f64; N])> {
    let mut runs: Vec<_> = programs().into_iter().map(|program| (program, Vec::new())).collect();
    for _ in 0..rounds {
        for (program, figures) in &mut runs {
            figures.push(run(program));
        }
    }
    let medians =
        |all: &[[f64; N]]| std::array::from_fn(|at| median(all.iter().map(|own| own[at]).collect()));
    runs.into_iter().map(|(program, figures)| (program, medians(&figures))).collect()
}

/// The first release's demo, with copies of its village to make 500 maps.
fn many_towns() -> Kit {
    fn copy(kit: &Kit, folder: &str) {
        let from = format!("{}/assets/demo/{folder}", env!("CARGO_MANIFEST_DIR"));
        for entry in std::fs::read_dir(from).unwrap().map(Result::unwrap) {
            let name = format!("{folder}/{}", entry.file_name().display());
            if entry.path().is_dir() {
                copy(kit, &name)
            } else {
                kit.write(&name, std::fs::read(entry.path()).unwrap())
            }
        }
    }
    let kit = Kit::new();
    copy(&kit, ".");
    let village = kit.read("maps/village.tmx");
    for town in 5..500 {
        kit.write(&format!("maps/town{town}.tmx"), &village);
    }
    kit
}

pub fn towns() {
    let kit = many_towns();
    for (program, [clock, work, peak]) in in_turns(ROUNDS, |program| first_frame(program, &kit)) {
        println!(
            "the first frame of 500 maps: {clock:.0} ms, {work:.0} ms of work, {peak:.0} MB ({program})"
        );
    }
}

pub fn covered() {
    let wall = r#"<object id="2" type="collision" x="0" y="0" width="32768" height="32768"/>"#;
    let kits = [&[][..], &[wall]].map(|objects| Kit::game(&field(1024, 1024, [32, 32]), objects, ""));
    // Under the rectangle, `check` finds the start in a wall.
    let check =
        |program: &str, kit: &Kit, code| measure(Command::new(program).arg("check").arg(kit.dir()), code)[1];
    let both = |program: &str| [check(program, &kits[0], 0), check(program, &kits[1], 1)];
    for (program, [bare, covered]) in in_turns(ROUNDS, both) {
        println!(
            "a 1024x1024 map: {bare:.0} ms of work, and {:.2}x that under a solid rectangle ({program})",
            covered / bare
        );
    }
}

/// The program with a game in its window, and what it prints.
struct Window(Child, Receiver<String>);

impl Window {
    fn can_open() -> bool {
        let has_display = std::env::var_os("DISPLAY").is_some();
        if !has_display {
            println!("there is no display, so the window is not measured");
        }
        has_display
    }

    /// Also gives what it has said by the time of its first reload.
    fn open(program: &str, kit: &Kit, file: &str) -> (Window, Vec<String>) {
        let mut command = Command::new(program);
        command.arg("play").arg(kit.dir()).args(["--mute", "--presenter", "softbuffer", "--zoom", "1"]);
        command
            .args(["--ticks", "9000"])
            .env("XDG_CONFIG_HOME", kit.path(".own"))
            .env("XDG_DATA_HOME", kit.path(".own"));
        let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(child.stderr.take().unwrap()).lines();
        let (sender, said) = channel();
        std::thread::spawn(move || {
            for line in lines.map_while(Result::ok) {
                if sender.send(line).is_err() {
                    break;
                }
            }
        });
        let window = Window(child, said);
        let mut notices = Vec::new();
        // Nothing says when it has begun to watch.
        for _ in 0..60 {
            kit.write(file, kit.read(file));
            sleep(Duration::from_millis(500));
            notices.extend(window.1.try_iter());
            if notices.iter().any(|line| line == "Reloaded") {
                break;
            }
        }
        while window.1.recv_timeout(Duration::from_secs(2)).is_ok() {}
        (window, notices)
    }

    /// The milliseconds until it has reloaded, and the most for which its thread has worked with no rest meanwhile.
    fn time_reload(&self) -> [f64; 2] {
        let began = Instant::now();
        let id = self.0.id();
        let mut at_rest = time_run(id, &id.to_string());
        let mut longest = 0.0_f64;
        let mut wait = None;
        loop {
            assert!(began.elapsed().as_secs() < 60, "it does not reload");
            if self.1.try_iter().any(|line| line == "Reloaded") {
                wait = Some(began.elapsed().as_secs_f64() * 1e3);
            }
            let is_resting = std::fs::read_to_string(format!("/proc/{id}/wchan")).unwrap().contains("poll");
            let now = time_run(id, &id.to_string());
            longest = longest.max(now - at_rest);
            match (is_resting, wait) {
                (true, Some(wait)) => return [wait, longest],
                (true, None) => at_rest = now,
                _ => {}
            }
            sleep(Duration::from_millis(1));
        }
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

/// Each save moves a character, so play has to be carried over.
pub fn reload() {
    const MAP: &str = "maps/village.tmx";
    if !Window::can_open() {
        return;
    }
    let kit = many_towns();
    for program in programs() {
        let (window, notices) = Window::open(&program, &kit, MAP);
        let mut waits = Vec::new();
        let mut holds = Vec::new();
        let mut places = [400, 416].map(|x| format!(r#"name="elder" type="npc" x="{x}""#));
        for round in 0..6 {
            // The saves fall at different moments of a tick.
            sleep(Duration::from_millis(200 + round * 6));
            kit.edit(MAP, &places[0], &places[1]);
            let [wait, hold] = window.time_reload();
            waits.push(wait);
            holds.push(hold);
            places.reverse();
        }
        println!(
            "one of 500 maps is saved: shown after {:.0} ms, and the longest frame is {:.0} ms of work ({program})",
            median(waits),
            median(holds)
        );
        let shortfall = notices.iter().find(|line| line.starts_with("Rewind"));
        println!("  {}", shortfall.map_or("It reports no shortfall of rewind", String::as_str));
    }
}

pub fn tunes() {
    let kit = Kit::game("@", &[], "");
    let mut manifest = kit.read("game.toml") + "[music]\n";
    for tune in 0..50 {
        File::create(kit.path(&format!("{tune}.ogg"))).unwrap().set_len(8 << 20).unwrap();
        manifest += &format!("tune{tune} = \"{tune}.ogg\"\n");
    }
    kit.write("game.toml", manifest);
    for (program, [_, work, peak]) in in_turns(1, |program| first_frame(program, &kit)) {
        println!("50 tunes of 8 MB: {work:.0} ms of work, {peak:.0} MB ({program})");
    }
    if Window::can_open() {
        for program in programs() {
            let peak = peak_megabytes(&Window::open(&program, &kit, "main.tmx").0.0).unwrap_or(0.0);
            println!("  in a muted window, after a reload: {peak:.0} MB ({program})");
        }
    }
}
