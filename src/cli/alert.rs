//! Shows an error to a player who started a game by its icon, and so has no terminal to read it in.

#[cfg(windows)]
pub fn show(message: &str) {
    let _ =
        win_msgbox::error::<win_msgbox::Okay>(message).title("The game cannot run").set_foreground().show();
}

#[cfg(target_os = "macos")]
pub fn show(message: &str) {
    // The message is an argument, so that nothing in it is taken for AppleScript.
    let script =
        "on run argv\ndisplay alert \"The game cannot run\" message (item 1 of argv) as critical\nend run";
    let _ = std::process::Command::new("/usr/bin/osascript").args(["-e", script, "--", message]).output();
}

/// Other systems have no dialog that is sure to be installed.
#[cfg(not(any(windows, target_os = "macos")))]
pub fn show(_: &str) {}
