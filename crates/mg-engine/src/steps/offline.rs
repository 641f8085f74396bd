//! Finds the `mg-analyze` command that does on the archive what a command does on the cluster.

use foldhash::HashMap;
use mg_cluster::Cluster;

use super::answers::answer;
use super::call::Call;
use super::logs;
use super::objects::Holdings;

/// The flags of `oc describe` that ours has too.
const DESCRIBE_FLAGS: [&str; 3] = ["-n", "-A", "-l"];
const GET_FLAGS: [&str; 13] = [
    "-n",
    "-A",
    "-l",
    "-o",
    "-L",
    "--field-selector",
    "--sort-by",
    "--show-labels",
    "--no-headers",
    "--show-managed-fields",
    "--ignore-not-found",
    "--grep",
    "--grep-not",
];

/// Most steps name one object, and are never asked for again.
const MOST_REMEMBERED: usize = 4096;

/// A command that the input can answer, still without `--from`.
#[derive(Clone)]
pub(super) struct Offline {
    pub(super) command: String,
    /// What it would show, where a clause can say that.
    pub(super) answer: Option<String>,
}

pub(super) struct Translator<'a> {
    cluster: &'a Cluster<'a>,
    holdings: Holdings<'a>,
    /// Thousands of findings can share a step that looks at every pod.
    done: HashMap<String, Option<Offline>>,
}

impl<'a> Translator<'a> {
    pub(super) fn new(cluster: &'a Cluster<'a>) -> Self {
        Translator { cluster, holdings: Holdings::new(cluster.index), done: HashMap::default() }
    }

    /// `None` if there is no such command, or if the input lacks what it would read.
    pub(super) fn translate(&mut self, command: &str) -> Option<Offline> {
        if !self.done.contains_key(command) {
            if self.done.len() == MOST_REMEMBERED {
                self.done.clear();
            }
            self.done.insert(command.to_owned(), self.pipeline(command));
        }
        self.done[command].clone()
    }

    /// A pipe to `grep` becomes a flag, since `grep` fails when the answer is "none".
    fn pipeline(&self, command: &str) -> Option<Offline> {
        let words = shlex::split(command)?;
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        let mut stages = words.split(|word| *word == "|");
        let (subcommand, mut call, answer) = self.program(stages.next()?)?;
        for stage in stages {
            match (subcommand, stage) {
                ("get" | "describe" | "logs", ["grep", rest @ ..]) => add_filter(&mut call, rest)?,
                (_, ["head" | "tail", ..]) => {}
                _ => return None,
            }
        }
        let is_filtered = call.has("--grep") || call.has("--grep-not");
        if is_filtered {
            // On a cluster it only bounds the download.
            call.remove("--tail");
        }
        (!call.has_placeholder()).then(|| Offline { command: call.command(subcommand), answer })
    }

    fn program<'w>(&self, words: &[&'w str]) -> Option<(&'w str, Call, Option<String>)> {
        let index = self.cluster.index;
        let has = |kind| !index.objects.of(kind).is_empty();
        let (subcommand, call) = match *words {
            ["oc" | "mg-analyze", "get", ref rest @ ..] => {
                let mut call = parse(rest, &GET_FLAGS).filter(has_our_format)?;
                let found = self.holdings.select(&mut call, true)?;
                let answer = answer(self.cluster, &call, &found);
                return Some(("get", call, answer));
            }
            ["oc" | "mg-analyze", "describe", ref rest @ ..] => {
                let mut call = parse(rest, &DESCRIBE_FLAGS)?;
                self.holdings.select(&mut call, false)?;
                ("describe", call)
            }
            ["oc", "logs", ref rest @ ..] => ("logs", logs::of_pods(index, Call::parse(rest))?),
            ["oc", "adm", "node-logs", node, ref rest @ ..] => {
                ("logs", logs::of_journal(index, Some(node), rest)?)
            }
            ["ssh", host, "journalctl", ref rest @ ..] => {
                ("logs", logs::of_journal(index, host.rsplit('@').next(), rest)?)
            }
            ["journalctl", ref rest @ ..] => ("logs", logs::of_journal(index, None, rest)?),
            ["tail", "-n", lines, ".openshift_install.log"] => {
                ("logs", logs::of_installer(index, "--tail", lines)?)
            }
            ["grep", text, ".openshift_install.log"] => {
                ("logs", logs::of_installer(index, "--grep", &regex::escape(text))?)
            }
            ["oc", "adm", "must-gather", "--", "/usr/bin/gather_audit_logs"]
                if !index.bundle.unread.audit_logs.is_empty() =>
            {
                ("audit", Call::default())
            }
            ["oc", "adm", "upgrade"] if has("ClusterVersion") => ("upgrade", Call::default()),
            [
                "oc",
                "exec",
                ..,
                "--",
                "etcdctl",
                "endpoint" | "member",
                "health" | "status" | "list",
            ]
            | ["oc", "exec", .., "--", "etcdctl", "endpoint" | "member", _, "-w", _]
                if has("EtcdEndpointStatus") =>
            {
                ("etcd", Call::default())
            }
            ["mg-analyze", subcommand, ref rest @ ..] => (subcommand, self.own(subcommand, rest)?),
            _ => return None,
        };
        Some((subcommand, call, None))
    }

    /// A rule writes `INPUT` where one of our commands takes the input.
    fn own(&self, subcommand: &str, words: &[&str]) -> Option<Call> {
        let index = self.cluster.index;
        let words: Vec<&str> =
            words.iter().copied().filter(|word| !["--from", "INPUT"].contains(word)).collect();
        let call = Call::parse(&words);
        let can_answer = match (subcommand, call.value("--node")) {
            ("logs", Some(node)) => logs::has_any_of_node(index, node),
            ("logs", None) => return logs::of_pods(index, call),
            ("audit", _) => !index.bundle.unread.audit_logs.is_empty(),
            ("upgrade", _) => !index.objects.of("ClusterVersion").is_empty(),
            ("etcd", _) => {
                !index.objects.of("EtcdEndpointStatus").is_empty()
                    || index.logs.iter().any(|log| log.component == "etcd")
            }
            ("machineconfig", _) => self.holdings.has_kind("machineconfigs"),
            _ => true,
        };
        can_answer.then(|| Call::verbatim(&words))
    }
}

fn parse(words: &[&str], flags: &[&str]) -> Option<Call> {
    Some(Call::parse(words)).filter(|call| call.has_only(flags))
}

fn has_our_format(call: &Call) -> bool {
    call.value("-o").and_then(|format| format.split('=').next()).is_none_or(|name| {
        ["wide", "yaml", "json", "name", "jsonpath", "custom-columns"].contains(&name)
    })
}

/// Adds what `grep` with these words would do.
fn add_filter(call: &mut Call, words: &[&str]) -> Option<()> {
    let grep = parse(words, &["-e", "-v", "-i", "-E", "-F"])?;
    let patterns = grep.arguments.iter().map(String::as_str).chain(grep.values("-e"));
    // Without -E, only plain words and anchors mean the same to grep and to us.
    let is_literal =
        |text: &str| grep.has("-F") || !grep.has("-E") && text.contains(['|', '(', '+', '?', '{']);
    let patterns =
        patterns.map(|text| if is_literal(text) { regex::escape(text) } else { text.to_owned() });
    let case = if grep.has("-i") { "(?i)" } else { "" };
    let pattern = format!("{case}{}", patterns.collect::<Vec<_>>().join("|"));
    let flag = if grep.has("-v") { "--grep-not" } else { "--grep" };
    (!call.has(flag) && regex::Regex::new(&pattern).is_ok()).then(|| call.set(flag, &pattern))
}
