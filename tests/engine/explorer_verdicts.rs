//! What the explorer may claim: which `end` is the ending, when a game is clear of dead ends, and where one came about.

use crate::explorer::{WIN, assert_finds, explore, explore_in, format_2, line_of};
use crate::kit::{Kit, assert_mentions, tmx};
use tilewalk::{DeadEndVerdict, Explorer, Options};

#[test]
fn a_game_over_is_never_the_ending() {
    let fall = ">>> set hero health 0";
    let cases = [
        (format!("{fall}\n>>> end"), ""),
        (format!(">>> fade out\n{fall}\nYou fell.\n>>> end"), ""),
        (format!("{fall}\n>>> fade out\n>>> end"), ""),
        (format!(">>> start late\n{fall}\n=== late\n>>> wait 60\n>>> end"), ""),
        (format!("{fall}\n>>> set hero health 6\n>>> end"), "Ouch."),
        (fall.to_owned(), ">>> set hero health 6\n>>> end"),
        (fall.to_owned(), ">>> respawn\nAgain?\n+ [Yes]\n+ [No]\n  >>> end\n- -> END"),
        (fall.to_owned(), ">>> respawn\n>>> start late\n=== late\n>>> wait 900\nToo late.\n>>> end"),
        (fall.to_owned(), ">>> respawn\n>>> start a\n=== a\n>>> wait 400\n>>> start b\n=== b\n>>> end"),
        (
            format!(">>> start watch\n{fall}\n=== watch\n>>> wait 5\n{{dead: >>> end}}\n-> watch"),
            ">>> respawn\n~ dead = true",
        ),
    ];
    for (trap, on_defeat) in cases {
        let story = format!(
            "VAR dead = false\n=== sign\nHello.\n=== trap\n{trap}\n=== faint\n{on_defeat}\n-> END\n{WIN}"
        );
        let objects = ["T trigger script=trap", "S sign script=sign solid=true", "W trigger script=win"];
        let hook = if on_defeat.is_empty() { "" } else { "on_defeat = \"faint\"\n" };
        let kit = format_2(Kit::game("T@S#W", &objects, &story), hook);
        let found = explore_in(&kit, "grid", 20);
        assert!(found.ending().is_none() && !found.passed(), "{story}\n{found}");
        assert_eq!(found.dead_end_verdict(), DeadEndVerdict::NotLookedFor);
        assert_mentions(
            &found.to_string(),
            &["did not reach the ending, only a game over", "dead ends were not looked for"],
        );
    }
}

#[test]
fn an_ending_may_come_after_a_defeat_that_the_story_needs() {
    for win in [">>> end", ">>> start credits\n=== credits\n>>> wait 20\n>>> end"] {
        let story =
            format!("=== trap\n>>> set hero health 0\n=== faint\n>>> respawn\n>>> hide G\n=== win\n{win}");
        let objects = ["T trigger script=trap", "G gate solid=true", "W trigger script=win"];
        let kit = format_2(Kit::game("T@GW", &objects, &story), "on_defeat = \"faint\"\n");
        assert_finds(&kit, &explore_in(&kit, "grid", 20), &[]);
    }
}

#[test]
fn a_game_whose_only_end_is_a_game_over_fails() {
    let kit = Kit::game("@F", &["F npc damage=6 behavior=chase"], "=== lose\n>>> end");
    let kit = format_2(kit, "on_defeat = \"lose\"\n");
    assert!(!explore_in(&kit, "grid", 5).passed());
}

