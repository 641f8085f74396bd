//! Generates documents, and writes them with folds and quotes like those of Go's YAML emitter.

use proptest::prelude::*;
use serde_json::{Value, json};

const KEYS: [&str; 10] =
    ["a", "b", "items", "a.b", "f:spec", "k:{\"n\":\"x\"}", ".", "1", "x: y", ""];

pub(crate) fn text() -> impl Strategy<Value = String> {
    let piece = prop::sample::select(vec![
        " ",
        " ",
        " ",
        " ",
        "word",
        "word",
        "longer-word",
        "a",
        "\n",
        "\n",
        "  ",
        ":",
        ": ",
        "#",
        "-",
        "- ",
        "---",
        "...",
        "'",
        "\"",
        "\\",
        "\t",
        "\r",
        "é",
        "😀",
        "\u{1b}",
        "\u{85}",
        "\u{a0}",
        "{",
        "}",
        "[",
        "]",
        ",",
        "?",
        "|",
        ">",
        "*",
        "&",
        "!",
        "%",
        "$",
        "0",
        "7",
        ".",
        "e",
        "null",
        "true",
        "~",
        "no",
        "<<",
        "=",
    ]);
    prop::collection::vec(piece, 0..9).prop_map(|pieces| pieces.concat())
}

pub(crate) fn document() -> impl Strategy<Value = Value> {
    let key = || {
        prop_oneof![
            6 => prop::sample::select(&KEYS[..]).prop_map(String::from),
            2 => text(),
            1 => text().prop_map(|text| "long key ".repeat(15) + &text),
        ]
    };
    let leaf = prop_oneof![
        8 => text().prop_map(Value::from),
        2 => "[a-z]{1,6}( [-a-z#:]{1,6}){0,9}".prop_map(Value::from),
        1 => any::<i64>().prop_map(Value::from),
        1 => any::<u64>().prop_map(Value::from),
        1 => prop::sample::select(vec![json!(null), json!(true), json!(-1.5), json!(1e21)]),
    ];
    let tree = leaf.prop_recursive(4, 30, 4, move |inner| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..4).prop_map(Value::from),
            prop::collection::vec((key(), inner), 0..4).prop_map(Value::from_iter),
        ]
    });
    prop::collection::vec((key(), tree), 1..5).prop_map(Value::from_iter)
}

pub(crate) fn emit(document: &Value, width: usize) -> String {
    let mut emitter = Emitter { out: "---\n".into(), width };
    emitter.node(document, 0);
    emitter.out
}

struct Emitter {
    out: String,
    width: usize,
}

impl Emitter {
    fn column(&self) -> usize {
        self.out.rsplit('\n').next().unwrap().len()
    }

    fn pad(&mut self, indent: usize) {
        self.out += &" ".repeat(indent.saturating_sub(self.column()));
    }

    fn node(&mut self, value: &Value, indent: usize) {
        match value {
            Value::Array(items) if !items.is_empty() => {
                for item in items {
                    self.pad(indent);
                    self.out += "- ";
                    self.node(item, indent + 2);
                }
            }
            Value::Object(map) if !map.is_empty() => {
                for (key, value) in map {
                    self.entry(key, value, indent);
                }
            }
            Value::String(text) => self.string(text, indent),
            other => self.out += &format!("{other}\n"),
        }
    }

    fn entry(&mut self, key: &str, value: &Value, indent: usize) {
        self.pad(indent);
        if key.len() > 128 || key.contains('\n') {
            self.out += "? ";
            self.string(key, indent + 2);
            self.pad(indent);
            self.out += ": ";
            return self.node(value, indent + 2);
        }
        self.flow_string(key, 0, usize::MAX);
        let (colon, step) = match value {
            Value::Array(items) if !items.is_empty() => (":\n", 0),
            Value::Object(map) if !map.is_empty() => (":\n", 2),
            _ => (": ", 2),
        };
        self.out += colon;
        self.node(value, indent + step);
    }

    fn string(&mut self, text: &str, indent: usize) {
        let is_block = text.contains('\n')
            && !(text.contains(" \n") || text.ends_with(' '))
            && !text.contains(|c| c != '\n' && needs_escape(c));
        if !is_block {
            self.flow_string(text, indent, self.width);
            return self.out.push('\n');
        }
        let digit = if text.starts_with([' ', '\n']) { "2" } else { "" };
        let keeps = text == "\n" || text.ends_with("\n\n");
        let sign = if keeps {
            "+"
        } else if text.ends_with('\n') {
            ""
        } else {
            "-"
        };
        self.out += &format!("|{digit}{sign}\n");
        for line in text.split_terminator('\n') {
            self.pad(if line.is_empty() { 0 } else { indent });
            self.out += &format!("{line}\n");
        }
    }

    fn flow_string(&mut self, text: &str, indent: usize, width: usize) {
        // The oracle decides what may stay plain, so that the code under test has no say.
        let stays_plain = !text.starts_with("---")
            && !text.starts_with("...")
            && serde_yaml::from_str::<serde_yaml::Value>(&format!("- {text}")).is_ok_and(
                |list| matches!(&list[0], serde_yaml::Value::String(read) if read == text),
            );
        let (quote, body) = if text.contains(needs_escape) {
            ("\"", text.chars().map(escape).collect())
        } else if stays_plain {
            ("", text.to_owned())
        } else {
            ("'", text.replace('\'', "''"))
        };
        self.out += quote;
        for (at, c) in body.char_indices() {
            let (before, after) = (&body[..at], &body[at + c.len_utf8()..]);
            let folds = c == ' '
                && self.column() > width
                && !(before.is_empty() || before.ends_with(' ') || after.is_empty())
                && (quote == "\"" || !after.starts_with(' '));
            self.out.push(if folds { '\n' } else { c });
            if folds {
                self.pad(indent);
                self.out += if after.starts_with(' ') { "\\" } else { "" };
            }
        }
        self.out += quote;
    }
}

fn needs_escape(c: char) -> bool {
    c.is_control() || c > '\u{ffff}'
}

fn escape(c: char) -> String {
    match c {
        '"' | '\\' | '\n' | '\t' | '\r' => c.escape_default().to_string(),
        '\u{1b}' => "\\e".into(),
        '\u{a0}' => "\\_".into(),
        _ if needs_escape(c) => format!("\\U{:08X}", u32::from(c)),
        _ => c.into(),
    }
}
