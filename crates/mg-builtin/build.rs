//! Compiles the rule files into the binary.
//!
//! Parsing their YAML at every start would take longer than diagnosing a small gather, so each is
//! also stored as JSON, without its tests.

use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=rules");
    println!("cargo::rerun-if-changed=knowledge");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let mut table = String::from("&[\n");
    for family in sorted(Path::new("rules"))?.iter().filter(|path| path.is_dir()) {
        for file in
            sorted(family)?.iter().filter(|path| path.extension().is_some_and(|e| e == "yaml"))
        {
            let (source, json) = convert(file)?;
            let path = file.to_string_lossy().replace('\\', "/");
            writeln!(
                table,
                "EmbeddedRule {{ path: {path:?}, source: {source:?}, json: {json:?} }},"
            )?;
        }
    }
    fs::write(out.join("rules.rs"), table + "]")?;
    fs::write(out.join("noise.json"), convert(Path::new("knowledge/noise.yaml"))?.1)?;
    Ok(())
}

fn sorted(directory: &Path) -> std::io::Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(directory)?
        .map(|entry| Ok(entry?.path()))
        .collect::<std::io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

fn convert(file: &Path) -> Result<(String, String), Box<dyn Error>> {
    let source = fs::read_to_string(file)?;
    let parsed = mg_yaml::parse(source.as_bytes(), &mg_yaml::Filter::all(), &Default::default());
    if let Some(error) = parsed.error {
        return Err(format!("{}: {error}", file.display()).into());
    }
    let mut value = serde_json::to_value(parsed.documents.first().map(|tree| tree.root()))?;
    if let Some(rule) = value.as_object_mut() {
        rule.remove("tests");
    }
    merge_keys(&mut value);
    Ok((source, value.to_string()))
}

/// Applies YAML's `<<`, with which one block of a rule varies another.
fn merge_keys(value: &mut serde_json::Value) {
    match value {
        serde_json::Value::Array(items) => items.iter_mut().for_each(merge_keys),
        serde_json::Value::Object(map) => {
            map.values_mut().for_each(merge_keys);
            let bases = match map.remove("<<") {
                Some(serde_json::Value::Array(bases)) => bases,
                base => Vec::from_iter(base),
            };
            for (key, inner) in bases.iter().filter_map(|base| base.as_object()).flatten() {
                map.entry(key).or_insert_with(|| inner.clone());
            }
        }
        _ => {}
    }
}
