//! What a line of a story costs, and how long a large story takes to load.

use crate::kit::Kit;
use crate::race;

const LINES: usize = 1000;

/// Each step onto the trigger runs all the lines in one tick: a sum, a condition and an order each.
fn counting(variables: usize) -> Kit {
    let declared: String = (0..variables).map(|index| format!("VAR v{index} = 0\n")).collect();
    let lines = "~ v1 = v2 + 1\n>>> face hero {v1 > 0:east|west}\n".repeat(LINES);
    Kit::game("@T", &["T trigger script=go"], &format!("{declared}=== go\n{lines}"))
}

pub fn lines() {
    let [few, many] = [10, 1000].map(|variables| counting(variables).start());
    let visit = |game: &tilewalk::Game| game.clone().play("right*9").unwrap();
    let [few, many] = race(101, [&mut || visit(&few), &mut || visit(&many)]);
    let each = 1e6 / LINES as f64;
    println!(
        "a line and its order: {:.2} µs with 10 variables, {:.2} µs with 1,000",
        few * each,
        many * each
    );

    let mut story = "VAR coins = 0\n".to_owned();
    for knot in 0.. {
        story += &format!(
            "=== stall{knot}\nTrader: {{stall{knot} > 1:Back again?|Welcome to stall {knot}.}} {{~Fine|Cold|Wet}} day.\n\
             * {{coins > 2}} [Buy lamp {knot}] It is yours.\n  ~ coins -= 3\n  * * Thanks.\n  * * [Leave]\n\
             + [Look round] There is little to see.\n- (done) Come again.\n>>> wait 5\n-> END\n"
        );
        if story.len() >= 1 << 20 {
            break;
        }
    }
    let kit = Kit::game("@", &[], &story);
    let [load] = race(11, [&mut || drop(kit.project())]);
    println!("compile and check a story of 1 MB: {:.0} ms", load * 1e3);
}
