//! Sorts a finding's next steps into those for the archive and those for the live cluster.
//!
//! A rule says ``Read its events: `oc describe pod -n shop web-0` ``. If the input holds that pod,
//! the step becomes `mg-analyze describe pod -n shop web-0 --from gather.tar.gz`. If it does not,
//! the step stays one for the cluster.

mod answers;
mod call;
mod logs;
mod objects;
mod offline;

use std::sync::LazyLock;

use mg_cluster::Cluster;
use mg_diagnosis::wording::counted;
use mg_diagnosis::{Diagnosis, Missing, RunsOn, Step};
use mg_index::{Index, Input, Pod};
use mg_rules::shell_word;
use regex::{Captures, Regex};

use offline::Translator;

/// A step that begins like this is about the cluster as it is now, which no archive shows.
const LIVE: [&str; 2] = ["Changes the cluster", "On the cluster"];

static UNKNOWN: LazyLock<Regex> = LazyLock::new(|| Regex::new("<([a-z_]+)>").expect("it is valid"));

/// Fills each finding's `steps`, and points to the audit logs. `inputs` are those of the index.
pub fn add_steps(diagnosis: &mut Diagnosis, index: &Index, inputs: &[Input]) {
    let cluster = Cluster::new(index);
    let from: String = inputs.iter().map(|input| format!(" --from {}", name_of(input))).collect();
    let mut steps = Steps { translator: Translator::new(&cluster), cluster: &cluster, from: &from };
    for finding in &mut diagnosis.findings {
        let parts = finding.next_steps.iter().flat_map(|text| split(text));
        let own: Vec<Step> =
            parts.filter_map(|(text, command)| steps.step(text, command)).collect();
        // A copy has no room to spare.
        finding.steps = own.to_vec();
    }
    if let count @ 1.. = index.bundle.unread.audit_logs.len() {
        let logs = counted(count, "audit log");
        if index.objects.count() == 0 && diagnosis.findings.is_empty() {
            diagnosis.summary = format!(
                "This input has {logs} and no cluster state, so it does not say how the cluster is."
            );
        }
        let reason = "present, and read only by `mg-analyze audit`".to_owned();
        diagnosis.coverage.missing.insert(0, Missing { what: logs, reason });
    }
}

/// An input as a command names it. A pipe is gone by then, and has to be fed in again.
fn name_of(input: &Input) -> String {
    match input {
        Input::Path(path) if path.is_file() || path.is_dir() => {
            let name = path.to_string_lossy();
            shell_word(&if name.starts_with('-') { format!("./{name}") } else { name.into_owned() })
        }
        _ => "-".to_owned(),
    }
}

/// The commands of a step, each with its text. Commands that only follow a colon leave the text.
fn split(step: &str) -> Vec<(&str, &str)> {
    let pieces: Vec<&str> = step.split('`').collect();
    let mut commands = pieces.iter().copied().skip(1).step_by(2);
    let mut between = pieces.iter().skip(2).step_by(2);
    match pieces[0].strip_suffix(": ") {
        Some(text) if between.all(|words| ["", ".", ", ", " and "].contains(words)) => {
            std::iter::once(text).chain(std::iter::repeat("Also")).zip(commands).collect()
        }
        // A single word is the name of a setting or a unit.
        _ => vec![(step, commands.find(|words| words.contains(' ')).unwrap_or_default())],
    }
}

struct Steps<'a> {
    cluster: &'a Cluster<'a>,
    translator: Translator<'a>,
    from: &'a str,
}

impl Steps<'_> {
    /// `None` for a command of ours that this input cannot answer.
    fn step(&mut self, text: &str, command: &str) -> Option<Step> {
        let is_live = LIVE.iter().any(|start| text.starts_with(start));
        let (runs_on, runnable, answer) = match self.translator.translate(command) {
            Some(offline) if !is_live => {
                (RunsOn::Archive, format!("{}{}", offline.command, self.from), offline.answer)
            }
            _ if command.starts_with("mg-analyze ") => return None,
            _ => (RunsOn::Cluster, self.for_cluster(command), None),
        };
        let mut text = text.replace(&format!("`{command}`"), &format!("`{runnable}`"));
        if let Some(answer) = answer {
            text = format!("{}. In this input, {answer}", text.trim_end_matches('.'));
        }
        Some(Step { text, command: runnable, runs_on })
    }

    /// Writes what is not known in capitals, since a shell takes `<node>` for two redirections.
    /// Names an etcd pod that can answer, if the input shows one.
    fn for_cluster(&self, command: &str) -> String {
        let command = UNKNOWN.replace_all(command, |blank: &Captures| blank[1].to_uppercase());
        let pods = self.cluster.objects.within("Pod", "openshift-etcd").iter();
        let mut members = pods.filter(|pod| pod.label("app") == Some("etcd"));
        let is_up = |node| self.cluster.node(node).is_none_or(|node| node.is_ready());
        match members.find(|pod| Pod(pod).is_healthy() && is_up(Pod(pod).node())) {
            Some(pod) => command.replace(" ETCD_POD ", &format!(" {} ", shell_word(&pod.name))),
            None => command.into_owned(),
        }
    }
}
