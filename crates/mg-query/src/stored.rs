//! Writes stored objects as `oc` does.

use std::io::{self, Write};

use mg_index::Object;
use mg_yaml::{Value, to_yaml};
use serde::Serialize;
use serde_json::ser::PrettyFormatter;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct List<'a> {
    api_version: &'a str,
    items: Vec<Value<'a>>,
    kind: &'a str,
    metadata: serde_json::Value,
}

/// One object as JSON.
pub fn json(out: &mut dyn Write, object: Value) -> io::Result<()> {
    indented(out, &object)
}

/// A List as JSON.
pub fn json_list(out: &mut dyn Write, objects: &[&Object]) -> io::Result<()> {
    let items = objects.iter().map(|object| object.value()).collect();
    let metadata = serde_json::json!({"resourceVersion": ""});
    indented(out, &List { api_version: "v1", items, kind: "List", metadata })
}

fn indented(out: &mut dyn Write, value: &impl Serialize) -> io::Result<()> {
    let formatter = PrettyFormatter::with_indent(b"    ");
    value.serialize(&mut serde_json::Serializer::with_formatter(&mut *out, formatter))?;
    writeln!(out)
}

/// A List as YAML.
pub fn yaml_list(out: &mut dyn Write, objects: &[&Object]) -> io::Result<()> {
    writeln!(out, "apiVersion: v1\nitems:{}", if objects.is_empty() { " []" } else { "" })?;
    for object in objects {
        for (index, line) in to_yaml(object.value()).split_inclusive('\n').enumerate() {
            let margin = match (index, line) {
                (0, _) => "- ",
                (_, "\n") => "",
                _ => "  ",
            };
            write!(out, "{margin}{line}")?;
        }
    }
    writeln!(out, "kind: List\nmetadata:\n  resourceVersion: \"\"")
}
