//! The lines that a game keeps on the screen, such as the player's money.

#[derive(Clone, Default)]
pub struct Hud {
    pub lines: Vec<HudLine>,
    /// The lines, the hearts and the bars are left out while a scene runs.
    pub hides_in_scenes: bool,
}

#[derive(Clone, Default)]
pub struct HudLine {
    /// `{name}` in it stands for a story variable.
    pub text: String,
    pub corner: Corner,
    /// The ticks for which it shows after each change. Without them it stays.
    pub fades: Option<u32>,
    /// It shows only while this story variable is true, not 0 and not empty.
    pub condition: Option<String>,
    pub has_no_strip: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Corner {
    pub is_bottom: bool,
    /// How far across it is, in halves of the screen: 0, 1 or 2.
    pub across: usize,
}

impl Corner {
    pub const NAMES: [(&str, Corner); 6] = [
        ("top-left", Corner { is_bottom: false, across: 0 }),
        ("top", Corner { is_bottom: false, across: 1 }),
        ("top-right", Corner { is_bottom: false, across: 2 }),
        ("bottom-left", Corner { is_bottom: true, across: 0 }),
        ("bottom", Corner { is_bottom: true, across: 1 }),
        ("bottom-right", Corner { is_bottom: true, across: 2 }),
    ];
}
