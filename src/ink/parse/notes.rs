//! A story's text without what its author wrote only for themselves.

use crate::ink::tree::Tree;

/// Takes out comments and `TODO` lines, and lets `renamed` change what each `INCLUDE` names. Lines keep their numbers.
pub fn without_comments(text: &str, mut renamed: impl FnMut(&str) -> Option<String>) -> String {
    // Only the parser can tell a `TODO` that begins a statement from one that is said.
    let mut tree = Tree::default();
    let includes = tree.read(text);
    let mut lines: Vec<String> = tree.sources[0].split('\n').map(str::to_owned).collect();
    for (place, length) in &tree.notes {
        let line = &mut lines[place.line as usize - 1];
        line.truncate(line.len() - length);
    }
    for (written, place) in includes {
        let line = &mut lines[place.line as usize - 1];
        if let Some((start, new)) = line.rfind(&written).zip(renamed(&written)) {
            line.replace_range(start.., &new);
        }
    }
    lines.join("\n")
}
