//! Makes the `game.toml` of a new game out of its model's.

/// Gives the game an id of its own, so that its saves are its own, and a title from the name of its folder.
pub fn personalise(manifest: &str, name: &str, random: u64, keeps_title: bool) -> String {
    let words: Vec<&str> = name
        .split(|letter: char| !letter.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty())
        .take(6)
        .collect();
    let stem = if words.is_empty() { "game".to_owned() } else { words.join("-").to_lowercase() };
    let id = format!("{stem}-{random:08x}");
    let line = |line: &str| match line.split_once(" = ") {
        Some(("id", _)) => format!("id = \"{id}\" # Names the save folder: keep it.\n"),
        // A copy has no stored replays, so nothing holds it to an older format.
        Some(("format", _)) => "format = 2\n".to_owned(),
        Some(("title", _)) if !keeps_title => format!("title = {}\n", toml::Value::from(name)),
        _ => format!("{line}\n"),
    };
    manifest.lines().map(line).collect()
}
