//! Text and pictures as HTML holds them.

use crate::error::printable;

/// Escapes text for HTML or XML.
pub fn escape(text: &str) -> String {
    quick_xml::escape::escape(printable(text)).into_owned()
}

#[cfg(feature = "cli")]
pub fn data_url(png: &[u8]) -> String {
    use base64::Engine;
    format!("data:image/png;base64,{}", base64::prelude::BASE64_STANDARD.encode(png))
}
