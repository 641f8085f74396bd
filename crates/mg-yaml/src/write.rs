//! Writes YAML the way `oc` does, without folding long lines.

use std::iter::repeat_n;

use crate::block::ESCAPES;
use crate::resolve::{Scalar, resolve};
use crate::value::{Kind, Value};

const INDENT: usize = 2;
/// A longer key is written as `? key`.
const SIMPLE_KEY_BYTES: usize = 128;

/// The value as a YAML document, with keys in source order and no leading `---`.
pub fn to_yaml(value: Value<'_>) -> String {
    let mut out = String::new();
    if value.is_empty() {
        leaf(value, INDENT, &mut out);
        return out;
    }
    let mut open = vec![(value.children(), value.kind(), 0)];
    while let Some(&mut (ref mut children, kind, column)) = open.last_mut() {
        let Some(child) = children.next() else {
            open.pop();
            continue;
        };
        // After `- ` or `: ` the first child goes on the same line.
        if out.ends_with('\n') {
            out.extend(repeat_n(' ', column));
        }
        let inline = match kind {
            Kind::List => {
                out.push('-');
                true
            }
            _ => key(child.key(), column, &mut out),
        };
        if child.is_empty() {
            out.push(' ');
            leaf(child, column + INDENT, &mut out);
        } else {
            out.push(if inline { ' ' } else { '\n' });
            let step = if !inline && child.kind() == Kind::List { 0 } else { INDENT };
            open.push((child.children(), child.kind(), column + step));
        }
    }
    out
}

/// Writes a key and its colon, and says whether that took the `? key` form.
fn key(key: &str, column: usize, out: &mut String) -> bool {
    let is_long = key.len() > SIMPLE_KEY_BYTES || key.contains('\n');
    if is_long {
        out.push_str("? ");
        string(key, column + INDENT, out);
        out.extend(repeat_n(' ', column));
    } else {
        one_line(key, out);
    }
    out.push(':');
    is_long
}

fn leaf(value: Value, indent: usize, out: &mut String) {
    out.push_str(match value.kind() {
        Kind::String => return string(value.str(), indent, out),
        Kind::Absent | Kind::Null => "null",
        Kind::List => "[]",
        Kind::Map => "{}",
        Kind::Bool | Kind::Int | Kind::Float => value.str(),
    });
    out.push('\n');
}

/// Writes a string and ends its last line.
fn string(text: &str, indent: usize, out: &mut String) {
    let is_block = text.contains('\n')
        && !text.contains(" \n")
        && !text.ends_with(' ')
        && text.chars().all(|c| c == '\n' || is_printable(c));
    if !is_block {
        one_line(text, out);
        return out.push('\n');
    }
    out.push_str(if text.starts_with([' ', '\n']) { "|2" } else { "|" });
    out.push_str(match text.strip_suffix('\n') {
        None => "-\n",
        Some(rest) if rest.is_empty() || rest.ends_with('\n') => "+\n",
        Some(_) => "\n",
    });
    for line in text.split_terminator('\n') {
        out.extend(repeat_n(' ', if line.is_empty() { 0 } else { indent }));
        out.push_str(line);
        out.push('\n');
    }
}

fn one_line(text: &str, out: &mut String) {
    if !text.chars().all(is_printable) || reads_as_other_type(text) {
        double_quoted(text, out);
    } else if needs_quotes(text) {
        out.extend(["'", &text.replace('\'', "''"), "'"]);
    } else {
        out.push_str(text);
    }
}

fn double_quoted(text: &str, out: &mut String) {
    out.push('"');
    for c in text.chars() {
        if is_printable(c) && c != '"' && c != '\\' {
            out.push(c);
            continue;
        }
        out.push_str(&match (ESCAPES.iter().find(|(_, known)| *known == c), u32::from(c)) {
            (Some(&(name, _)), _) => format!("\\{}", char::from(name)),
            (_, code @ ..=0xff) => format!("\\x{code:02X}"),
            (_, code @ ..=0xffff) => format!("\\u{code:04X}"),
            (_, code) => format!("\\U{code:08X}"),
        });
    }
    out.push('"');
}

fn is_printable(c: char) -> bool {
    matches!(c, ' '..='~' | '\u{a0}'..='\u{fffd}')
        && !matches!(c, '\u{2028}' | '\u{2029}' | '\u{feff}')
}

fn needs_quotes(text: &str) -> bool {
    text.starts_with(|c| " #,[]{}&*!|>'\"%@`".contains(c))
        || text.ends_with([' ', ':'])
        || matches!(text.as_bytes(), [b'-' | b'?'] | [b'-' | b'?', b' ', ..])
        || text.starts_with("---")
        || text.starts_with("...")
        || text.contains(": ")
        || text.contains(" #")
}

/// Whether a YAML 1.2 or 1.1 reader would take the bare text for something other than a string.
fn reads_as_other_type(text: &str) -> bool {
    const OLD_BOOLEANS: [&str; 16] = [
        "y", "Y", "yes", "Yes", "YES", "n", "N", "no", "No", "NO", "on", "On", "ON", "off", "Off",
        "OFF",
    ];
    if resolve(text) != Scalar::String || OLD_BOOLEANS.contains(&text) {
        return true;
    }
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
    if !unsigned.starts_with(|c: char| c.is_ascii_digit()) {
        return false;
    }
    let bare = unsigned.replace('_', "");
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    let mut parts = bare.split_once('.').map_or(&*bare, |(whole, _)| whole).split(':');
    let is_base_60 = bare.contains(':')
        && bare.split_once('.').is_none_or(|(_, fraction)| is_digits(fraction))
        && parts.next().is_some_and(is_digits)
        && parts.all(|part| matches!(part.as_bytes(), [b'0'..=b'9'] | [b'0'..=b'5', b'0'..=b'9']));
    is_digits(&bare) || resolve(&bare) != Scalar::String || is_base_60 || is_timestamp(text)
}

fn is_timestamp(text: &str) -> bool {
    let kind: String = text.chars().map(|c| if c.is_ascii_digit() { '0' } else { c }).collect();
    let Some(time) = kind.strip_prefix("0000-00-00") else {
        return false;
    };
    let zone = (time.strip_prefix(['T', 't', ' ']))
        .and_then(|time| time.strip_prefix("00:00:00"))
        .map(|rest| rest.trim_start_matches(['.', '0']));
    time.is_empty() || matches!(zone, Some("" | "Z" | "+00:00" | "-00:00"))
}
