//! JSON that is safe to print on a terminal.

use std::fmt::Write;

use serde::Serialize;

use crate::Diagnosis;
use crate::printable::is_unprintable;

/// Indented JSON and a line end. Whatever [`printable`](crate::printable) would spell out is escaped.
pub fn render_json(value: &(impl Serialize + ?Sized)) -> String {
    escaped(serde_json::to_string_pretty(value).expect("reports have only strings as map keys"))
}

/// The JSON report. It can be large, and this is compiled in a crate that an install optimizes.
#[inline(never)]
pub fn json_report(diagnosis: &Diagnosis) -> String {
    render_json(diagnosis)
}

fn escaped(json: String) -> String {
    if json.is_ascii() && !json.contains('\x7f') {
        return json + "\n";
    }
    let mut out = String::with_capacity(json.len() + 1);
    for c in json.chars() {
        if c == '\n' || !is_unprintable(c) {
            out.push(c);
            continue;
        }
        for unit in c.encode_utf16(&mut [0; 2]) {
            let _ = write!(out, "\\u{unit:04x}");
        }
    }
    out + "\n"
}
