use super::*;

const GERMAN: &str = "msgid \"Ann: Good morning to you, and a fine one it is.\"\nmsgstr \"Anna: Guten Morgen.\"\n\
    msgid \"Which way?\"\nmsgstr \"Wohin?\"\n";

fn translated_village() -> Kit {
    let kit = village();
    kit.write("lang/de.po", GERMAN);
    kit.write("lang/pt_BR.po", "");
    kit
}

fn on_system(kit: &Kit, memory: &Memory, codes: &[&str]) -> App {
    let mut app = open(kit, memory, Environment::default());
    app.set_system_languages(codes.iter().map(|code| (*code).to_owned()).collect());
    app
}

fn line_of(app: &App) -> &str {
    &app.run.game.sim.world.dialogue().unwrap().speech.text
}

#[test]
fn a_game_opens_in_the_first_of_the_systems_languages_that_it_has() {
    let kit = translated_village();
    let systems: [(&[&str], &str); 5] = [
        (&["de-AT"], "Neues Spiel"),
        (&["fr-FR", "de_DE.UTF-8"], "Neues Spiel"),
        (&["en-GB", "de"], "New game"),
        (&["pt-PT"], "Novo jogo"),
        (&["C"], "New game"),
    ];
    for (codes, label) in systems {
        assert_eq!(on_system(&kit, &Memory::default(), codes).labels()[0], label, "{codes:?}");
    }
    assert_eq!(on_system(&village(), &Memory::default(), &["de"]).labels()[0], "New game");
}

#[test]
fn the_players_choice_is_kept_and_outranks_their_system() {
    let kit = translated_village();
    let memory = Memory::default();
    let mut app = on_system(&kit, &memory, &["en"]);
    app.click_items(&["Options", "Language"]);
    assert_eq!(app.labels()[0], "Sprache");
    assert_eq!(app.menu.as_ref().unwrap().items[0].value, "Deutsch");

    let mut app = on_system(&kit, &memory, &["pt"]);
    app.click_items(&["Neues Spiel"]);
    app.visit(4, 1);
    assert_eq!(line_of(&app), "Guten Morgen.");
    assert!(app.replays_alike());
}

#[test]
fn only_a_game_with_translations_has_the_row() {
    let mut app = on_title(&village());
    app.click_items(&["Options"]);
    assert!(!app.labels().contains(&"Language"));
}

#[test]
fn a_scene_is_played_out_in_its_language_and_then_the_same_game_goes_on_in_the_new_one() {
    let kit = translated_village();
    let mut app = in_play(&kit, "");
    app.visit(4, 1);
    app.type_keys(&["Escape"]);
    app.click_items(&["Options", "Language", "Zurück", "Weiter"]);
    app.type_keys(&["Enter"]);
    assert_eq!(line_of(&app), "Which way?");
    app.idle(30);
    app.type_keys(&["ArrowDown", "Enter"]);
    app.idle(5);
    app.visit(4, 1);
    assert_eq!((line_of(&app), app.number("answer")), ("Guten Morgen.", 2));
    assert!(app.replays_alike());
}

#[test]
fn a_language_that_cannot_be_read_is_reported_and_can_be_stepped_past() {
    let kit = translated_village();
    kit.write("lang/de.po", "msgid \"broken");
    let mut app = on_title(&kit);
    app.click_items(&["Options", "Language", "Language"]);
    assert_eq!(app.labels()[0], "Idioma");
}