/// Each foe drops a coin, which buys the key or the one ale.
fn inn(pit: &str, coin: &str) -> Kit {
    let story = "VAR gold = 0\nVAR key = 0\n=== gate\n{key: >>> end}
=== shop\nWell?\n* {gold} [Ale]\n  ~ gold -= 1\n+ {gold} [Key]\n  ~ gold--\n  ~ key = 1\n+ [Bye]\n- -> END
=== collect\n~ gold++\n>>> hide self\n=== drop\n>>> spawn coin self";
    let objects =
        ["K npc behavior=still script=shop", "G npc behavior=still script=gate", "D door map=pit.tmx"];
    let kit = Kit::game("@..K\n....\nD..G", &objects, story);
    kit.write("pit.tmx", tmx(pit, &["A slime", "B slime", "D door map=main.tmx"]));
    let slime = "slime = { health = 1, damage = 1, on_defeat = 'drop' }";
    format_2(kit, &format!("[kinds]\n{slime}\ncoin = {{ {coin}solid = false, on_touch = 'collect' }}\n"))
}

#[test]
fn spending_the_only_loot_is_a_dead_end_and_spending_what_is_spare_is_not() {
    let kit = inn("@..A\nD...", "");
    assert_finds(&kit, &explore(&kit), &[&line_of(&kit, "gold -= 1")]);

    let kit = inn("@..A\nD..B", "");
    let found = explore(&kit);
    assert_finds(&kit, &found, &[]);
    assert_eq!(found.dead_end_verdict(), DeadEndVerdict::Clear, "{found}");
}

#[test]
fn so_is_letting_the_only_loot_vanish() {
    let kit = inn("@..A\nD...", "lifetime = 200, ");
    kit.edit("story.ink", "gold -= 1", "gold -= 0");
    assert_eq!(explore(&kit).dead_end_verdict(), DeadEndVerdict::Found);
}

#[test]
fn a_search_that_took_shortcuts_gives_no_all_clear() {
    let letters = "ABCDEFGHIJKLMNOPQRST";
    let bushes: Vec<String> = letters.chars().map(|letter| format!("{letter} bush")).collect();
    let objects: Vec<&str> = bushes.iter().map(String::as_str).chain(["W trigger script=win"]).collect();
    let drawing = format!("{letters}\n@{}W", ".".repeat(letters.len() - 2));
    let kit = Kit::game(&drawing, &objects, &format!("=== cut\n>>> hide self\n{WIN}"));
    let found = explore_in(&format_2(kit, "[kinds]\nbush = { on_hit = 'cut' }\n"), "grid", 30);
    assert_eq!(found.dead_end_verdict(), DeadEndVerdict::CouldNotTell, "{found}");
    assert_mentions(&found.to_string(), &["not tried: ", "could not tell whether there are dead ends"]);
}

#[test]
fn a_bomb_is_taken_to_the_rock_and_wasting_it_is_a_dead_end() {
    for (seed, solid) in (0..4).zip([true, false].into_iter().cycle()) {
        let story = format!(
            "VAR bomb = 1\n=== boom\n~ bomb--\n>>> spawn blast hero\n=== crack\n>>> hide self\n{WIN}"
        );
        let kit = Kit::game("@.......RW", &["R rock", "W trigger script=win"], &story);
        kit.edit("game.toml", "can_fire = true", "");
        let blast =
            format!("blast = {{ solid = {solid}, damage = 1, lifetime = 20, radius = 40, side = 'hero' }}");
        let kit =
            format_2(kit, &format!("[items]\nbomb.use = 'boom'\n[kinds]\nrock.on_hit = 'crack'\n{blast}\n"));
        let found = Explorer::new(&kit.project()).options(Options::new().seed(seed)).runs(100).run().unwrap();
        assert_finds(&kit, &found, &[&line_of(&kit, "bomb--")]);
    }
}

#[test]
fn wasting_the_only_arrow_is_a_dead_end() {
    let story = format!(
        "VAR arrows = 1\n=== spend\n~ arrows--\n>>> set hero can_fire false\n>>> wait 99\n=== crack\n>>> hide self\n{WIN}"
    );
    let kinds = "attack = 'arrow'\n[kinds]\nrock.on_hit = 'crack'\narrow = { damage = 1, lifetime = 4, routine = 'spend' }\n";
    let kit = format_2(Kit::game("@...RW", &["R rock", "W trigger script=win"], &story), kinds);
    assert_eq!(explore_in(&kit, "grid", 100).dead_end_verdict(), DeadEndVerdict::Found);
}

