//! Failed units, from `systemctl status`, `systemctl --failed` or the banner of a login.

use super::found::Found;
use crate::loose::text::{EntryStyle, Line};
use crate::object::{Provenance, skeleton};

/// A status lists the unit's processes, which are seldom more.
const LONGEST_STATUS: usize = 200;

pub(super) fn take(lines: &[Line], found: &mut Found) -> Option<usize> {
    if lines[0].words().starts_with("Failed Units: ") {
        let units = lines[1..].iter().take_while(|line| is_unit(line.words()));
        return Some(1 + units.map(|line| add(line.words(), line, "", found)).count());
    }
    let mut words =
        lines[0].text.split_whitespace().skip_while(|bullet| bullet.chars().count() == 1);
    let unit = words.next().filter(|unit| is_unit(unit))?;
    if words.next() == Some("loaded") {
        if words.next() == Some("failed") {
            add(unit, &lines[0], "", found);
        }
        return Some(1);
    }
    lines.get(1).filter(|line| line.words().starts_with("Loaded: "))?;
    let is_status = |line: &&Line| !line.is_blank() && EntryStyle::of(line.words()).is_none();
    let count = lines.iter().take(LONGEST_STATUS).take_while(is_status).count().max(1);
    let has_failed = |line: &&Line| {
        let state = line.words().strip_prefix("Active: ").unwrap_or_default();
        state.starts_with("failed") || state.contains("(Result: ") && !state.contains("success")
    };
    if let Some(line) = lines[..count].iter().find(has_failed) {
        // The end of the unit's journal follows, and names the host.
        let mut journal = lines[count..].iter().take(2).map(|line| {
            mg_logs::Envelope::read(line.words().as_bytes(), mg_logs::Framing::Journal).host
        });
        let host = journal.find(|host| !host.is_empty()).unwrap_or_default();
        add(unit, line, &String::from_utf8_lossy(host), found);
    }
    Some(count)
}

fn is_unit(word: &str) -> bool {
    !word.contains(' ')
        && [".service", ".mount", ".socket", ".scope", ".timer"]
            .iter()
            .any(|end| word.ends_with(end))
}

fn add(unit: &str, line: &Line, host: &str, found: &mut Found) {
    let host = if host.is_empty() { "<host>" } else { host };
    let object = skeleton(Provenance::Record, "FailedUnit", "", &format!("{host}/{unit}"))
        .with("unit", unit)
        .with("host", host)
        .with("row", line.words());
    found.add(&object.on(line.number), Provenance::Record);
}
