//! What `oc adm upgrade status`, and the summary of `oc adm must-gather`, say of operators.

use mg_yaml::ValueBuilder;

use super::found::Found;
use crate::loose::text::{Line, has_failure_word, is_age, names_controller};
use crate::object::{Provenance, condition, skeleton};

/// The lines of a status that tell of progress, and of no fault.
const PROGRESS: [&str; 11] = [
    "= Control Plane =",
    "= Worker Upgrade =",
    "= Update Health =",
    "Assessment:",
    "Target Version:",
    "Updating:",
    "Completion:",
    "Duration:",
    "Operator Health:",
    "Operator Status:",
    "ClusterOperators:",
];

/// With `--details`, an insight has about seven lines below its message.
const LONGEST_INSIGHT: usize = 30;

pub(super) fn take(lines: &[Line], found: &mut Found) -> Option<usize> {
    let text = lines[0].words();
    let is_header = text.split_whitespace().eq(["SINCE", "LEVEL", "IMPACT", "MESSAGE"]);
    if is_header || PROGRESS.iter().any(|start| text.starts_with(start)) {
        return Some(1);
    }
    insight_row(&lines[0], found)
        .or_else(|| detailed_insight(lines, found))
        .or_else(|| summary(lines, found))
}

/// `52m10s   Error   API Availability   Cluster Operator console is degraded (Reason)`
fn insight_row(line: &Line, found: &mut Found) -> Option<usize> {
    let mut words = line.text.split_whitespace();
    let since = words.next().filter(|since| is_age(since) || matches!(*since, "-" | "now"))?;
    let level = words.next().filter(|level| matches!(*level, "Error" | "Warning" | "Info"))?;
    let start = ["Cluster Operator ", "Cluster Version ", "Alert is firing"]
        .iter()
        .find_map(|start| line.text.find(start));
    let message =
        start.map_or_else(|| line.text.rsplit("  ").next(), |start| line.text.get(start..))?.trim();
    if level != "Info" {
        add_insight(message, since, (line.number, message), found);
    }
    Some(1)
}

fn detailed_insight(lines: &[Line], found: &mut Found) -> Option<usize> {
    let message = lines[0].words().strip_prefix("Message: ")?;
    lines.get(1).filter(|line| line.words().starts_with("Since: "))?;
    let is_detail = |line: &&Line| line.indent() > lines[0].indent() && !line.is_blank();
    let details = &lines[1..=lines[1..].iter().take(LONGEST_INSIGHT).take_while(is_detail).count()];
    let detail = |key: &str| {
        details.iter().find_map(|line| Some((line.number, line.words().strip_prefix(key)?.trim())))
    };
    if detail("Level:").is_none_or(|(_, level)| level != "Info") {
        let since = detail("Since:").map_or("", |(_, since)| since);
        add_insight(
            message,
            since,
            detail("Description:").unwrap_or((lines[0].number, message)),
            found,
        );
    }
    Some(1 + details.len())
}

fn add_insight(message: &str, since: &str, (number, description): (u32, &str), found: &mut Found) {
    let (claim, reason) = message.trim_end_matches(')').split_once(" (").unwrap_or((message, ""));
    let (kind, name, state) = match claim.split(' ').take(6).collect::<Vec<_>>()[..] {
        ["Cluster", "Operator", name, "is", "degraded"] => {
            ("ClusterOperator", name, condition("Degraded", "True"))
        }
        ["Cluster", "Operator", name, "is", "unavailable"] => {
            ("ClusterOperator", name, condition("Available", "False"))
        }
        ["Cluster", "Version", name, "is", "failing", _] => {
            ("ClusterVersion", name, condition("Failing", "True"))
        }
        _ => return found.add_message(number, description),
    };
    let object = skeleton(Provenance::Description, kind, "", name)
        .with("since", since)
        .with("status.conditions", vec![state.with("reason", reason).with("message", description)]);
    found.add(&object.on(number), Provenance::Description);
}

/// `clusteroperator/dns is not available (MESSAGE) because MESSAGE`
fn summary(lines: &[Line], found: &mut Found) -> Option<usize> {
    let (name, claim) = lines[0].words().strip_prefix("clusteroperator/")?.split_once(" is ")?;
    let more = lines[1..].iter().map(Line::words).take_while(|line| names_controller(line));
    let claim = more.clone().fold(claim.to_owned(), |claim, line| claim + "\n" + line);
    let with = |kind, status, message: &str| {
        condition(kind, status).with("message", ValueBuilder::lines(message.to_owned()))
    };
    let conditions = if let Some(rest) = claim.strip_prefix("not available (") {
        let (unavailable, degraded) = rest.split_once(") because").unwrap_or((rest, ""));
        let below = lines[0].number + unavailable.matches('\n').count() as u32;
        // This is the message of Degraded whatever its status, and then mostly says that all is well.
        let is_degraded = has_failure_word(degraded) && !degraded.contains("<missing>");
        let degraded = is_degraded.then(|| with("Degraded", "True", degraded.trim()).on(below));
        let unavailable =
            (unavailable != "<missing>").then(|| with("Available", "False", unavailable));
        unavailable.into_iter().chain(degraded).collect()
    } else {
        let states = [
            ("degraded because", "Degraded", "True"),
            ("progressing:", "Progressing", "True"),
            ("not upgradeable because", "Upgradeable", "False"),
        ];
        let state = states.iter().find_map(|&(start, kind, status)| {
            Some(with(kind, status, claim.strip_prefix(start)?.trim()))
        });
        Vec::from_iter(state)
    };
    let object = skeleton(Provenance::Description, "ClusterOperator", "", name);
    found.add(
        &object.with("status.conditions", conditions).on(lines[0].number),
        Provenance::Description,
    );
    Some(1 + more.count())
}
