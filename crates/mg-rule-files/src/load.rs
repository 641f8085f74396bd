//! Reads rule files, from the binary and from disk.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use encoding_rs_io::DecodeReaderBytes;
use mg_diagnosis::wording::suggest;
use mg_engine::parallel;
use mg_rules::format::RuleFile;
use mg_rules::{BuiltIn, CompiledRule, EmbeddedRule, Library, RuleError, RuleSource};
use walkdir::WalkDir;

/// The version of the rule format that this release reads.
const FORMAT: u32 = 1;

/// Loads the built-in rules and those in `paths`, which are files or directories. A user's rule
/// replaces the built-in one of the same id.
pub fn load_rules(built_in: &BuiltIn, paths: &[PathBuf]) -> Result<Library, RuleError> {
    let (files, analyzers) = (rules(built_in, paths)?, mg_engine::analyzer_specs());
    let compiled = parallel::map(files.into_iter().enumerate(), |(index, (source, file))| {
        CompiledRule::new(index, source, file, &analyzers)
    });
    Library::new(compiled.collect::<Result<_, _>>()?, built_in.noise_json)
}

/// All rules, by id.
fn rules(
    built_in: &BuiltIn,
    paths: &[PathBuf],
) -> Result<Vec<(RuleSource, Box<RuleFile>)>, RuleError> {
    let mut rules: BTreeMap<String, (RuleSource, Box<RuleFile>)> = BTreeMap::new();
    for (source, file) in parallel::map(built_in.rules.iter(), EmbeddedRule::read) {
        // The YAML parser's error has the line.
        let file = file
            .map_err(|error| parse(&source).err().unwrap_or_else(|| source.error_at(1, error)))?;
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
            let file = Box::new(parse(&source)?);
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

/// The whole file, tests included.
pub(crate) fn parse(source: &RuleSource) -> Result<RuleFile, RuleError> {
    let options = serde_saphyr::options! { strict_booleans: true, with_snippet: false };
    let file: RuleFile =
        serde_saphyr::from_str_with_options(&source.text, options).map_err(|error| {
            source.error_at(error.location().map_or(1, |at| at.line()), reword(&error.to_string()))
        })?;
    match file.format {
        Some(format) if format != FORMAT => Err(source.error(
            "format",
            format_args!("rule format {format} needs another release; this one reads {FORMAT}"),
        )),
        _ => Ok(file),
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
