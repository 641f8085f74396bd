//! Prefixes, wrapping and the order of lines change nothing that is read.

use mg_index::{Index, Input};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index as Place, select};

use crate::support::*;

const SAMPLES: [&str; 12] = [
    "journal.log",
    "pod.log",
    "nodes.yaml",
    "nodes.json",
    "tables.txt",
    "install-console.txt",
    "../described/broken/pods.describe.txt",
    "../described/broken/operators.describe.txt",
    "../described/broken/events.txt",
    "../described/broken/workloads.txt",
    "../reports/nat-gateway.txt",
    "../reports/operator-never-admitted.txt",
];

const PREFIXES: [&str; 6] = [
    "> ",
    "> > ",
    "[2024-03-05T11:00:00.123Z] ",
    "2024-03-05T11:00:00.1234567Z ",
    "11:00:00 ",
    "out.txt:{number}:",
];

/// The objects with their lines and conditions, and each log's writer.
fn contents(index: &Index) -> Vec<String> {
    let objects = index.objects.iter().map(|object| {
        format!("{}/{}:{} {}", object.kind, object.name, object.value().line(), conditions(object))
    });
    objects.chain(logs(index)).collect()
}

/// Entries of about 150 characters, one a second.
fn entries() -> impl Strategy<Value = Vec<String>> {
    vec("[a-z]{2,9}( [a-z]{2,9}){19,24}", 4..6).prop_map(|messages| {
        let entry = |(second, text)| format!("E0305 10:20:0{second}.000000 7 a.go:1] {text}");
        messages.into_iter().enumerate().map(entry).collect()
    })
}

fn wrapped_between_words(line: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in line.split(' ') {
        match lines.last_mut().filter(|last| last.len() + word.len() < width) {
            Some(last) => last.extend([" ", word]),
            None => lines.push(word.to_owned()),
        }
    }
    lines
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_prefix_changes_nothing(name in select(&SAMPLES[..10]), prefix in select(&PREFIXES[..])) {
        let text = text_of(name);
        let prefixed = text.lines().zip(1..).map(|(line, number): (&str, u32)| {
            format!("{}{line}\n", prefix.replace("{number}", &number.to_string()))
        });
        prop_assert_eq!(contents(&pasted(&String::from_iter(prefixed))), contents(&pasted(&text)));
    }

    #[test]
    fn lines_that_a_terminal_wrapped_are_joined(entries in entries(), width in 60..90usize) {
        let parts = entries.iter().flat_map(|entry| entry.as_bytes().chunks(width));
        let text = String::from_utf8(Vec::from_iter(parts).join(&b'\n')).unwrap();
        prop_assert_eq!(output(&text), entries);
    }

    #[test]
    fn lines_that_a_mail_wrapped_are_joined(entries in entries(), width in 70..90usize) {
        let lines = entries.iter().flat_map(|entry| wrapped_between_words(entry, width));
        prop_assert_eq!(output(&Vec::from_iter(lines).join("\n")), entries);
    }

    #[test]
    fn lines_that_were_run_together_are_parted(entries in entries()) {
        let on_first_line = entries.iter().map(|entry| (1, entry.clone())).collect();
        prop_assert_eq!(tails(&pasted(&entries.join(" "))), [("@".to_owned(), on_first_line)]);
    }

    #[test]
    fn a_log_may_run_newest_first(entries in entries()) {
        let text = Vec::from_iter(entries.iter().rev().map(String::as_str)).join("\n");
        let numbered = (1..=entries.len() as u64).rev().zip(entries).collect();
        prop_assert_eq!(tails(&pasted(&text)), [("@".to_owned(), numbered)]);
    }

    #[test]
    fn any_mixture_is_read_without_a_panic(
        pieces in vec((select(&SAMPLES[..]), any::<Place>(), 0..600usize, "[ -~\né]{0,3}"), 1..8),
    ) {
        let text = String::from_iter(pieces.into_iter().map(|(name, start, length, noise)| {
            let chars: Vec<char> = text_of(name).chars().collect();
            String::from_iter(chars[start.index(chars.len())..].iter().take(length)) + &noise
        }));
        // A panic in a member is caught, and listed as a problem.
        let outcome = try_index(&[Input::Memory(files(&[("pasted.txt", &text)]))]);
        let said = outcome.map_or_else(|error| error.to_string(), |index| format!("{:?}", index.bundle.problems));
        prop_assert!(!said.contains("internal error"), "{}", said);
    }
}
