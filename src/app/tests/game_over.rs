use super::*;

fn fallen(order: &str, saves_first: bool) -> (Kit, App) {
    let story = format!("VAR falls = 0\n=== fall\n~ falls++\n>>> {order}\n-> END");
    let kit = Kit::game("@P", &["P trigger script=fall"], &story);
    let mut app = in_play(&kit, "");
    if saves_first {
        app.save(1);
    }
    app.type_keys(&["ArrowRight"]);
    app.idle(60);
    (kit, app)
}

#[test]
fn a_lost_game_offers_the_last_save_and_has_no_way_back() {
    let (_kit, mut app) = fallen("end lost", true);
    assert_eq!(app.labels(), ["Load the last save", "Load", "New game", "Options", "Quit"]);
    app.type_keys(&["Escape", "KeyX"]);
    assert_eq!(app.menu_page(), Some(MenuPage::GameOver));
    app.click_items(&["Load the last save"]);
    assert_eq!((app.menu_page(), app.number("falls"), app.hero_tile()), (None, 0, [0, 0]));
}

#[test]
fn with_no_save_it_offers_a_new_game_and_an_ending_still_leads_to_the_title() {
    assert_eq!(fallen("end lost", false).1.labels(), ["New game", "Options", "Quit"]);
    assert_eq!(fallen("end", true).1.menu_page(), Some(MenuPage::Title));
}
