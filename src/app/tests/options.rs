//! The title's menu and the options.

use super::*;

#[test]
fn the_title_is_short_and_begins_with_new_game_until_there_is_a_save() {
    let kit = village();
    let memory = Memory::default();
    let mut app = open(&kit, &memory, Environment::default());
    assert_eq!(app.labels(), ["New game", "Options", "Quit"]);
    assert_eq!(middle(app.place_of_item("Options")).x, 320);
    app.type_keys(&["Enter", "F5"]);
    let page = open(&kit, &memory, Environment { is_page: true, ..Environment::default() });
    assert_eq!(page.labels(), ["Continue", "New game", "Load", "Options"]);
}

#[test]
fn the_arrows_of_an_option_can_be_clicked_and_stop_at_its_ends() {
    let mut app = on_title(&village());
    app.click_items(&["Options"]);
    let row = app.place_of_item("Sound");
    for _ in 0..5 {
        app.click_at(row.max - Point::new(8, 8));
    }
    app.type_keys(&["ArrowLeft"]);
    assert_eq!([app.settings.sound, app.settings.music], [9, 7]);
}

#[test]
fn less_flashing_follows_the_system_until_the_player_chooses() {
    let kit = village();
    let memory = Memory::default();
    let environment = Environment { reduces_motion: true, ..Environment::default() };
    let mut app = open(&kit, &memory, environment);
    app.click_items(&["Options", "Sound"]);
    assert!(app.run.game.art_overrides.preferences.reduces_motion);
    assert!(!open(&kit, &memory, Environment::default()).reduces_motion());
    app.click_items(&["Less flashing and shaking"]);
    assert!(
        !app.run.game.art_overrides.preferences.reduces_motion
            && !open(&kit, &memory, environment).reduces_motion()
    );
}

#[test]
fn less_flashing_also_holds_for_the_bar_of_a_boss() {
    let bar_has_flashed = |settings| {
        let mut app =
            in_play(&Kit::game("@\n.\n.\nB", &["B npc behavior=still health=40 bar=King"], ""), settings);
        let left_end = |app: &App| app.run.game.frame().pixel(130, 457);
        let before = left_end(&app);
        app.press("KeyX", None, false);
        (0..40).any(|_| {
            app.idle(1);
            left_end(&app) != before
        })
    };
    assert_eq!(["", "reduce_motion = true"].map(bar_has_flashed), [true, false]);
}

#[test]
fn always_run_runs_unless_shift_is_held() {
    for (keys, tiles) in [(&["ArrowRight"][..], 4), (&["ShiftLeft", "ArrowRight"], 2)] {
        let mut app = in_play(&Kit::game("@.......", &[], ""), "always_run = true");
        for key in keys {
            app.press(key, None, false);
        }
        app.idle(16);
        assert!(app.hero_tile() == [tiles, 0] && app.replays_alike());
    }
}

fn reading(settings: &str) -> App {
    let story = "=== tell\nA first line that is just forty letters.\nA second?\n+ [Yes]\n+ [No]\n- -> END";
    let mut app = in_play(&Kit::game("@A", &["A npc script=tell behavior=still"], story), settings);
    app.type_keys(&["ArrowRight"]);
    app.idle(10);
    app.press("KeyZ", None, false);
    app.idle(4);
    app
}

#[test]
fn instant_text_is_whole_at_once_and_a_held_key_turns_no_page() {
    let mut app = reading("text_speed = \"instant\"");
    assert!(app.run.game.sim.world.dialogue().unwrap().is_typed());
    app.idle(30);
    assert!(app.narration().scene.starts_with("A first") && app.replays_alike());
}

#[test]
fn slow_text_is_only_drawn_slowly_and_a_press_shows_it_before_it_turns_the_page() {
    let mut apps = ["text_speed = \"slow\"", ""].map(reading);
    for app in &mut apps {
        app.release("KeyZ");
        app.idle(22);
    }
    let [slow, normal] = &mut apps;
    let most_letters = |app: &App| app.run.game.art_overrides.preferences.most_letters;
    assert_eq!(slow.run.game.hash(), normal.run.game.hash());
    assert!(most_letters(slow).is_some_and(|letters| letters < 30) && most_letters(normal).is_none());
    slow.type_keys(&["KeyZ"]);
    assert!(most_letters(slow).is_none() && slow.narration().scene.starts_with("A first"));
    slow.type_keys(&["KeyZ"]);
    assert!(slow.narration().scene == "A second?" && slow.replays_alike());
}
