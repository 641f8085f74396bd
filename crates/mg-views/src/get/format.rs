//! The output formats other than the tables of each kind.

use std::io::{self, Write};
use std::str::FromStr;

use mg_index::Object;
use mg_index::catalogue::qualified;
use mg_query::stored;
use mg_query::table;
use mg_yaml::{Filter, Kind, Limits, Value, to_yaml};

use crate::jsonpath::{JsonPath, Template};

/// The value of `-o`.
#[derive(Clone, Debug, Default)]
pub enum Format {
    /// The columns of the kind.
    #[default]
    Table,
    /// Those and its further columns.
    Wide,
    /// The stored objects.
    Yaml,
    /// The stored objects.
    Json,
    /// `kind.group/name`
    Name,
    /// `jsonpath=TEMPLATE`
    JsonPath(Template),
    /// `custom-columns=HEADER:PATH,...`
    Columns(Vec<(String, JsonPath)>),
}

impl FromStr for Format {
    type Err = String;

    fn from_str(text: &str) -> Result<Format, String> {
        Ok(match text.split_once('=').unwrap_or((text, "")) {
            ("wide", "") => Format::Wide,
            ("yaml", "") => Format::Yaml,
            ("json", "") => Format::Json,
            ("name", "") => Format::Name,
            ("jsonpath", template) if !template.is_empty() => Format::JsonPath(template.parse()?),
            ("custom-columns", columns) => Format::Columns(custom_columns(columns)?),
            _ => {
                return Err("expected wide, yaml, json, name, jsonpath=TEMPLATE or \
                            custom-columns=HEADER:PATH,..."
                    .to_owned());
            }
        })
    }
}

fn custom_columns(text: &str) -> Result<Vec<(String, JsonPath)>, String> {
    let mut depth = 0;
    let columns = text.split(|c| {
        depth += i32::from(c == '[') - i32::from(c == ']');
        c == ',' && depth == 0
    });
    let column = |column: &str| {
        let wrong = || format!("expected HEADER:PATH, not `{column}`");
        let (header, path) = column.split_once(':').ok_or_else(wrong)?;
        Ok((header.to_owned(), path.parse()?))
    };
    columns.map(column).collect()
}

impl Format {
    pub(crate) fn is_table(&self) -> bool {
        matches!(self, Format::Table | Format::Wide)
    }

    /// `is_one` says that one object was asked for by name, which is then not put in a List.
    pub(crate) fn write(
        &self,
        out: &mut dyn Write,
        objects: &[&Object],
        is_one: bool,
        no_headers: bool,
    ) -> io::Result<()> {
        let single = objects.first().filter(|_| is_one && objects.len() == 1).map(|o| o.value());
        match (self, single) {
            (Format::Yaml, Some(object)) => out.write_all(to_yaml(object).as_bytes()),
            (Format::Yaml, None) => stored::yaml_list(out, objects),
            (Format::Json, Some(object)) => stored::json(out, object),
            (Format::Json, None) => stored::json_list(out, objects),
            (Format::JsonPath(template), Some(object)) => template.write(out, object),
            (Format::JsonPath(template), None) => {
                // The objects are in many trees, and a path needs one.
                let mut text = Vec::new();
                stored::json_list(&mut text, objects)?;
                let parsed = mg_yaml::parse(&text, &Filter::all(), &Limits::scaled(3));
                match parsed.error {
                    Some(error) => Err(io::Error::other(error.to_string())),
                    None => parsed
                        .documents
                        .iter()
                        .try_for_each(|list| template.write(out, list.root())),
                }
            }
            (Format::Columns(columns), _) => {
                let mut rows = vec![columns.iter().map(|(header, _)| header.clone()).collect()];
                for object in objects {
                    rows.push(columns.iter().map(|(_, path)| custom_cell(path, object)).collect());
                }
                table::write(out, rows, no_headers)
            }
            (Format::Name | Format::Table | Format::Wide, _) => {
                objects.iter().try_for_each(|object| writeln!(out, "{}", typed_name(object)))
            }
        }
    }
}

/// `deployment.apps/web`
pub(super) fn typed_name(object: &Object) -> String {
    format!("{}/{}", qualified(&object.kind.to_lowercase(), &object.group), object.name)
}

fn custom_cell(path: &JsonPath, object: &Object) -> String {
    let found: Vec<String> = path.find(object.value()).into_iter().map(|v| go_text(v, 0)).collect();
    if found.is_empty() { "<none>".to_owned() } else { found.join(",") }
}

/// A value as Go prints it, down to a depth that nobody reads in a table.
fn go_text(value: Value, depth: usize) -> String {
    let joined = |parts: Vec<String>| parts.join(" ");
    match value.kind() {
        _ if depth > 32 => "...".to_owned(),
        Kind::Null => "<nil>".to_owned(),
        Kind::List => {
            format!("[{}]", joined(value.items().map(|v| go_text(v, depth + 1)).collect()))
        }
        Kind::Map => {
            let entries =
                value.entries().map(|(key, v)| format!("{key}:{}", go_text(v, depth + 1)));
            format!("map[{}]", joined(entries.collect()))
        }
        _ => value.str().to_owned(),
    }
}
