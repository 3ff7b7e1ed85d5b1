//! Shots, touches and defeats.

use crate::kit::{Kit, position, tile, tmx};
use tilewalk::{Game, Input, Options};

fn health(game: &Game, name: &str) -> Option<u32> {
    game.state().actor(name).unwrap().health()
}

#[test]
fn a_shot_takes_one_point_from_the_first_foe_and_crosses_water_but_not_walls() {
    let objects = ["A npc behavior=still health=3", "B npc behavior=still health=3"];
    for (ascii, expected) in [("@#..AB", [3, 3]), ("@~~.AB", [2, 3])] {
        let game = Kit::game(ascii, &objects, "").after("right fire wait*30");
        assert_eq!(
            (["A", "B"].map(|name| health(&game, name).unwrap()), game.state().shots().len()),
            (expected, 0)
        );
    }
}

#[test]
fn holding_fire_shoots_once_in_each_cooldown() {
    assert_eq!(
        Kit::game(&crate::kit::field(1, 40, [0, 0]), &[], "")
            .after("fire*25")
            .state()
            .shots()
            .iter()
            .map(|shot| shot.position())
            .collect::<Vec<_>>(),
        [[16, 316], [16, 196], [16, 76]]
    );
}

#[test]
fn at_zero_an_npc_becomes_inactive_and_its_knot_runs_and_one_without_health_is_unhurt() {
    let objects = ["A npc behavior=still", "B npc behavior=still health=1 on_defeat=won"];
    let state =
        Kit::game("@AB", &objects, "VAR wins = 0\n=== won\n~ wins++").after("right fire wait*20").state();
    assert_eq!(
        (["A", "B"].map(|name| state.actor(name).unwrap().active()), state.variable("wins")),
        ([true, false], Some("1".into()))
    );
}

#[test]
fn a_touch_hurts_knocks_back_and_is_followed_by_a_moment_of_safety_in_every_mix_of_modes() {
    for (hero, foe) in ["grid", "pixel", "vector"]
        .into_iter()
        .flat_map(|hero| ["grid", "pixel", "vector"].map(|foe| (hero, foe)))
    {
        let kit = Kit::game("....@..A", &[&format!("A npc behavior=chase damage=2 movement={foe}")], "");
        let mut game = kit.with(Options::new().movement(hero).input("wait*60"));
        assert_eq!((health(&game, "hero"), tile(&game, "hero")), (Some(4), [3, 0]), "{hero} against {foe}");
        game.play("wait*20").unwrap();
        assert_eq!(health(&game, "hero"), Some(2), "{hero} against {foe}");
    }
}

#[test]
fn a_shooter_aims_at_any_angle_but_only_at_a_hero_that_it_sees() {
    for (ascii, expected) in [("@...\n....\n...A", 5), ("@#..\n##..\n...A", 6)] {
        assert_eq!(
            health(&Kit::game(ascii, &["A npc behavior=still shoots=90"], "").after("wait*40"), "hero"),
            Some(expected)
        );
    }
}

#[test]
fn a_defeated_hero_starts_again_where_they_entered_and_living_foes_are_healed() {
    let game = Kit::game("@....A", &["A npc behavior=still damage=9 health=5"], "")
        .after("right fire wait*20 right*24 wait*30");
    assert_eq!((tile(&game, "hero"), health(&game, "hero"), health(&game, "A")), ([0, 0], Some(6), Some(5)));
}

#[test]
fn the_heros_on_defeat_knot_runs_instead() {
    let kit = Kit::game("@.A", &["A npc behavior=still damage=9"], "=== lost\n>>> end");
    kit.edit("game.toml", "[hero]", "[hero]\non_defeat = \"lost\"");
    let state = kit.after("right*9").state();
    assert_eq!((state.ended(), state.hero().health()), (true, Some(0)));
}

#[test]
fn a_foe_hit_between_tiles_never_comes_nearer_before_it_recoils() {
    for ascii in ["...@.......A.....", "...@.......A"] {
        let kit = Kit::game(ascii, &["A npc behavior=chase range=600 speed=2 health=9 damage=1"], "");
        for pause in 1..=16 {
            let mut game = kit.after(&format!("right*8 wait*{pause} fire"));
            while health(&game, "A") == Some(9) {
                game.tick(Input::NONE);
            }
            let hit_at = position(&game, "A")[0];
            let mut places = [0; 4];
            for place in &mut places {
                game.tick(Input::NONE);
                *place = position(&game, "A")[0];
            }
            assert!(places[0] > hit_at && places.iter().all(|x| *x > hit_at), "{hit_at}, {places:?}");
        }
    }
}

#[test]
fn a_foe_hit_as_it_crosses_the_line_of_fire_is_knocked_aside_at_once() {
    let objects = ["A npc behavior=target target=T speed=1 health=9", "T"];
    let kit = Kit::game("...A..\n@.....\n...T..", &objects, "");
    let mut game = kit.after("right*8 wait*12 fire");
    while health(&game, "A") == Some(9) {
        game.tick(Input::NONE);
    }
    let [x, _] = position(&game, "A");
    game.play("wait*2").unwrap();
    assert!(position(&game, "A")[0] > x + 8);
}

#[test]
fn a_foe_that_bites_from_a_diagonal_can_be_shot() {
    let foe = r#"<object id="9" name="A" type="npc" x="48" y="48"><properties><property name="behavior" value="still"/>
        <property name="movement" value="pixel"/><property name="radius" value="20"/><property name="damage" value="1"/>
        <property name="health" value="9"/></properties></object>"#;
    let game = Kit::game("@..\n...\n...", &[foe], "").after("fire wait*5");
    assert_eq!((health(&game, "hero"), health(&game, "A")), (Some(5), Some(8)));
}

#[test]
fn one_defeat_runs_its_knot_once_even_if_that_hides_the_hero() {
    let kit = Kit::game(
        "@.A",
        &["A npc behavior=still damage=9"],
        "VAR falls = 0\n=== lost\n~ falls++\n>>> hide hero",
    );
    kit.edit("game.toml", "[hero]", "[hero]\non_defeat = \"lost\"");
    assert_eq!(kit.after("right*9 wait*100").state().variable("falls").unwrap(), "1");
}

#[test]
fn a_defeat_on_another_map_runs_its_knot_on_arrival_also_after_a_save() {
    let story = "VAR wins = 0\n=== go\n>>> set B health 0\n=== won\n~ wins++\n>>> camera self 1";
    let kit = Kit::game("@T.D", &["T trigger script=go", "D door map=lair.tmx"], story);
    kit.write("lair.tmx", tmx("@..B", &["B npc behavior=still health=3 on_defeat=won"]));
    kit.after("right*10").save(kit.path("save.json")).unwrap();
    let game = kit.with(Options::new().load(kit.path("save.json")).input("right*20 wait*60"));
    assert_eq!(game.state().variable("wins").unwrap(), "1");
}
