//! Fields that were cut out of a document or a description.

use super::conditions::{self, ConditionFields};
use super::field::Field;
use super::found::Found;
use super::identity::Identity;
use crate::loose::text::{has_failure_word, is_message};
use crate::object::Provenance;

/// Conditions become those of the object that the command names. All else is kept as messages.
pub(super) fn read(fields: &[Field], subject: Option<&Identity>, found: &mut Found) {
    let runs = conditions::candidates(fields);
    let whole: Vec<ConditionFields> = runs.iter().copied().filter(|run| run.is_whole()).collect();
    match subject.filter(|subject| !subject.name.is_empty() && !whole.is_empty()) {
        Some(subject) => {
            let object = subject.skeleton(Provenance::Description);
            let object = object.with("status.conditions", conditions::gather(fields));
            found.add(&object.on(fields[0].line), Provenance::Description);
        }
        None => whole.iter().for_each(|condition| add_condition(*condition, found)),
    }
    let mut of_conditions = whole.iter().flat_map(|condition| condition.0).peekable();
    for field in fields {
        if of_conditions.next_if(|own| std::ptr::eq(*own, field)).is_some() {
            continue;
        }
        let is_reason = field.name.ends_with("reason") && has_failure_word(&field.value);
        let is_sentence = field.value.contains(' ');
        if is_sentence && (field.is_message() || is_reason) || is_message(&field.value, false) {
            add_lines(field, "", found);
        }
    }
}

/// Operators leave old errors in the messages of healthy conditions, so those are not kept.
fn add_condition(condition: ConditionFields, found: &mut Found) {
    let [kind, status, reason] = ["type", "status", "reason"].map(|name| condition.get(name));
    let has = |words: &[&str]| words.iter().any(|word| kind.contains(word));
    let is_well = if has(&["Degraded", "Fail", "Pressure", "Unavailable", "Error", "Unhealthy"]) {
        Some(status == "False")
    } else {
        has(&["Available", "Ready", "Healthy", "Scheduled"]).then_some(status == "True")
    };
    let Some(words) = condition.field("message").or(condition.field("reason")) else { return };
    match is_well {
        Some(true) => {}
        Some(false) => add_lines(words, &format!("{kind}={status} {reason}: "), found),
        None => add_lines(words, "", found),
    }
}

fn add_lines(field: &Field, prefix: &str, found: &mut Found) {
    for (line, number) in field.value.lines().zip(field.line..).filter(|(line, _)| !line.is_empty())
    {
        found.add_message(number, &format!("{prefix}{line}"));
    }
}
