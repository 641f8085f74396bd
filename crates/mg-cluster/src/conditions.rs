//! Which conditions are bad news, from `knowledge/conditions.yaml`.

use std::sync::LazyLock;

use foldhash::HashMap;
use mg_index::{Condition, Object};

use crate::cluster::Cluster;
use crate::knowledge::{entries, words};
use crate::subject::subject_of;

static TABLE: LazyLock<HashMap<String, Vec<String>>> = LazyLock::new(|| {
    entries(include_bytes!("../knowledge/conditions.yaml"), |name, list| {
        (name.to_owned(), words(list))
    })
});

fn any_of(list: &str, test: impl Fn(&str) -> bool) -> bool {
    TABLE.get(list).is_some_and(|words| words.iter().any(|word| test(word)))
}

/// The words of a condition's type start with capitals.
fn has_word_of(list: &str, kind: &str) -> bool {
    let mut rests = kind.match_indices(|c: char| c.is_ascii_uppercase()).map(|(at, _)| &kind[at..]);
    rests.any(|rest| any_of(list, |word| rest.starts_with(word)))
}

/// Whether a condition says that something is not as it should be, or not yet.
pub fn is_unhealthy(object: &Object, condition: Condition) -> bool {
    let kind = condition.kind();
    let bad_when_true = has_word_of("bad_when_true", kind)
        || kind.ends_with("Progressing") && &*object.kind != "Deployment";
    if bad_when_true { condition.status() == "True" } else { condition.status() != "True" }
}

/// The conditions which say that an object does not work, unless rules for its kind judge those.
pub fn failing_conditions(object: &Object) -> impl Iterator<Item = Condition<'_>> {
    let is_fault = |condition: &Condition| {
        let kind = condition.kind();
        let says_so = match condition.status() {
            "True" => has_word_of("fault_when_true", kind) && !is_negated(kind),
            "False" => any_of("fault_when_false", |word| kind == word) && &*object.kind != "Node",
            _ => false,
        };
        says_so && !any_of("judged_elsewhere", |kind| *kind == *object.kind)
    };
    object.conditions().filter(is_fault)
}

/// As in `NoErrors` and `NotDegraded`.
fn is_negated(kind: &str) -> bool {
    let rest = kind.strip_prefix("Not").or(kind.strip_prefix("No"));
    rest.is_some_and(|rest| rest.starts_with(char::is_uppercase))
}

impl Cluster<'_> {
    /// Whether it is the platform's own, so that a ClusterOperator says when its trouble matters.
    pub fn has_operator_to_speak_for(&self, object: &Object) -> bool {
        &*object.kind != "Node" && self.is_of_platform(&subject_of(object))
    }
}
