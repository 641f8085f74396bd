//! A gather held in memory, so that a test can alter it and feed it to the command.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use mg_analyze::{Diagnosis, Evidence};
use mg_index::KindName;
use mg_logs::{Envelope, Framing, Time};
use serde_json::{Value, json};

use crate::support::{command, corpus};

pub(crate) const REAL: [&str; 3] = ["aws-4.8.tar.gz", "azure-4.8.tar.xz", "gcp-4.18.tar.gz"];

pub(crate) fn minutes(count: u64) -> Duration {
    Duration::from_secs(count * 60)
}

/// The members under a gather's root, decompressed. Copies share what they have not changed.
#[derive(Clone)]
pub(crate) struct Gather {
    pub files: BTreeMap<String, Arc<Vec<u8>>>,
    /// The start of the gather.
    pub now: Time,
}

struct Everything;

impl mg_archive::Select for Everything {
    fn file(&self, path: &str) -> bool {
        !path.ends_with(".html")
    }
}

impl Gather {
    pub(crate) fn read(archive: &Path) -> Gather {
        let input = [mg_archive::Input::Path(archive.to_owned())];
        let member = |member: &mut mg_archive::Member| {
            (member.path().to_owned(), member.whole().unwrap().to_vec())
        };
        let members =
            mg_archive::read(&input, &mg_archive::Options::default(), &Everything, member)
                .unwrap()
                .results;
        let root = members
            .iter()
            .find_map(|(path, _)| Some(path[..path.find("namespaces/")?].to_owned()))
            .unwrap();
        let inside = members.into_iter().filter_map(|(path, bytes)| {
            Some((path.strip_prefix(&root)?.to_owned(), Arc::new(bytes)))
        });
        let files: BTreeMap<_, _> = inside.collect();
        let now = files["timestamp"]
            .split(|&b| b == b'\n')
            .filter_map(mg_logs::parse_time_prefix)
            .min()
            .unwrap();
        Gather { files, now }
    }

    /// A copy of one of the [`REAL`] gathers.
    pub(crate) fn real(name: &str) -> Gather {
        static READ: [OnceLock<Gather>; 3] = [const { OnceLock::new() }; 3];
        READ[REAL.iter().position(|real| *real == name).unwrap()]
            .get_or_init(|| Gather::read(&corpus(name)))
            .clone()
    }

    /// A tar archive of the members in this order.
    pub(crate) fn pack<'p>(&self, paths: impl IntoIterator<Item = &'p String>) -> Vec<u8> {
        let mut archive = tar::Builder::new(Vec::new());
        for path in paths {
            let mut header = tar::Header::new_gnu();
            header.set_size(self.files[path].len() as u64);
            header.set_mode(0o644);
            archive
                .append_data(&mut header, format!("must-gather/{path}"), &self.files[path][..])
                .unwrap();
        }
        archive.into_inner().unwrap()
    }

    pub(crate) fn diagnose(&self) -> Diagnosis {
        let run = command()
            .args(["-", "--format", "json"])
            .write_stdin(self.pack(self.files.keys()))
            .assert()
            .success();
        serde_json::from_slice(&run.get_output().stdout).unwrap()
    }

    pub(crate) fn text(&self, path: &str) -> String {
        String::from_utf8_lossy(&self.files[path]).into_owned()
    }

    pub(crate) fn write(&mut self, path: &str, text: impl Into<Vec<u8>>) {
        self.files.insert(path.to_owned(), Arc::new(text.into()));
    }

    /// The paths that hold all these parts.
    pub(crate) fn paths(&self, parts: &[&str]) -> Vec<String> {
        self.files
            .keys()
            .filter(|path| parts.iter().all(|part| path.contains(part)))
            .cloned()
            .collect()
    }

    /// The objects of a kind, from its list or else from its single files.
    pub(crate) fn objects(&self, kind: &str, namespace: &str) -> Vec<Value> {
        let stem = directory_of(kind, namespace);
        let parse = |path: &String| serde_yaml::from_slice::<Value>(&self.files[path]).unwrap();
        match self.files.get_key_value(&format!("{stem}.yaml")) {
            Some((list, _)) => parse(list)["items"].as_array().cloned().unwrap_or_default(),
            None => self.paths(&[&format!("{stem}/")]).iter().map(parse).collect(),
        }
    }

    /// Changes, adds or removes objects of a kind, and writes them back as one list.
    pub(crate) fn edit(
        &mut self,
        kind: &str,
        namespace: &str,
        change: impl FnOnce(&mut Vec<Value>),
    ) {
        let (stem, mut items) = (directory_of(kind, namespace), self.objects(kind, namespace));
        change(&mut items);
        let single_pod = |path: &str| {
            kind == "Pod"
                && path.starts_with(&format!("namespaces/{namespace}/pods/"))
                && path.ends_with(".yaml")
        };
        self.files.retain(|path, _| !path.starts_with(&format!("{stem}/")) && !single_pod(path));
        let list = json!({"apiVersion": "v1", "items": items, "kind": "List"});
        self.write(&format!("{stem}.yaml"), serde_yaml::to_string(&list).unwrap());
    }

    /// Changes the objects of a kind whose name starts with `prefix`. There must be one.
    pub(crate) fn change(
        &mut self,
        kind: &str,
        namespace: &str,
        prefix: &str,
        change: impl FnMut(&mut Value),
    ) {
        self.edit(kind, namespace, |items| {
            let count =
                items.iter_mut().filter(|item| name(item).starts_with(prefix)).map(change).count();
            assert!(count > 0, "no {kind} {prefix}");
        });
    }

    /// The logs of every pod on a node, and the journals that may hold its lines.
    pub(crate) fn logs_of(&self, node: &str) -> Vec<String> {
        let on_node = |path: &&String| {
            path.contains("/pods/")
                && path.ends_with(".yaml")
                && self.text(path).contains(&format!("\n  nodeName: {node}\n"))
        };
        let pods = self
            .files
            .keys()
            .filter(on_node)
            .map(|path| format!("{}/", path.rsplit_once('/').unwrap().0));
        let mut logs: Vec<String> =
            pods.flat_map(|directory| self.paths(&[&directory, "/logs/"])).collect();
        logs.extend(
            self.paths(&["host_service_logs/"])
                .into_iter()
                .chain(self.paths(&[node, "_logs_kubelet"])),
        );
        logs
    }

    /// Removes the lines that `host` wrote at the times that `unwanted` accepts, and returns the
    /// times of its other lines.
    pub(crate) fn cut(
        &mut self,
        path: &str,
        host: &str,
        unwanted: impl Fn(Time) -> bool,
    ) -> Vec<Time> {
        let framing = if path.contains("/logs/") { Framing::Program } else { Framing::Journal };
        let (mut kept, mut times, mut dropping) = (Vec::new(), Vec::new(), false);
        for line in self.files[path].split_inclusive(|&b| b == b'\n') {
            let envelope = Envelope::read(line.trim_ascii_end(), framing);
            if let Some(time) = envelope.time.map(|time| time.settle(self.now)) {
                let own = envelope.host.is_empty()
                    || host.split('.').next().unwrap().as_bytes() == envelope.host;
                dropping = own && unwanted(time);
                times.extend(Some(time).filter(|_| own && !dropping));
            }
            if !dropping {
                kept.extend_from_slice(line);
            }
        }
        self.write(path, kept);
        times
    }

    /// Asserts that each piece of evidence is what `sed -n` would show at its path and line.
    pub(crate) fn assert_evidence(&self, diagnosis: &Diagnosis) {
        let of_findings = diagnosis.findings.iter().flat_map(|finding| &finding.evidence);
        let of_gaps = diagnosis.gaps.iter().flat_map(|gap| &gap.evidence);
        let mut by_path: BTreeMap<&str, Vec<&Evidence>> = BTreeMap::new();
        for evidence in of_findings
            .chain(of_gaps)
            .chain(diagnosis.unexplained.iter().flat_map(|entry| &entry.evidence))
        {
            by_path.entry(&evidence.path).or_default().push(evidence);
        }
        assert!(diagnosis.findings.iter().all(|finding| !finding.evidence.is_empty()));
        for (path, quoted) in by_path {
            let text = self.text(path);
            let lines: Vec<&str> = text.split('\n').collect();
            for evidence in quoted {
                assert_quotes(path, &lines, evidence.line, &evidence.text);
                evidence
                    .context
                    .iter()
                    .for_each(|context| assert_quotes(path, &lines, context.line, &context.text));
            }
        }
    }
}

