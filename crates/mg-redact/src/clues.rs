//! Finds names by the words around them, so that they are also replaced where they stand alone.
//! A paste has no Node or Infrastructure object to list them.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use mg_diagnosis::Names;
use regex::bytes::Regex;

use super::domains::{is_public, without_file_types};
use super::matching::pattern;
use super::placeholders::{Kind, holds_placeholder};

/// Each group that matches is a name. `{IS}` stands between a key and its value.
const CLUES: [(Kind, &str); 21] = [
    (Kind::Account, r"(?:arn:aws[a-z-]*:[a-z0-9-]*|acs:[a-z]+):[a-z0-9*-]*:(\d{12,16})\b"),
    (Kind::Account, r"(?:account|owner|org|organization|project|consumer)s?{IS}(\d{6,16})\b"),
    (Kind::Account, r"\b(\d{12})\.dkr\.ecr|\b(\d{12}):(?:user|role|assumed-role)/"),
    (
        Kind::Account,
        r"(?:subscription|tenant|client|object|principal|app|application|identifier|directory|account|project|microsoftonline\.com|sts\.windows\.net)s?{IS}([0-9a-f]{8}(?:-?[0-9a-f]{4}){3}-?[0-9a-f]{12})\b",
    ),
    (Kind::Account, r":a/([0-9a-f]{32})\b|\b(ocid1\.(?:tenancy|compartment|user)\.[\w.]+\w)"),
    (Kind::Account, r#"/resourcegroups/([\w-]+)|resource group \\*["']([\w-]+)"#),
    (
        Kind::Account,
        r"\bprojects/([a-z][a-z0-9-]{5,29})/(?:zones|regions|global|locations|serviceaccounts)",
    ),
    (Kind::Account, r#"project[ _-]?id[\\"' :=]{1,6}([a-z][a-z0-9]*-[a-z0-9-]{2,28})\b"#),
    (Kind::Account, r"@([a-z0-9-]{6,30})\.iam\.gserviceaccount\.com"),
    (Kind::Host, r"(ip(?:-\d{1,3}){4})(?:\b|_)|system:node:([a-z0-9]{NAME})"),
    // After `node`, a name is in quotes or after `=`, or else it has a digit or a dot.
    (
        Kind::Host,
        r#"(?:^|[^\w-])(?:node|machine|host)s?(?:_?name)?(?:[ =:]{1,2}\\*["']|\\*":\s?\\*"|=)([a-z]{NAME})"#,
    ),
    (
        Kind::Host,
        r"(?:^|[^\w-])(?:node|machine|host)s?(?:_?name)?(?:/|:? \[?|:)([a-z][a-z-]*(?:\d|\.[a-z0-9])(?:{NAME})?)",
    ),
    (Kind::Host, r#"\bon nodes? \\*"?([a-z]+-{NAME})|\bnodes?/([a-z]+-{NAME})"#),
    // A static pod is named after its node.
    (
        Kind::Host,
        r#"\bpods?[/ =]\\*"?(?:openshift-[a-z-]+/)?{STATIC_POD}([a-z][a-z-]*\d(?:{NAME})?)"#,
    ),
    (Kind::Domain, r"\bapi-int\.([a-z0-9.-]+\.[a-z]+)\b|\bapi\.([a-z0-9.-]+\.[a-z]+):6443\b"),
    (
        Kind::Domain,
        r"(?:openshift[a-z-]*|console|canary|\*)\.apps\.([a-z0-9-]+\.[a-z0-9.-]*[a-z])\b",
    ),
    (
        Kind::Cluster,
        r#"kubernetes\.io[/-]cluster[/-]([a-z0-9-]+\w)|(?:cluster[ _-]?name|infra(?:id|structurename))(?:[\\"']*[:=][\\"' ]*| \\*["'])([a-z][a-z0-9-]+\w)"#,
    ),
    // The project of an image: on a public registry, or on any other if a tag or digest follows.
    (
        Kind::Project,
        r"\b(?:quay\.io|docker\.io|g[h]?cr\.io|icr\.io|pkg\.dev|registry\.gitlab\.com)/(?:v2/)?([\w.-]+)/\w",
    ),
    (Kind::Project, r"\.[a-z]+(?::\d+)?/([\w.-]+)/[\w./-]+(?:@sha256|:(?:latest|v?\d+\.\d))"),
    (Kind::Project, r"/v2/([\w.-]+)/[\w./-]+/(?:manifests|blobs)/"),
    (Kind::Folder, r"((?:/home|/Users|[a-z]:\\Users)[/\\][\w.-]+)[/\\]"),
];

const PARTS: [(&str, &str); 3] = [
    ("{IS}", r#"[ _-]?(?:id|number)?[\\"' :=/(]{1,6}"#),
    ("{NAME}", r"[a-z0-9.-]*[a-z0-9]"),
    (
        "{STATIC_POD}",
        r"(?:(?:etcd|kube-apiserver|kube-controller-manager|openshift-kube-scheduler)(?:-guard)?|(?:installer|revision-pruner)-\d+(?:-retry-\d+)?|kube-rbac-proxy-crio|keepalived|haproxy|coredns)-",
    ),
];

/// A word that is named as nodes are: `worker-3`, `acme-master-0`, or the installer's
/// `acme-x7k2p-worker-a-b9z4q`. The groups are the node, and the cluster in either form.
const NODE_BY_ROLE: &str = r"(?:^|[^\w.-]|\\[nt]){STATIC_POD}?((?:([a-z][a-z0-9-]*-[b-df-hj-np-tv-z0-9]{5})-(?:master|worker|infra|bootstrap)(?:-[a-z0-9-]*[a-z0-9])?|(?:([a-z][a-z0-9-]*?)-)?(?:master|worker|infra|compute|control-plane)-?\d{1,3})(?:\.{NAME})?)(?:\b|_)";

/// Projects and home folders that are the same for everyone.
const EVERYONES: &str = "library okd ocp origin coreos fedora centos rhel8 rhel9 ubi8 ubi9 \
    prometheus operator-framework /home/core /home/kni";

static COMPILED: LazyLock<Vec<(Kind, Regex)>> =
    LazyLock::new(|| CLUES.iter().map(|&(kind, source)| (kind, compile(source))).collect());
static COMPILED_NODE_BY_ROLE: LazyLock<Regex> = LazyLock::new(|| compile(NODE_BY_ROLE));

fn compile(source: &str) -> Regex {
    let expand =
        |source: String, (name, part): &(&str, &str)| source.replace(name, &format!("(?:{part})"));
    pattern(&PARTS.iter().fold(source.to_owned(), expand))
}

/// The names that some texts give away.
#[derive(Default)]
pub(super) struct Clues {
    found: BTreeSet<(Kind, String)>,
    /// What stands before the role in the names of nodes.
    clusters: BTreeSet<String>,
}

impl Clues {
    pub(super) fn read(&mut self, text: &str) {
        let owned = |group: regex::bytes::Match| text[group.range()].to_owned();
        for (kind, clue) in &*COMPILED {
            for groups in clue.captures_iter(text.as_bytes()) {
                self.found.extend(groups.iter().skip(1).flatten().map(|name| (*kind, owned(name))));
            }
        }
        for groups in COMPILED_NODE_BY_ROLE.captures_iter(text.as_bytes()) {
            let Some(node) = groups.get(1).map(owned) else { continue };
            let infrastructure = groups.get(2).map(owned);
            let short = infrastructure.iter().filter_map(|name| Some(name.rsplit_once('-')?.0));
            let clusters =
                short.map(str::to_owned).chain(groups.iter().skip(2).flatten().map(owned));
            self.clusters.extend(clusters);
            self.found.insert((Kind::Host, node));
        }
    }

    /// Adds what was found to `names`, and gives the registries' projects.
    pub(super) fn add_to(self, names: &mut Names) -> Vec<String> {
        let (listed, knows_cluster) =
            (names.hosts.clone(), names.cluster.iter().any(|n| !n.is_empty()));
        // A pod or a volume can be named after a node.
        let is_new = |host: &str| {
            let extends = |known: &String| {
                host.split_once(known.as_str())
                    .is_some_and(|(_, rest)| !rest.starts_with(char::is_numeric))
            };
            !listed.iter().filter(|known| known.len() > 2).any(extends)
        };
        let mut projects = Vec::new();
        for (kind, name) in self.found.into_iter().filter(|(_, name)| !holds_placeholder(name)) {
            match kind {
                Kind::Host if is_new(&name) && !is_public(&name) && !is_no_host(&name) => {
                    names.hosts.push(without_file_types(&name).to_owned());
                }
                Kind::Domain if !is_public(&name) && !names.domains.contains(&name) => {
                    names.domains.push(name.clone());
                    if let Some((cluster, base)) =
                        name.split_once('.').filter(|(_, base)| base.contains('.'))
                    {
                        names.cluster.push(cluster.to_owned());
                        names.domains.push(base.to_owned());
                    }
                }
                Kind::Cluster => names.cluster.push(name),
                Kind::Account => names.accounts.push(name),
                Kind::Project if !is_everyones(&name) => projects.push(name),
                Kind::Folder if !is_everyones(&name) => names.folders.push(name),
                _ => {}
            }
        }
        names.cluster.extend(self.clusters.into_iter().filter(|_| !knows_cluster));
        projects
    }
}

fn is_everyones(name: &str) -> bool {
    ["openshift", "redhat"].iter().any(|start| name.starts_with(start))
        || EVERYONES.split(' ').any(|known| known == name)
}

/// What follows `node` or `host` without being a name.
fn is_no_host(word: &str) -> bool {
    const WORDS: [&str; 10] =
        ["true", "false", "nil", "unknown", "none", "ipv4", "ipv6", "not-ready", "v1", "v1beta1"];
    let word = word.to_ascii_lowercase();
    // The cluster's own endpoints keep their first label.
    let starts =
        ["api.", "api-int.", "localhost", "node-", "machine-", "openshift-", "kube-", "v1."];
    let starts_ipv6 = word.len() == 4 && word.bytes().all(|b| b.is_ascii_hexdigit());
    starts_ipv6
        || WORDS.contains(&&*word)
        || starts.iter().any(|start| word.starts_with(start)) && !word.ends_with(char::is_numeric)
        || word.ends_with(".go")
        || word.contains(".apps.")
}
