//! Replaces IP, MAC and e-mail addresses.

use std::net::{Ipv4Addr, Ipv6Addr};

use regex::bytes::Regex;

use super::matching::{pattern, replace_matches, words_of};
use super::placeholders::{Kind, Placeholders};

/// The metadata services of the clouds, which are the same for everyone.
const WELL_KNOWN: [Ipv4Addr; 2] =
    [Ipv4Addr::new(169, 254, 169, 254), Ipv4Addr::new(168, 63, 129, 16)];

/// `getty@tty1.service` is no e-mail address.
const UNIT_TYPES: [&str; 6] = [".service", ".socket", ".slice", ".scope", ".timer", ".mount"];

pub(super) struct Addresses {
    email: Regex,
    mac: Regex,
    ipv4: Regex,
    ipv6: Regex,
}

impl Addresses {
    pub(super) fn new() -> Self {
        Self {
            email: pattern(r"\w[\w.+-]*(?:@|%40)[a-z0-9][a-z0-9.-]*\.[a-z]{2,}\b"),
            mac: pattern(r"[0-9a-f]{2}(?::[0-9a-f]{2}){5,}|\b[0-9a-f]{2}(?:-[0-9a-f]{2}){5}\b"),
            ipv4: pattern(r"(?:\d[a-f])?\d+(?:\.\d+){3}"),
            ipv6: pattern(r"\w*(?::\w*){2,}"),
        }
    }

    pub(super) fn replace_emails(&self, text: &mut String, given: &mut Placeholders) {
        replace_matches(text, words_of(&self.email, text), |_, email, _| {
            let is_unit = UNIT_TYPES.iter().any(|unit| email.ends_with(unit));
            (!is_unit).then(|| given.of(Kind::Email, email))
        });
    }

    pub(super) fn replace(&self, text: &mut String, given: &mut Placeholders) {
        replace_matches(text, words_of(&self.ipv4, text), |before, word, _| {
            ipv4(before, word, given)
        });
        replace_matches(text, words_of(&self.ipv6, text), |_, word, _| ipv6(word, given));
        replace_matches(text, words_of(&self.mac, text), |_, mac, _| {
            let is_date = mac.bytes().all(|b| b.is_ascii_digit() || b == b'-');
            (!is_date).then(|| given.of(Kind::Mac, &mac.replace('-', ":")))
        });
    }
}

fn ipv4(before: &str, word: &str, given: &mut Placeholders) -> Option<String> {
    let (front, word) = word.split_at(word.find(char::is_alphabetic).map_or(0, |at| at + 1));
    let address: Ipv4Addr = word.parse().ok()?;
    let label = before.trim_end_matches([' ', ':', '=', '"']);
    let is_version = label.ends_with("Version")
        || label.strip_suffix("version").is_some_and(|rest| !rest.ends_with(char::is_alphabetic))
        || before.strip_suffix('v').is_some_and(|rest| !rest.ends_with(char::is_alphabetic));
    let is_common = address.is_loopback() || matches!(address.octets()[0], 0 | 255);
    (!is_version && !is_common && !WELL_KNOWN.contains(&address))
        .then(|| format!("{front}{}", given.of(Kind::Ip, word)))
}

/// `word` can have a label before the address and a port or a message after it.
fn ipv6(word: &str, given: &mut Placeholders) -> Option<String> {
    let colons = || word.match_indices(':').map(|(at, _)| at);
    let starts = std::iter::once(0).chain(colons().take(2).map(|at| at + 1));
    let ends = || {
        std::iter::once(word.len()).chain(colons().collect::<Vec<_>>().into_iter().rev().take(2))
    };
    let (range, address) = starts
        .flat_map(|start| ends().map(move |end| start..end))
        .find_map(|range| Some((range.clone(), word.get(range)?.parse::<Ipv6Addr>().ok()?)))?;
    // No address in use starts lower. This spares `::1`, `iam::123` and times.
    (address.segments()[0] >= 0x2000).then(|| {
        let placeholder = given.of(Kind::Ip, &address.to_string());
        format!("{}{placeholder}{}", &word[..range.start], &word[range.end..])
    })
}
