use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use mg_index::{Error, Index, IndexPlan, Input, Object, Settings};
use mg_logs::Matcher;
use proptest::prelude::ProptestConfig;
use proptest::test_runner::RngSeed;

const KINDS: &[&str] = &[
    "Deployment",
    "PersistentVolumeClaim",
    "StatefulSet",
    "Alert",
    "BootstrapService",
    "CertificateSigningRequest",
    "ClusterOperator",
    "ClusterVersion",
    "Event",
    "FailedUnit",
    "Machine",
    "MachineConfigPool",
    "MachineSet",
    "Namespace",
    "Node",
    "Pod",
];

pub(crate) type Files = Vec<(String, Vec<u8>)>;

pub(crate) fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../testdata/inputs").join(name)
}

pub(crate) fn text_of(name: &str) -> String {
    fs::read_to_string(fixture(name)).unwrap()
}

/// The files of a fixture directory, moved below `prefix`.
pub(crate) fn files_of(name: &str, prefix: &str) -> Files {
    let entry = |entry: std::io::Result<fs::DirEntry>| {
        let (path, own) = entry.map(|entry| (entry.path(), entry.file_name())).unwrap();
        let own = own.to_str().unwrap();
        match fs::read(&path) {
            Ok(bytes) => vec![(format!("{prefix}{own}"), bytes)],
            Err(_) => files_of(&format!("{name}/{own}"), &format!("{prefix}{own}/")),
        }
    };
    fs::read_dir(fixture(name)).unwrap().flat_map(entry).collect()
}

pub(crate) fn files(files: &[(&str, &str)]) -> Files {
    files.iter().map(|(path, text)| (path.to_string(), text.as_bytes().to_vec())).collect()
}

pub(crate) fn try_index(inputs: &[Input]) -> Result<Index, Error> {
    let watch = IndexPlan {
        liveness_components: &[],
        matcher: &Matcher::new(Vec::new()),
        logs: Default::default(),
        kinds: KINDS.iter().map(|kind| (*kind, None)).collect(),
        fields: Default::default(),
        shortest_silence: Duration::from_secs(120),
    };
    Index::build(inputs, &Settings::new(1, 1, None), &watch)
}

pub(crate) fn index_of(name: &str) -> Index {
    try_index(&[Input::Path(fixture(name))]).unwrap()
}

pub(crate) fn index(files: Files) -> Index {
    try_index(&[Input::Memory(files)]).unwrap()
}

pub(crate) fn pasted(text: &str) -> Index {
    index(files(&[("pasted.txt", text)]))
}

pub(crate) fn named<'a>(index: &'a Index, kind: &str, name: &str) -> &'a Object {
    let found = index.objects.of(kind).iter().find(|object| *object.name == *name);
    found.unwrap_or_else(|| panic!("no {kind} {name} among {:?}", objects(index)))
}

/// Each object as `Kind/name`.
pub(crate) fn objects(index: &Index) -> Vec<String> {
    index.objects.iter().map(|object| format!("{}/{}", object.kind, object.name)).collect()
}

/// Each log as `component@node`.
pub(crate) fn logs(index: &Index) -> Vec<String> {
    index.logs.iter().map(|log| format!("{}@{}", log.component, log.node)).collect()
}

/// An object's conditions as `Type=Status`.
pub(crate) fn conditions(object: &Object) -> String {
    let pairs: Vec<_> =
        object.conditions().map(|c| format!("{}={}", c.kind(), c.status())).collect();
    pairs.join(" ")
}

/// Each log as `component@node`, with the numbers and texts of its last lines.
pub(crate) fn tails(index: &Index) -> Vec<(String, Vec<(u64, String)>)> {
    let tail = |log: &mg_index::Log| {
        log.stream.tail.iter().map(|line| (line.number, line.text.clone())).collect()
    };
    logs(index).into_iter().zip(index.logs.iter().map(tail)).collect()
}

/// The texts of the last lines of every log, or nothing if the text is refused.
pub(crate) fn output(text: &str) -> Vec<String> {
    let index = try_index(&[Input::Memory(files(&[("pasted.txt", text)]))]);
    let lines = index.iter().flat_map(tails).flat_map(|(_, lines)| lines);
    lines.map(|(_, text)| text).collect()
}

/// The settings of a quick property test that gives the same cases in every run.
pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(13);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// A text that is an input by itself, and not a member of one.
pub(crate) fn given(text: &str) -> Index {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, text).unwrap();
    try_index(&[Input::Path(file.path().to_owned())]).unwrap()
}
