//! What a support view says: one sentence, then the details as text and as JSON.

use std::io::{self, Write};

use mg_cluster::{Citation, Cluster};
use mg_diagnosis::Names;
use serde::Serialize;
use serde_json::{Value, json};

use crate::table;

/// The answer of a support view. Text is laid out last, so that columns stay straight after
/// secrets are masked and names are redacted.
#[derive(Debug)]
pub struct Answer {
    json: Value,
    blocks: Vec<Block>,
    /// The names that identify the cluster.
    pub names: Names,
    /// Each node's name and address, whose placeholders should match.
    pub nodes: Vec<(String, String)>,
}

#[derive(Debug)]
enum Block {
    /// Begins a section.
    Heading(String),
    /// One line, whatever line breaks its text has.
    Line { indent: usize, text: String },
    /// The first row holds the headers.
    Table(Vec<Vec<String>>),
    /// Lines that stay as they are.
    Verbatim(String),
}

impl Answer {
    /// Begins with `sentence`. The JSON has it as `answer`, followed by the fields of `details`.
    pub fn new(sentence: impl Into<String>, details: &impl Serialize) -> Answer {
        let sentence = sentence.into();
        let mut json = json!({ "answer": sentence });
        if let (Value::Object(all), Value::Object(fields)) = (&mut json, json!(details)) {
            all.extend(fields);
        }
        let blocks = vec![Block::Line { indent: 0, text: sentence }];
        Answer { json, blocks, names: Names::default(), nodes: Vec::new() }
    }

    /// Notes the cluster's names for redaction, and whether the input was read to its end.
    pub(crate) fn about(mut self, cluster: &Cluster) -> Answer {
        self.names = mg_cluster::names(cluster);
        let nodes = cluster.nodes().filter_map(|node| {
            Some((node.0.name.to_string(), node.address("InternalIP")?.to_owned()))
        });
        self.nodes = nodes.collect();
        self.json["complete"] = cluster.index.bundle.complete.into();
        if !cluster.index.bundle.complete {
            let text = "INCOMPLETE: the input could not be read to its end.".to_owned();
            self.blocks.insert(1, Block::Line { indent: 0, text });
        }
        self
    }

    /// Begins a section.
    pub fn heading(&mut self, text: impl Into<String>) {
        self.blocks.push(Block::Heading(text.into()));
    }

    /// A line of a section.
    pub fn line(&mut self, text: impl Into<String>) {
        self.blocks.push(Block::Line { indent: 2, text: text.into() });
    }

    /// A line that belongs to the one above it.
    pub fn detail(&mut self, text: impl Into<String>) {
        self.blocks.push(Block::Line { indent: 4, text: text.into() });
    }

    /// A line of a section, and where the input shows it.
    pub fn cited(&mut self, text: impl Into<String>, citation: &Citation) {
        self.line(text);
        self.detail(citation.to_string());
    }

    /// A table. One without rows is left out.
    pub fn table<const N: usize>(
        &mut self,
        headers: [&str; N],
        rows: impl IntoIterator<Item = [String; N]>,
    ) {
        let rows = std::iter::once(headers.map(str::to_owned)).chain(rows);
        let rows: Vec<Vec<String>> = rows.map(Vec::from).collect();
        self.blocks.extend((rows.len() > 1).then_some(Block::Table(rows)));
    }

    /// Lines that keep their breaks and indents, such as a file's.
    pub fn verbatim(&mut self, text: impl Into<String>) {
        self.blocks.push(Block::Verbatim(text.into()));
    }

    /// Says what the input lacks, so that silence is not taken for a pass.
    pub fn not_checked(&mut self, lacking: &[impl AsRef<str> + Serialize]) {
        self.json["not_checked"] = json!(lacking);
        if !lacking.is_empty() {
            self.heading("Not checked");
            lacking.iter().for_each(|what| self.line(what.as_ref()));
        }
    }

    /// Calls `visit` on every string of both forms, in a fixed order.
    pub fn for_each_text(&mut self, visit: &mut dyn FnMut(&mut String)) {
        for_each_string(&mut self.json, visit);
        for block in &mut self.blocks {
            match block {
                Block::Heading(text) | Block::Line { text, .. } | Block::Verbatim(text) => {
                    visit(text)
                }
                Block::Table(rows) => rows.iter_mut().skip(1).flatten().for_each(&mut *visit),
            }
        }
    }

    /// The form for scripts.
    pub fn json(&self) -> &Value {
        &self.json
    }

    /// Writes the form for people.
    pub fn write_text(self, out: &mut dyn Write) -> io::Result<()> {
        let one_line = |text: &str| text.lines().map(str::trim).collect::<Vec<_>>().join(" ");
        for block in self.blocks {
            match block {
                Block::Heading(text) => writeln!(out, "\n{}", one_line(&text))?,
                Block::Line { indent, text } => writeln!(out, "{:indent$}{}", "", one_line(&text))?,
                Block::Table(rows) => {
                    let mut text = Vec::new();
                    table::write(&mut text, rows, false)?;
                    for line in String::from_utf8_lossy(&text).lines() {
                        writeln!(out, "  {}", line.trim_end())?;
                    }
                }
                Block::Verbatim(text) => writeln!(out, "{}", text.trim_end_matches('\n'))?,
            }
        }
        Ok(())
    }
}

fn for_each_string(value: &mut Value, visit: &mut dyn FnMut(&mut String)) {
    match value {
        Value::String(text) => visit(text),
        Value::Array(items) => items.iter_mut().for_each(|item| for_each_string(item, visit)),
        Value::Object(fields) => fields.values_mut().for_each(|item| for_each_string(item, visit)),
        _ => {}
    }
}
