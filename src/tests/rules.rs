//! Each correction of play has a replay on either side of it.

use crate::game::{Game, Project, Replay, Start};
use crate::sim::Rules;

/// Whether every hash is met. Scripts may fail meanwhile, as some did by the old rules.
fn agrees(project: &Project, replay: &Replay, rules: Rules) -> bool {
    let sim = Start { rules, ..replay.start.clone() }.sim(project).unwrap();
    let mut game = Game::of(project, sim);
    let mut played = 0;
    replay.hashes.iter().all(|&(tick, hash)| {
        for &input in &replay.inputs[played..tick] {
            game.tick(input);
        }
        played = tick;
        game.hash() == hash
    })
}

/// The older of each pair was recorded by the release that had those rules, and none is ever made again.
#[test]
fn each_question_has_a_replay_that_plays_only_by_the_old_rules_and_one_only_by_the_new() {
    let projects = ["tests/rules", "tests/rules-2"].map(|game| Project::load(game).unwrap());
    let lines = include_str!("../sim/rules.rs").lines();
    let questions: Vec<&str> = lines
        .filter_map(|line| {
            Some(line.trim().strip_prefix("pub fn ")?.strip_suffix("-> bool {")?.split_once("(self")?.0)
        })
        .collect();
    assert!(questions.len() > 10);
    for question in questions {
        let path_of = |rules: Rules| format!("tests/rules/replays/{question}.{}.replay", rules as u8);
        let is_of_rules_2 = std::path::Path::new(&path_of(Rules::One)).exists();
        let [old, new] = if is_of_rules_2 { [Rules::One, Rules::Two] } else { [Rules::Two, Rules::Three] };
        for (own, other) in [(old, new), (new, old)] {
            let path = path_of(own);
            let replay = Replay::parse(&std::fs::read_to_string(&path).expect(&path)).unwrap();
            // The first game is of format 1, which has no ground and no kinds.
            let project =
                projects.iter().find(|project| project.content.map_named(question).is_ok()).expect(question);
            assert_eq!(replay.start.rules, own, "{path}");
            assert!(agrees(project, &replay, own) && !agrees(project, &replay, other), "{path}");
        }
    }
}