/// A YAML value may be escaped and folded over the next lines, so only letters and digits count.
fn assert_quotes(path: &str, lines: &[&str], number: u64, quoted: &str) {
    let letters = |text: &str| {
        text.replace("\\n", "")
            .replace("\\t", "")
            .chars()
            .filter(char::is_ascii_alphanumeric)
            .collect::<String>()
    };
    let reach = if path.ends_with(".yaml") { 80 } else { 1 };
    let shown =
        letters(&lines[number as usize - 1..].iter().take(reach).copied().collect::<String>());
    let unmasked = letters(
        &quoted.split(['<', '[', '…']).next().unwrap().chars().take(80).collect::<String>(),
    );
    assert!(
        shown.contains(&unmasked),
        "{path}:{number} is not {quoted:?} but {:?}",
        lines[number as usize - 1]
    );
    let is_escaped = lines[number as usize - 1].contains(": \"");
    assert!(
        is_escaped || shown.find(&unmasked) <= Some(letters(lines[number as usize - 1]).len()),
        "{path}:{number} is before {quoted:?}"
    );
}

pub(crate) fn name(object: &Value) -> &str {
    object["metadata"]["name"].as_str().unwrap()
}

/// A time as objects write it.
pub(crate) fn stamp(time: Time) -> String {
    time.timestamp().strftime("%Y-%m-%dT%H:%M:%SZ").to_string()
}

/// Sets or adds a condition, which is given as `Type=Status Reason`.
pub(crate) fn set_condition(object: &mut Value, condition: &str, message: &str, since: Time) {
    let [kind, status, reason] = condition.split(['=', ' ']).collect::<Vec<_>>()[..] else {
        panic!("{condition}")
    };
    let mut conditions = object["status"]["conditions"].as_array().cloned().unwrap_or_default();
    conditions.retain(|other| other["type"] != kind);
    conditions.push(json!({"lastTransitionTime": stamp(since), "message": message, "reason": reason, "status": status, "type": kind}));
    object["status"]["conditions"] = conditions.into();
}

fn directory_of(kind: &str, namespace: &str) -> String {
    let kind = KindName::parse(kind);
    let group = kind.group.filter(|group| !group.is_empty()).unwrap_or("core");
    let scope = if namespace.is_empty() {
        "cluster-scoped-resources".to_owned()
    } else {
        format!("namespaces/{namespace}")
    };
    format!("{scope}/{group}/{}", kind.plural())
}
