//! Replaces what identifies a cluster and its owner by placeholders such as `HOST_1` and `IP_2`.
//!
//! No DNS name holds an underscore, so a placeholder is never mistaken for a real name.
//!
//! This crate is internal to `mg-analyze`, and its interface may change in any release.

mod addresses;
mod clues;
mod domains;
mod known;
mod matching;
mod placeholders;
mod shapes;

use std::collections::{BTreeSet, HashMap};

use mg_diagnosis::{Diagnosis, LaneKind, Names};

use self::addresses::Addresses;
use self::clues::Clues;
use self::domains::Domains;
use self::known::Known;
use self::placeholders::Placeholders;
use self::shapes::Shapes;

/// Calls its argument on each string of something, in a fixed order.
pub type Texts<'a> = &'a mut dyn FnMut(&mut dyn FnMut(&mut String));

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
pub fn names_in(diagnosis: &Diagnosis) -> Names {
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
    let mut clues = Clues::default();
    // Gaps repeat a few paths and reasons many thousands of times.
    let mut redacted: HashMap<String, Option<String>> = HashMap::new();
    texts(&mut |text| {
        if redacted.insert(text.clone(), None).is_none() {
            placeholders.reserve_those_in(text);
            clues.read(text);
        }
    });
    let projects = clues.add_to(&mut names);
    let hosts = Known::hosts(&names.hosts, nodes, &mut placeholders);
    let others = Known::others(&names, &projects, &mut placeholders);
    let (addresses, domains) = (Addresses::new(), Domains::new(&names.domains));
    let shapes = Shapes::new(&names.folders);
    let mut redact = |mut text: String| {
        // Longer things go first: an e-mail address holds a domain, which holds a cluster's name.
        shapes.replace_folders(&mut text, &mut placeholders);
        shapes.replace_ldap_names(&mut text, &mut placeholders);
        addresses.replace_emails(&mut text, &mut placeholders);
        hosts.replace(&mut text);
        domains.replace(&mut text, &mut placeholders);
        addresses.replace(&mut text, &mut placeholders);
        others.replace(&mut text);
        shapes.mask_random_words(&mut text);
        text
    };
    texts(&mut |text| {
        let known = redacted.entry(text.clone()).or_default();
        *text = known.get_or_insert_with(|| redact(std::mem::take(text))).clone();
    });
}