#[test]
fn a_dead_end_is_placed_where_its_line_ran_and_not_where_the_hero_ends_up() {
    let story = "VAR key = true\n=== thief\n~ key = false\n>>> warp jail 1 0\n=== gate\n{key: >>> end}";
    let kit =
        Kit::game("T..@.G", &["T sign script=thief solid=true", "G sign script=gate solid=true"], story);
    kit.write("jail.tmx", tmx("D@", &["D door map=main.tmx"]));
    let found = explore(&kit);
    assert_finds(&kit, &found, &[&line_of(&kit, "key = false")]);
    let dead_end = &found.dead_ends()[0];
    assert_eq!(dead_end.game().state().map(), "jail");
    assert_mentions(&found.to_string(), &["at 1,0 on main: ~ key = false"]);
}

/// Eight rooms, each with a lamp to light and a key for its lock, and then `last`, whose way on is `N`.
fn dungeon(last: &str, last_objects: &[&str], story: &str) -> Kit {
    const ROOMS: usize = 8;
    let story = format!(
        "VAR keys = 0\nVAR lamps = 0\n=== chest\n~ keys++\n>>> hide self\n=== lock\n{{not keys: -> END}}\n~ keys--\n>>> hide self
=== lamp\n~ lamps++\nThat makes {{lamps}}.\n{story}\n{WIN}"
    );
    let kit = format_2(
        Kit::game("@N", &["N door map=room0.tmx"], &story),
        "[kinds]\nthing = {}\ncrate.pushable = true\n",
    );
    for room in 0..ROOMS {
        let on = format!("N door map=room{}.tmx", room + 1);
        let back = format!(
            "B door map={}.tmx to=N",
            if room == 0 { "main".to_owned() } else { format!("room{}", room - 1) }
        );
        let objects = [&on, &back, "C thing script=chest", "G thing script=lock", "L thing script=lamp"];
        kit.write(
            &format!("room{room}.tmx"),
            tmx("#....L...##\nB@.......GN\n#.####...##\n#...C#...##", &objects),
        );
    }
    let back = format!("B door map=room{}.tmx to=N", ROOMS - 1);
    kit.write(&format!("room{ROOMS}.tmx"), tmx(last, &[last_objects, &[&back]].concat()));
    kit
}

#[test]
fn a_crate_that_plugs_the_corridor_to_the_exit_is_found_eight_locks_and_a_dozen_pushes_in() {
    let hall = "#..........####\nB@.K.......####\n#..........####\n#............##\n#..........#.##\n############..N";
    let kit = dungeon(hall, &["K crate", "N trigger script=win"], "");
    assert_finds(&kit, &explore_in(&kit, "grid", 600), &["pushing room8:K east to 11,3"]);
}

#[test]
fn two_crates_that_shut_the_hero_in_are_found_though_the_ending_is_not() {
    // The crates come back with the hero. One plugs the way back, and the other can then open the way on, unless it is
    // in a corner.
    let store = "###.........##\n###..P..J...GN\n###.........##\n#.....K.....##\n#.#.........##\n#.#.........##\nB@############";
    let press = "=== press\n{get(\"other\", \"kind\") == \"crate\": >>> hide G}";
    let objects = [
        "J crate returns=true",
        "K crate returns=true",
        "P trigger by=anyone script=press",
        "G thing",
        "N door map=main.tmx",
    ];
    let kit = dungeon(store, &objects, press);
    let found = explore_in(&kit, "grid", 600);
    assert!(found.ending().is_none() && !found.dead_ends().is_empty(), "{found}");
    assert_mentions(found.dead_ends()[0].text(), &["pushing room8:", "west to 2,3"]);
    assert_mentions(&found.to_string(), &["not looked for, except for blocks that shut the hero in"]);
}
