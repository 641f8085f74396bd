//! `get`, `describe`, `logs`, `events`, `audit`, `grep` and `show`, through the binary.

mod audit;
mod corpus;
mod describe;
mod events;
mod get;
mod grep;
mod lab;
mod logs;
mod show;

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use assert_cmd::Command;
use flate2::Compression;
use flate2::write::GzEncoder;
use tempfile::TempDir;

use crate::support;

/// What a call printed, and its exit code.
struct Answer {
    out: String,
    err: String,
    code: i32,
}

/// Splits at spaces, except inside backticks.
fn words(call: &str) -> Vec<&str> {
    let parts = call.split('`').enumerate();
    parts
        .flat_map(
            |(i, part)| if i % 2 == 1 { vec![part] } else { part.split_whitespace().collect() },
        )
        .collect()
}

fn command(from: &Path, call: &str) -> Command {
    let mut command = support::command();
    command.env("MG_FROM", from).args(words(call));
    command
}

fn answer(command: &mut Command) -> Answer {
    let output = command.output().unwrap();
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    Answer {
        out: text(&output.stdout),
        err: text(&output.stderr),
        code: output.status.code().unwrap(),
    }
}

/// The output of a call that must succeed.
#[track_caller]
fn ask(from: &Path, call: &str) -> String {
    let answer = answer(&mut command(from, call));
    assert_eq!(answer.code, 0, "{call}: {}", answer.err);
    answer.out
}

fn lab(name: &str) -> PathBuf {
    support::testdata("lab").join(name)
}

/// Each line with one space between its words.
fn squeezed(text: &str) -> Vec<String> {
    text.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ")).collect()
}

/// A gather that ended at 2024-03-05 12:00 UTC, two directories below the input's top.
struct Gather(TempDir);

impl Gather {
    fn new() -> Gather {
        Gather::empty().with("timestamp", "2024-03-05 12:00:00 +0000 UTC m=+1.0\n")
    }

    fn empty() -> Gather {
        Gather(TempDir::new().unwrap())
    }

    fn with(self, path: &str, content: impl AsRef<[u8]>) -> Gather {
        let file = self.0.path().join("case/image").join(path);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        let mut content = content.as_ref().to_vec();
        if path.ends_with(".gz") {
            let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
            encoder.write_all(&content).unwrap();
            content = encoder.finish().unwrap();
        }
        fs::write(file, content).unwrap();
        self
    }

    /// A list of objects, each given as the inside of a flow mapping.
    fn with_list(self, path: &str, version: &str, kind: &str, items: &[&str]) -> Gather {
        let items =
            items.iter().map(|item| format!("{{apiVersion: {version}, kind: {kind}, {item}}}"));
        let items = items.collect::<Vec<_>>().join(", ");
        self.with(path, format!("apiVersion: {version}\nitems: [{items}]\nkind: {kind}List\n"))
    }

    fn run(&self, call: &str) -> Answer {
        answer(&mut command(self.0.path(), call))
    }

    #[track_caller]
    fn out(&self, call: &str) -> String {
        ask(self.0.path(), call)
    }

    #[track_caller]
    fn rows(&self, call: &str) -> Vec<String> {
        squeezed(&self.out(call))
    }

    /// Checks that a call is refused with a message that has these words.
    #[track_caller]
    fn refuses(&self, call: &str, words: &str) {
        let Answer { err, code, .. } = self.run(call);
        assert!(code == 2 && err.contains(words), "{call}: exit {code}: {err}");
    }

    /// Checks that a call succeeds with a note that has these words.
    #[track_caller]
    fn notes(&self, call: &str, words: &str) {
        let Answer { err, code, .. } = self.run(call);
        assert!(code == 0 && err.contains(words), "{call}: exit {code}: {err}");
    }
}
