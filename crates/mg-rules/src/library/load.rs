//! Reads rule files, from the binary and from disk.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use encoding_rs_io::DecodeReaderBytes;
use mg_diagnosis::wording::suggest;
use walkdir::WalkDir;

use super::error::RuleError;
use super::rule::RuleSource;
use crate::format::RuleFile;

/// The version of the rule format that this release reads.
const FORMAT: u32 = 1;

/// A rule file that is compiled into the binary.
pub struct EmbeddedRule {
    /// Such as `rules/etcd/etcd-no-space.yaml`.
    pub path: &'static str,
    /// The file's text.
    pub source: &'static str,
    /// The same without its tests, which is much quicker to read.
    pub json: &'static str,
}

/// What is compiled into the binary.
pub struct BuiltIn {
    /// The rule files.
    pub rules: &'static [EmbeddedRule],
    /// The known noise.
    pub noise_json: &'static str,
}

/// All rules, by id.
pub(super) fn rules(
    built_in: &BuiltIn,
    paths: &[PathBuf],
) -> Result<Vec<(RuleSource, RuleFile)>, RuleError> {
    let mut rules: BTreeMap<String, (RuleSource, RuleFile)> = BTreeMap::new();
    for embedded in built_in.rules {
        let source =
            RuleSource { path: embedded.path.into(), text: embedded.source.into(), built_in: true };
        // The YAML parser's error has the line.
        let file: RuleFile = serde_json::from_str(embedded.json)
            .map_err(|error| source.parse().err().unwrap_or_else(|| source.error_at(1, error)))?;
        rules.insert(file.id.clone(), (source, file));
    }
    for path in paths {
        let files = rule_files(path)
            .map_err(|error| RuleError::new(format!("{}: {error}", path.display())))?;
        if files.is_empty() {
            return Err(RuleError::new(format!(
                "{}: no .yaml rule files in this directory",
                path.display()
            )));
        }
        for path in files {
            let source = read(&path)?;
            let file = source.parse()?;
            if let Some((other, _)) = rules
                .get(&file.id)
                .filter(|(other, _)| !other.built_in && other.path != source.path)
            {
                return Err(source.error(
                    &file.id,
                    format_args!("the id `{}` is also used by {}", file.id, other.path),
                ));
            }
            rules.insert(file.id.clone(), (source, file));
        }
    }
    Ok(rules.into_values().collect())
}

fn read(path: &Path) -> Result<RuleSource, RuleError> {
    let text = File::open(path)
        .and_then(|file| io::read_to_string(DecodeReaderBytes::new(file)))
        .map_err(|error| RuleError::new(format!("{}: {error}", path.display())))?;
    Ok(RuleSource {
        path: Cow::Owned(path.display().to_string()),
        text: Cow::Owned(text),
        built_in: false,
    })
}

/// A file of any name, or the YAML files below a directory that are not hidden.
fn rule_files(path: &Path) -> io::Result<Vec<PathBuf>> {
    if !path.metadata()?.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let mut files = Vec::new();
    let entries = WalkDir::new(path).min_depth(1).follow_links(true).sort_by_file_name();
    for entry in entries
        .into_iter()
        .filter_entry(|entry| !entry.file_name().to_string_lossy().starts_with('.'))
    {
        let file = entry?.into_path();
        if file.is_file() && file.extension().is_some_and(|end| end == "yaml" || end == "yml") {
            files.push(file);
        }
    }
    Ok(files)
}

impl RuleSource {
    /// The whole file, tests included.
    pub fn parse(&self) -> Result<RuleFile, RuleError> {
        let options = serde_saphyr::options! { strict_booleans: true, with_snippet: false };
        let file: RuleFile =
            serde_saphyr::from_str_with_options(&self.text, options).map_err(|error| {
                self.error_at(
                    error.location().map_or(1, |at| at.line()),
                    reword(&error.to_string()),
                )
            })?;
        match file.format {
            Some(format) if format != FORMAT => Err(self.error(
                "format",
                format_args!("rule format {format} needs another release; this one reads {FORMAT}"),
            )),
            _ => Ok(file),
        }
    }
}

/// Turns serde's ``unknown field `a`, expected one of ...`` into a suggestion.
fn reword(message: &str) -> String {
    let message = message.lines().next().unwrap_or("");
    let message = message.rsplit_once(" at line ").map_or(message, |(message, _)| message);
    let parts = || {
        let (what, rest) = message.split_once("unknown ")?.1.split_once(" `")?;
        let (wrong, choices) = rest.split_once("`, expected ")?;
        Some((
            if what == "field" { "key" } else { "value" },
            wrong,
            choices.trim_start_matches("one of "),
        ))
    };
    match parts() {
        Some((what, wrong, choices)) => {
            let choices =
                choices.split([',', ' ', '`']).filter(|choice| !matches!(*choice, "" | "or"));
            format!("unknown {what} `{wrong}`{}", suggest(wrong, choices))
        }
        None => message.replace("missing field", "missing key"),
    }
}
