//! Shots, touches and defeats.

use crate::kit::{Kit, tile};
use tilewalk::{Game, Options};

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
