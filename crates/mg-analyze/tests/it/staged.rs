//! The rules' own firing cases, as material for larger gathers.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use mg_analyze::{Diagnosis, Options, Severity, State};
use mg_engine::Question;
use mg_index::{Index, Input, Settings};
use mg_logs::{Envelope, Framing, Time};
use mg_rules::Library;
use serde_json::Value;

use crate::gather::Gather;

pub(crate) static LIBRARY: LazyLock<Library> =
    LazyLock::new(|| mg_rule_files::load_rules(&mg_builtin::RULES, &[]).unwrap());

/// One firing case of a rule.
#[derive(Clone)]
pub(crate) struct Case {
    pub rule: String,
    /// Counted from 1, as `rules test` does.
    pub number: usize,
    pub state: State,
    pub least_severity: Severity,
    /// By path.
    pub objects: BTreeMap<String, Value>,
    /// Logs and other files, by path.
    pub texts: BTreeMap<String, String>,
}

impl Case {
    /// A rule's cases in a gather taken at `now`, with each first text of `renames` replaced by the second.
    pub(crate) fn all_of(rule: &str, now: Time, renames: &[(&str, &str)]) -> Vec<Case> {
        let rename =
            |text: String| renames.iter().fold(text, |text, (old, new)| text.replace(old, new));
        let staged = mg_rule_files::stage(&LIBRARY, rule, now.timestamp()).unwrap();
        let case = |(staged, number): (mg_rule_files::Staged, usize)| {
            let (mut objects, mut texts) = (BTreeMap::new(), BTreeMap::new());
            for (path, bytes) in staged.files.into_iter().filter(|(path, _)| path != "timestamp") {
                let (path, text) = (rename(path), rename(String::from_utf8(bytes).unwrap()));
                let is_resource = path.starts_with("namespaces/")
                    || path.starts_with("cluster-scoped-resources/");
                if is_resource && path.ends_with(".json") {
                    objects.insert(path, serde_json::from_str(&text).unwrap());
                } else {
                    texts.insert(path, text);
                }
            }
            Case {
                rule: rule.to_owned(),
                number,
                state: staged.state,
                least_severity: staged.least_severity,
                objects,
                texts,
            }
        };
        staged.into_iter().zip(1..).map(case).collect()
    }
}

/// Whether the lines of this member can be merged with others by their times.
pub(crate) fn is_log(path: &str) -> bool {
    path.ends_with(".log") || path.ends_with(".logs")
}

impl Gather {
    /// Merges the cases' lines into the logs by time, and lays their objects over those at the same
    /// paths. Where cases disagree, the first one is right.
    pub(crate) fn add(&mut self, cases: &[&Case]) {
        let mut texts: BTreeMap<&String, Vec<&str>> = BTreeMap::new();
        for (path, text) in cases.iter().flat_map(|case| &case.texts) {
            texts.entry(path).or_default().push(text);
        }
        for (path, mut parts) in texts {
            let known = self.files.contains_key(path).then(|| self.text(path));
            parts.extend(known.as_deref());
            self.write(
                path,
                if is_log(path) { by_time(path, &parts, self.now) } else { parts[0].to_owned() },
            );
        }
        for (path, object) in cases.iter().rev().flat_map(|case| &case.objects) {
            let mut known = self
                .files
                .get(path)
                .map_or(Value::Null, |bytes| serde_json::from_slice(bytes).unwrap());
            overlay(&mut known, object);
            self.write(path, format!("{known:#}\n"));
        }
    }

    /// The whole pipeline on one thread, without the cost of a process and an archive.
    pub(crate) fn diagnose_in_memory(&self) -> Diagnosis {
        self.diagnose_with(&LIBRARY)
    }

    pub(crate) fn diagnose_with(&self, library: &Library) -> Diagnosis {
        let gap = Options::default().gap;
        let files = self.files.iter().map(|(path, bytes)| (path.clone(), bytes.to_vec())).collect();
        let index = Index::build(
            &[Input::Memory(files)],
            &Settings::new(1, 1, None),
            &library.index_plan(gap),
        )
        .unwrap();
        mg_engine::diagnose(
            library,
            &index,
            Question { gap, window: None, jobs: 1, every_gap: false },
        )
    }
}

/// A line without a time stays behind the one before it.
fn by_time(path: &str, logs: &[&str], now: Time) -> String {
    let framing =
        if path.starts_with("host_service_logs/") { Framing::Journal } else { Framing::Program };
    let mut lines = Vec::new();
    for log in logs {
        let mut time = None;
        for line in log.lines() {
            time =
                Envelope::read(line.as_bytes(), framing).time.map(|time| time.settle(now)).or(time);
            lines.push((time, line));
        }
    }
    lines.sort_by_key(|(time, _)| *time);
    lines.into_iter().flat_map(|(_, line)| [line, "\n"]).collect()
}

fn overlay(object: &mut Value, over: &Value) {
    let (Some(fields), Some(news)) = (object.as_object_mut(), over.as_object()) else {
        return object.clone_from(over);
    };
    for (key, new) in news {
        match (fields.entry(key).or_insert(Value::Null), new) {
            (Value::Array(known), Value::Array(news)) if key == "conditions" => {
                news.iter().for_each(|new| add_condition(known, new.clone()));
            }
            (known, _) => overlay(known, new),
        }
    }
}

/// Two messages of one state are joined, as an operator joins those of its controllers.
fn add_condition(conditions: &mut Vec<Value>, mut new: Value) {
    if let Some(at) = conditions.iter().position(|known| known["type"] == new["type"]) {
        let known = conditions.remove(at);
        let messages = new["message"].as_str().zip(known["message"].as_str());
        if let Some((first, second)) = messages.filter(|_| known["status"] == new["status"]) {
            new["message"] = format!("{first}\n{second}").into();
        }
    }
    conditions.push(new);
}
