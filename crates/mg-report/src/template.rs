//! Fills the templates.

use askama::Template;
use base64::Engine;
use sha2::{Digest, Sha256};

use crate::printable::lines;

/// The style sheet and the script of a page.
pub(crate) struct Assets {
    pub(crate) style: &'static str,
    pub(crate) script: String,
    /// Lets this script run, and no other.
    pub(crate) script_hash: String,
}

impl Assets {
    pub(crate) fn new() -> Self {
        let script = lines(concat!(
            include_str!("../templates/page.js"),
            include_str!("../templates/filter.js"),
            include_str!("../templates/history.js"),
            include_str!("../templates/timeline.js"),
        ));
        let script_hash = base64::prelude::BASE64_STANDARD.encode(Sha256::digest(&script));
        Self { style: include_str!("../templates/report.css"), script, script_hash }
    }
}

/// The template escapes markup. This spells out control characters, wherever they stand.
pub(crate) fn page(template: &impl Template) -> String {
    lines(&fill(template)) + "\n"
}

pub(crate) fn fill(template: &impl Template) -> String {
    template.render().expect("the templates write only strings and numbers") + "\n"
}
