//! A battle by mouse, by a held key, and for a screen reader.

use super::*;

fn in_battle() -> App {
    let kit = Kit::game("@A", &["A npc troop=slimes behavior=still"], "");
    let rules = "[party]\nwren = { hp = 30, attack = 3, speed = 1 }\n[foes]\nslime = { hp = 12, exp = 3 }\n\
        [troops]\nslimes = { foes = [\"slime\", \"slime\"] }\n[battle]\nvariance = 0\ncritical = 0\nmiss = 0\n";
    kit.write("game.toml", kit.read("game.toml") + rules);
    let mut app = in_play(&kit, "");
    assert_eq!(app.narration().scene, "Battle, Slime, Slime");
    app.idle(60);
    app
}

#[test]
fn a_mouse_chooses_a_command_and_clicks_its_target_and_escape_goes_back() {
    let mut app = in_battle();
    assert_eq!([app.narration().scene, app.narration().cursor], ["Wren HP 30", "Attack, 1/3"]);
    app.click_at(app.on_row(0));
    assert_eq!(app.hint_texts(), ["Esc Back"]);
    app.type_keys(&["Escape"]);
    assert_eq!(app.narration().cursor, "Attack, 1/3");
    app.click_at(app.on_row(0));
    app.click_at(app.on_row(1));
    app.idle(16);
    assert_eq!(app.narration().scene, "Slime -6");
    let foes = &app.run.game.sim.world.battle.as_ref().unwrap().battle.foes;
    assert!([foes[0].hp, foes[1].hp] == [12, 6] && app.replays_alike());
}

#[test]
fn a_held_key_plays_a_battle_to_its_end() {
    let mut app = in_battle();
    app.press("KeyZ", None, false);
    app.idle(300);
    assert_eq!(app.run.game.sim.world.party.members[0].exp, 6);
    assert!(app.run.game.sim.world.battle.is_none());
}
