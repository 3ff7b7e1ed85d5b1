//! A macOS application. macOS will not sign a program with anything added to it, so the game is a file beside it.

use super::Executable;
use super::macho::Seal;
use crate::html::escape;
use base64::prelude::{BASE64_STANDARD, Engine};
use hmac_sha256::Hash;
use std::path::PathBuf;

/// Where the game lies, as seen from the application's `Contents`.
pub const GAME: &str = "Resources/game.tilewalk";

/// The files of the application, the program first.
///
/// It is sealed: the program's signature covers `Info.plist` and a list of the other files. The signature that the linker
/// gave the program covers neither, and macOS calls a download with such a signature damaged, with no way to open it.
pub fn bundle(player: Executable, archive: Vec<u8>, id: &str, title: &str) -> [(PathBuf, Vec<u8>); 4] {
    let id = id.replace(|letter: char| !letter.is_ascii_alphanumeric(), "-");
    let identifier = format!("game.tilewalk.{id}");
    let info_plist = info_plist(&identifier, title);
    let code_resources = code_resources(&archive);
    let seal = Seal { identifier: &identifier, info_plist: &info_plist, code_resources: &code_resources };
    let program = player.macho.expect("only a player for macOS is bundled").signed(&seal);
    [
        ("Contents/MacOS/game".into(), program),
        (format!("Contents/{GAME}").into(), archive),
        ("Contents/Info.plist".into(), info_plist),
        ("Contents/_CodeSignature/CodeResources".into(), code_resources),
    ]
}

fn plist(entries: &str) -> Vec<u8> {
    format!("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<plist version=\"1.0\"><dict>\n{entries}</dict></plist>\n").into_bytes()
}

fn info_plist(identifier: &str, title: &str) -> Vec<u8> {
    let entries = [
        ("CFBundleExecutable", "game"),
        ("CFBundleIdentifier", identifier),
        ("CFBundleName", &escape(title)),
        ("CFBundlePackageType", "APPL"),
    ];
    let entries = entries.map(|(key, value)| format!("<key>{key}</key><string>{value}</string>\n")).concat();
    plist(&(entries + "<key>NSHighResolutionCapable</key><true/>\n"))
}

/// The game's hash, and those of `codesign`'s own rules that bear on this application.
fn code_resources(archive: &[u8]) -> Vec<u8> {
    let hash = BASE64_STANDARD.encode(Hash::hash(archive));
    plist(&format!(
        r"<key>files2</key><dict>
<key>{GAME}</key><dict><key>hash2</key><data>{hash}</data></dict>
</dict>
<key>rules2</key><dict>
<key>^(.*/)?\.DS_Store$</key><dict><key>omit</key><true/><key>weight</key><real>2000</real></dict>
<key>^.*</key><true/>
<key>^Info\.plist$</key><dict><key>omit</key><true/><key>weight</key><real>20</real></dict>
<key>^PkgInfo$</key><dict><key>omit</key><true/><key>weight</key><real>20</real></dict>
<key>^Resources/</key><dict><key>weight</key><real>20</real></dict>
</dict>
"
    ))
}
