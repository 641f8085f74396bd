//! Agreement with the files of real gathers, read by other code than the product's.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use flate2::read::MultiGzDecoder;
use serde_json::Value;

use super::ask;

fn gathers() -> [PathBuf; 2] {
    ["gcp-4.18.tar.gz", "aws-4.8.tar.gz"].map(crate::support::corpus)
}

/// The decompressed files of an archive, by path.
fn extracted(archive: &Path) -> BTreeMap<String, String> {
    let mut tar = tar::Archive::new(MultiGzDecoder::new(File::open(archive).unwrap()));
    let entries = tar.entries().unwrap().map(Result::unwrap);
    let file = |mut entry: tar::Entry<_>| {
        let (path, mut bytes) = (entry.path().unwrap().to_string_lossy().into_owned(), Vec::new());
        match path.ends_with(".gz") && entry.size() > 0 {
            true => MultiGzDecoder::new(entry).read_to_end(&mut bytes).unwrap(),
            false => entry.read_to_end(&mut bytes).unwrap(),
        };
        (path.trim_start_matches("./").to_owned(), String::from_utf8_lossy(&bytes).into_owned())
    };
    entries.filter(|entry| entry.header().entry_type().is_file()).map(file).collect()
}

fn identity(object: &Value) -> String {
    let group =
        object["apiVersion"].as_str().unwrap().rsplit_once('/').map_or("", |(group, _)| group);
    let (kind, metadata) = (object["kind"].as_str().unwrap(), &object["metadata"]);
    format!("{kind}.{group} {} {}", metadata["namespace"], metadata["name"])
}

#[test]
#[ignore = "needs MG_CORPUS"]
fn get_gives_back_every_stored_object() {
    for archive in gathers() {
        let mut stored: BTreeMap<String, Vec<Value>> = BTreeMap::new();
        for (path, text) in extracted(&archive) {
            if path.ends_with(".yaml") && !path.contains("aggregated-discovery") {
                let document: Value = serde_yaml::from_str(&text).unwrap();
                let objects = match document.get("items") {
                    Some(items) => items.as_array().cloned().unwrap_or_default(),
                    None => vec![document],
                };
                objects
                    .into_iter()
                    .for_each(|object| stored.entry(identity(&object)).or_default().push(object));
            }
        }
        let mut kinds: Vec<&str> = stored.keys().filter_map(|key| key.split(' ').next()).collect();
        kinds.dedup();
        for format in ["json", "yaml"] {
            let text = ask(&archive, &format!("get {} -o {format}", kinds.join(",")));
            let list: Value = if format == "json" {
                serde_json::from_str(&text).unwrap()
            } else {
                serde_yaml::from_str(&text).unwrap()
            };
            let items = list["items"].as_array().unwrap();
            assert_eq!(items.len(), stored.len());
            items.iter().for_each(|item| {
                assert!(stored[&identity(item)].contains(item), "{}", identity(item))
            });
        }
        assert!(
            ask(&archive, &format!("get {} -o wide", kinds.join(","))).lines().count()
                > stored.len()
        );
    }
}

#[test]
#[ignore = "needs MG_CORPUS"]
fn logs_agree_with_the_files() {
    for archive in gathers() {
        let files = extracted(&archive);
        for (name, option) in [("current.log", ""), ("previous.log", "--previous")] {
            let printed = ask(
                &archive,
                &format!("logs -l !none --all-containers --prefix --timestamps {option}"),
            );
            let mut ours: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
            for (label, line) in
                printed.split_terminator('\n').map(|line| line.split_once(' ').unwrap())
            {
                ours.entry(label).or_default().push(line);
            }
            let mut theirs: BTreeMap<String, Vec<&str>> = BTreeMap::new();
            for (path, text) in
                files.iter().filter(|(path, text)| path.ends_with(name) && !text.is_empty())
            {
                let parts: Vec<&str> = path.rsplit('/').collect();
                theirs
                    .entry(format!("[pod/{}/{}]", parts[4], parts[2]))
                    .or_default()
                    .extend(text.split_terminator('\n'));
            }
            assert_eq!(ours.len(), theirs.len());
            for (label, mut lines) in theirs {
                // Pods of one name in several namespaces share a label, and paths sort otherwise.
                let mut own = ours[&*label].clone();
                if own != lines && label.contains("installer-") | label.contains("pruner-") {
                    own.sort_unstable();
                    lines.sort_unstable();
                }
                assert!(own == lines, "{label}");
            }
        }
    }
}

#[test]
#[ignore = "needs MG_CORPUS"]
fn grep_agrees_with_a_search_of_each_line() {
    for archive in gathers() {
        let files = extracted(&archive);
        for pattern in ["leaderelection", r"(?i)timeout.*\d+s$", r"^\s+phase: [^RS]"] {
            let regex = regex::Regex::new(pattern).unwrap();
            let mut expected = String::new();
            for (path, text) in &files {
                for (line, number) in
                    text.split_terminator('\n').zip(1..).filter(|(line, _)| regex.is_match(line))
                {
                    expected += &format!("{path}:{number}:{line}\n");
                }
            }
            assert!(ask(&archive, &format!("grep `{pattern}`")) == expected, "{pattern}");
        }
    }
}
