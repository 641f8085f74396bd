//! What `hypershift dump cluster` adds to the output of `oc adm inspect`.

use super::member_kind::{Known, Layout, MemberKind, container_log, journal, log_stem};
use crate::log::Instance;

/// The kind of a path that starts at the root of the dump, or of the guest cluster in it.
pub(super) fn member_kind(path: &[&str]) -> Option<Known> {
    let member_kind = match *path {
        ["namespaces", namespace, "core", "pods", "logs", file] => {
            pod_log(namespace, log_stem(file)?)
        }
        [file] if log_stem(file) == Some("worker.nodes") => journal(None, None),
        _ => return None,
    };
    Some((Some(Layout::HypershiftDump), member_kind))
}

fn pod_log(namespace: &str, stem: &str) -> MemberKind {
    let (stem, instance) = match stem.strip_suffix("-previous") {
        Some(stem) => (stem, Instance::Previous),
        None => (stem, Instance::Current),
    };
    let (pod, container) = split_name(stem);
    container_log(namespace, pod, container, instance)
}

/// Splits `<pod>-<container>`, of which both may hold dashes.
///
/// A pod's name ends in what its controller generates: an ordinal as in `etcd-0`, or a hash and five
/// random characters as in `kube-apiserver-5d8f7c9b6-x2x9q`. Those have no vowels, unlike words.
fn split_name(name: &str) -> (&str, &str) {
    let is_random = |word: &str| word.len() >= 5 && !word.contains(['a', 'e', 'i', 'o', 'u', 'y']);
    let is_number = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
    let words: Vec<&str> = name.split('-').collect();
    let Some((_, before_last)) = words.split_last().filter(|_| words.len() > 1) else {
        return (name, name);
    };
    let generated = before_last.iter().position(|word| is_random(word) || is_number(word));
    let pod_words = match generated {
        Some(at)
            if is_random(words[at])
                && before_last.get(at + 1).is_some_and(|next| is_random(next)) =>
        {
            at + 2
        }
        Some(at) => at + 1,
        None => before_last.len(),
    };
    let dash = words[..pod_words].join("-").len();
    (&name[..dash], &name[dash + 1..])
}
