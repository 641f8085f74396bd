//! Replaces what identifies a cluster and its owner by placeholders such as `HOST_1` and `IP_2`.
//!
//! No DNS name holds an underscore, so a placeholder is never mistaken for a real name.

mod addresses;
mod domains;
mod known;
mod placeholders;

use std::collections::BTreeSet;

use mg_diagnosis::{Diagnosis, LaneKind, Names};
use regex::{Captures, Regex};

use self::addresses::Addresses;
use self::domains::Domains;
use self::known::Known;
use self::placeholders::{Kind, Placeholders};

/// Calls its argument on each string of something, in a fixed order.
pub(crate) type Texts<'a> = &'a mut dyn FnMut(&mut dyn FnMut(&mut String));

/// A copy without addresses, host names, the cluster's names, e-mail addresses and account ids.
/// One value gets one placeholder throughout, and redacting the copy again changes nothing.
pub fn redact(diagnosis: &Diagnosis) -> Diagnosis {
    let mut redacted = Diagnosis { redacted: true, ..diagnosis.clone() };
    let nodes = diagnosis.inventory.nodes.iter().map(|node| (&*node.name, &*node.address));
    let nodes: Vec<_> = nodes.collect();
    redact_texts(&names_in(diagnosis), &nodes, &mut |visit| redacted.for_each_text(visit));
    redacted
}

/// The listed names, and those that the diagnosis uses without listing them.
pub(crate) fn names_in(diagnosis: &Diagnosis) -> Names {
    let Diagnosis { inventory, findings, cluster, .. } = diagnosis;
    let mut hosts = BTreeSet::new();
    hosts.extend(inventory.nodes.iter().map(|node| &node.name));
    hosts.extend(inventory.machines.iter().flat_map(|machine| [&machine.name, &machine.node]));
    hosts.extend(inventory.pods.iter().map(|pod| &pod.node));
    hosts.extend(diagnosis.gaps.iter().map(|gap| &gap.node));
    hosts.extend(diagnosis.timeline.iter().flat_map(|entry| &entry.nodes));
    hosts.extend(diagnosis.lanes.iter().filter(|l| l.kind != LaneKind::Component).map(|l| &l.name));
    hosts.extend(findings.iter().flat_map(|finding| &finding.nodes));
    let subjects = findings.iter().flat_map(|finding| &finding.subjects);
    let is_host = |kind: &str| ["Node", "Machine", "BareMetalHost"].contains(&kind);
    hosts.extend(subjects.filter(|subject| is_host(&subject.kind)).map(|subject| &subject.name));
    hosts.extend(&diagnosis.names.hosts);
    let mut names =
        Names { hosts: hosts.into_iter().cloned().collect(), ..diagnosis.names.clone() };
    names.cluster.insert(0, cluster.name.clone());
    names.ids.insert(0, cluster.id.clone());
    names
}

/// Redacts `texts`. Each of `nodes` is a name and its address, whose placeholders then match.
pub fn redact_texts(names: &Names, nodes: &[(&str, &str)], texts: Texts) {
    let mut placeholders = Placeholders::default();
    let mut names = names.clone();
    let clues = Clues::new();
    let mut learned = BTreeSet::new();
    texts(&mut |text| {
        placeholders.reserve_those_in(text);
        learned.extend(clues.find(text));
    });
    for (kind, name) in learned {
        match kind {
            Kind::Host => names.hosts.push(name),
            Kind::Domain => names.domains.push(name),
            _ => names.accounts.push(name),
        }
    }
    let hosts = Known::hosts(&names.hosts, nodes, &mut placeholders);
    let others = Known::others(&names, &mut placeholders);
    let (addresses, domains) = (Addresses::new(), Domains::new(&names.domains));
    texts(&mut |text| {
        // Longer things go first: an e-mail address holds a domain, which holds a cluster's name.
        addresses.replace_emails(text, &mut placeholders);
        hosts.replace(text);
        domains.replace(text, &mut placeholders);
        addresses.replace(text, &mut placeholders);
        others.replace(text);
    });
}

/// Finds names by the words around them, so that they are also replaced where they stand alone.
struct Clues(Vec<(Kind, Regex)>);

impl Clues {
    fn new() -> Self {
        const UUID: &str = "[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}";
        const IS: &str = r#"[ _-]?(?:id)?[\\"' :=/]{1,6}"#;
        let accounts = [
            r"arn:aws[a-z-]*:[a-z0-9-]*:[a-z0-9-]*:(\d{12})\b".to_owned(),
            format!(r"(?:account|owner){IS}(\d{{12,16}})\b"),
            format!(r"(?:subscriptions?|tenant|client|object|microsoftonline\.com){IS}({UUID})"),
            r"/resourcegroups/([\w-]+)".to_owned(),
            r"\bprojects/([a-z0-9-]{6,30})/(?:zones|regions|global|locations|serviceaccounts)"
                .to_owned(),
            r#"project[ _-]?id[\\"' :=]{1,6}([a-z][a-z0-9]*-[a-z0-9-]{2,28})\b"#.to_owned(),
            r"@([a-z0-9-]{6,30})\.iam\.gserviceaccount\.com".to_owned(),
        ];
        let clues = [
            (Kind::Account, accounts.join("|")),
            (Kind::Host, r"(ip(?:-\d{1,3}){4})(?:\D|$)|system:node:([a-z0-9][\w.-]*\w)".to_owned()),
            (
                Kind::Domain,
                r"(?:\bapi-int\.([a-z0-9.-]+\.[a-z]+)|//api\.([a-z0-9.-]+\.[a-z]+):6443)\b"
                    .to_owned(),
            ),
        ];
        Self(clues.into_iter().map(|(kind, source)| (kind, pattern(&source))).collect())
    }

    fn find<'a>(&'a self, text: &'a str) -> impl Iterator<Item = (Kind, String)> + 'a {
        self.0.iter().flat_map(move |(kind, clue)| {
            let name =
                |found: Captures| Some(found.iter().skip(1).flatten().next()?.as_str().to_owned());
            clue.captures_iter(text).filter_map(name).map(|name| (*kind, name))
        })
    }
}

/// A pattern of this module: ASCII, and blind to case.
fn pattern(source: &str) -> Regex {
    let source = source.replace(r"\D", "(?u:[^0-9])");
    Regex::new(&format!("(?i-u){source}")).expect("the pattern is valid")
}

/// Replaces each match for which `replacement` gives something.
fn replace_matches(
    text: &mut String,
    matches: Vec<std::ops::Range<usize>>,
    mut replacement: impl FnMut(&str, &str, &str) -> Option<String>,
) {
    let (mut out, mut done) = (String::new(), 0);
    for found in matches {
        let (before, after) = (&text[..found.start], &text[found.end..]);
        if found.start >= done
            && let Some(new) = replacement(before, &text[found.clone()], after)
        {
            out.push_str(&text[done..found.start]);
            out.push_str(&new);
            done = found.end;
        }
    }
    if done > 0 {
        *text = out + &text[done..];
    }
}

/// The matches of `pattern`, less an escape such as `\n` or `%2F` that touches their start.
fn words_of(pattern: &Regex, text: &str) -> Vec<std::ops::Range<usize>> {
    let skip = |start: usize| match (text[..start].chars().last(), &text.as_bytes()[start..]) {
        (Some('\\'), [b'n' | b't' | b'r', ..]) => 1,
        (Some('%'), [b'2' | b'3' | b'5', digit, ..]) if digit.is_ascii_hexdigit() => 2,
        _ => 0,
    };
    pattern.find_iter(text).map(|m| (m.start() + skip(m.start())).min(m.end())..m.end()).collect()
}
