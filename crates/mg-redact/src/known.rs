//! Replaces the names that a diagnosis lists.

use std::collections::BTreeMap;
use std::net::IpAddr;

use aho_corasick::AhoCorasick;
use foldhash::HashMap;
use mg_diagnosis::Names;
use mg_sort::Order;

use super::domains::is_public;
use super::matching::replace_matches;
use super::placeholders::{Kind, Placeholders, holds_placeholder};

/// Names that identify nobody, and whose loss would ruin every sentence and path.
const COMMON_WORDS: &str = "bootstrap cluster default domain host kubernetes local localhost master \
    node openshift worker cluster.local api app apps base build config control core data dev etc \
    etcd images infra kube lab main manifests mirror new old operator operators pod prod proxy qa \
    registry release run stage staging storage sys system test tools var";

/// A name of this length is no accident, even inside a longer word.
const DISTINCTIVE: usize = 10;

pub(super) struct Known {
    finder: AhoCorasick,
    /// By the name in lower case.
    placeholders: BTreeMap<String, String>,
}

impl Known {
    /// A host's full name, its short name and its address with dashes share one placeholder.
    pub(super) fn hosts(
        hosts: &[String],
        nodes: &[(&str, &str)],
        given: &mut Placeholders,
    ) -> Self {
        let mut names = BTreeMap::new();
        let mut shorts: HashMap<String, String> = HashMap::default();
        let addresses: HashMap<_, _> = nodes.iter().copied().collect();
        for host in hosts.iter().filter(|host| is_private(host) && host.parse::<IpAddr>().is_err())
        {
            let full = host.to_ascii_lowercase();
            let short = full.split('.').next().filter(|short| is_private(short)).unwrap_or(&full);
            // `node1.east` and `node1.west` are two hosts, but a cloud gives one host several names.
            let first = shorts.entry(short.to_owned()).or_insert_with(|| full.clone());
            let is_alias = *first == full || first == short || full.ends_with(".internal");
            let placeholder = given.of(Kind::Host, if is_alias { short } else { &full });
            let in_name = short.strip_prefix("ip-").map(|dashed| dashed.replace('-', "."));
            let listed = addresses.get(host.as_str()).map(|&address| address.to_owned());
            for address in
                listed.into_iter().chain(in_name).filter_map(|a| a.parse::<IpAddr>().ok())
            {
                given.set(Kind::Ip, &address.to_string(), format!("{placeholder}_IP"));
                if address.is_ipv4() && !address.is_loopback() {
                    let dashed = address.to_string().replace('.', "-");
                    names.entry(format!("ip-{dashed}")).or_insert_with(|| placeholder.clone());
                    names.entry(dashed).or_insert_with(|| placeholder.clone());
                }
            }
            names.entry(short.to_owned()).or_insert_with(|| placeholder.clone());
            names.entry(full).or_insert(placeholder);
        }
        Self::new(names)
    }

    pub(super) fn others(names: &Names, projects: &[String], given: &mut Placeholders) -> Self {
        let lists = [
            (Kind::Cluster, &names.cluster[..]),
            (Kind::ClusterId, &names.ids),
            (Kind::Domain, &names.domains),
            (Kind::Account, &names.accounts),
            (Kind::Project, projects),
        ];
        let mut known = BTreeMap::new();
        for (kind, list) in lists {
            for name in list.iter().filter(|name| is_private(name)) {
                known.entry(name.to_ascii_lowercase()).or_insert_with(|| given.of(kind, name));
            }
        }
        Self::new(known)
    }

    fn new(placeholders: BTreeMap<String, String>) -> Self {
        let finder = AhoCorasick::builder().ascii_case_insensitive(true).build(placeholders.keys());
        Self { finder: finder.expect("the names fit in memory"), placeholders }
    }

    pub(super) fn replace(&self, text: &mut String) {
        // Where the longest name is only part of a word, a shorter one may still stand there.
        let mut matches: Vec<_> =
            self.finder.find_overlapping_iter(&*text).map(|m| m.range()).collect();
        matches.order_by_key(|found| (found.start, std::cmp::Reverse(found.end)));
        replace_matches(text, matches, |before, name, after| {
            let placeholder = self.placeholders.get(&name.to_ascii_lowercase())?;
            stands_alone(before, name, after).then(|| placeholder.clone())
        });
    }
}

fn is_private(name: &str) -> bool {
    let is_slight = name.len() < 2 || name.len() < 5 && name.bytes().all(|b| b.is_ascii_digit());
    let is_common = COMMON_WORDS.split(' ').any(|word| name.eq_ignore_ascii_case(word));
    !(is_slight || is_common || holds_placeholder(name))
}

fn stands_alone(before: &str, name: &str, after: &str) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    let is_escape = matches!(before.as_bytes(), [.., b'\\', b'n' | b't' | b'r'] | [.., b'%', _, _]);
    if name.ends_with(is_digit) && after.starts_with(is_digit)
        || name.starts_with(is_digit) && before.ends_with(is_digit) && !is_escape
    {
        return false;
    }
    let is_word = name.bytes().all(|b| b.is_ascii_alphabetic());
    if name.len() >= DISTINCTIVE && !is_word {
        return true;
    }
    let is_letter = |c: char| c.is_ascii_alphanumeric();
    if before.ends_with(is_letter) && !is_escape || after.starts_with(is_letter) {
        return false;
    }
    // A cluster named `boot` leaves `/boot/efi` alone.
    let starts_path = before
        .strip_suffix('/')
        .is_some_and(|rest| rest.is_empty() || rest.ends_with([' ', '"', '\'', '=']));
    if is_word && starts_path && after.starts_with('/') {
        return false;
    }
    // A cluster named `azure` leaves `management.azure.com` alone, and one named `ip` leaves `IP_1`.
    let is_outside = |c: char| !is_letter(c) && !matches!(c, '.' | '-' | '_');
    let head = before.rsplit(is_outside).next().unwrap_or_default();
    let tail = after.split(is_outside).next().unwrap_or_default();
    let is_in_public_host =
        is_word && is_public(format!("{head}{name}{tail}").trim_end_matches('.'));
    let is_in_placeholder = tail.starts_with('_')
        && holds_placeholder(&format!("{name}{}", &tail[..tail.len().min(2)]));
    !is_in_public_host && !is_in_placeholder
}
