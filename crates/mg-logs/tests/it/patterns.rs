//! The pattern notation, and what a signature adds to it.

use std::cmp::Ordering;

use mg_logs::{Claim, Comparison, Matcher, Matches, Pattern, Signature};

use crate::support::*;

/// The captures as sorted `name=text`, if the pattern matches.
fn captured(source: &str, text: &str) -> Option<String> {
    let (matcher, mut matches) = (Matcher::new(vec![signature(source)]), Matches::default());
    matcher.find(
        text.as_bytes(),
        0,
        &matcher.select(vec![true; matcher.signatures().len()]),
        &mut matches,
    );
    let captures = matches.found.first()?.captures(text.as_bytes());
    let mut pairs: Vec<String> =
        captures.iter().map(|(name, text)| format!("{name}={text}")).collect();
    pairs.sort();
    Some(pairs.join("; "))
}

/// The signatures that report a match in a message.
fn reported(signatures: Vec<Signature>, message: &str) -> Vec<usize> {
    let stream = stream(&format!("E0305 10:20:07.000000 1 a.go:1] {message}\n"), signatures);
    stream.tallies.iter().map(|tally| tally.signature).collect()
}

#[test]
fn captures_reach_as_far_as_their_place_and_name_say() {
    for (source, text, expected) in [
        (
            "lookup <host> on <server>: <error>",
            "dial: lookup a.test on 10.0.0.2:53: no such host",
            Some("error=no such host; host=a.test; server=10.0.0.2:53"),
        ),
        ("cannot <what> today", "cannot open the door today", Some("what=open the door")),
        ("node <node> is down", "node a and b is down", None),
        ("<machine>: reconciling", "x] worker-a: reconciling", Some("machine=worker-a")),
        ("took <took>", "it took 1.5s, sadly", Some("took=1.5s")),
        ("failed: <rest...>", "failed: one two", Some("rest=one two")),
        ("failed: <error>", "failed: one\ntwo", Some("error=one")),
        ("value <<nil> of <name>", "value <nil> of x", Some("name=x")),
        ("re:took (?<ms>\\d+)ms", "it took 212ms", Some("ms=212")),
        ("Widget", "widget", None),
    ] {
        assert_eq!(captured(source, text).as_deref(), expected, "{source}");
    }
}

#[test]
fn a_quote_matches_at_any_depth_of_escaping() {
    for quote in ["\"", "\\\"", "\\\\\\\""] {
        let text = format!("secret {quote}tls{quote} not found");
        assert_eq!(captured("secret \"<name>\" not found", &text).as_deref(), Some("name=tls"));
    }
}

#[test]
fn a_capture_does_not_end_in_escaped_line_ends() {
    for end in ["", r"\n", r"\\n\\n"] {
        let text = format!(r"said: 'no\nroute{end}': more");
        assert_eq!(captured("said: '<error>': more", &text).as_deref(), Some(r"error=no\nroute"));
    }
}

#[test]
fn an_anchor_is_the_start_of_the_message() {
    for source in ["^sync failed", "re:^sync failed"] {
        assert_eq!(reported(vec![signature(source)], "sync failed: x"), [0]);
        assert!(reported(vec![signature(source)], "said: sync failed").is_empty());
    }
}

#[test]
fn a_bad_pattern_says_what_is_wrong() {
    for (source, advice) in [
        ("<a><b> x", "directly follows"),
        ("x <Name>", "is not a capture"),
        ("x <open", "is not a capture"),
        ("<only>", "no literal"),
        ("re:.*", "no literal"),
        ("re:a(", "bad regular expression"),
    ] {
        let error = Pattern::parse(source).unwrap_err().to_string();
        assert!(error.contains(advice), "{source}: {error}");
    }
}

#[test]
fn a_line_that_repeats_the_literals_ends_the_search() {
    assert_eq!(captured("a <b> a <c> a <d> a <e> end", &"a ".repeat(50_000)), None);
}

#[test]
fn exclusions_and_comparisons_narrow_a_signature() {
    let slow = || Signature {
        unless: patterns(&["defrag"]),
        comparisons: vec![Comparison {
            capture: "took".into(),
            accepts: &[Ordering::Greater],
            bound: 1.0,
        }],
        ..signature("took <took>")
    };
    assert_eq!(reported(vec![slow()], "apply took 1m2s"), [0]);
    for quiet in ["apply took 900ms", "defrag took 5s", "apply took forever"] {
        assert!(reported(vec![slow()], quiet).is_empty(), "{quiet}");
    }
}

#[test]
fn claims_decide_who_gives_way() {
    let beside = |claim| {
        let signatures = vec![
            claiming(claim, "widget"),
            claiming(Claim::Fallback, "refused"),
            claiming(Claim::Count, "dial"),
        ];
        reported(signatures, "widget: dial: refused")
    };
    assert_eq!(beside(Claim::Specific), [0, 2]);
    assert_eq!(beside(Claim::Wrapper), [0, 1, 2]);
    assert_eq!(beside(Claim::Noise), [2]);
    assert_eq!(beside(Claim::Signal), [1, 2]);
    assert!(beside(Claim::Echo).is_empty());
}

#[test]
fn neighbours_share_their_added_captures_and_keep_their_own() {
    let adding = |source| Signature { capture: patterns(&["on <node>"]), ..signature(source) };
    let signatures =
        vec![adding("pod <name>"), adding("took <took>"), adding("absent"), adding("slow")];
    let stream = stream("E0305 10:20:07.000000 1 a.go:1] slow pod web on a took 5s\n", signatures);
    let pairs = |tally: &mg_logs::Tally| {
        let captures = tally.samples[0].captures.iter();
        captures.map(|(name, text)| format!("{name}={text}")).collect::<Vec<_>>().join(" ")
    };
    let all: Vec<String> = stream.tallies.iter().map(pairs).collect();
    assert_eq!(all, ["name=web node=a", "took=5s node=a", "node=a"]);
}

#[test]
fn a_literal_of_any_length_is_found_anywhere_in_a_long_line() {
    let everyday = "the openshift cluster operator ".repeat(10);
    for literal in ["widget broke!", "the widget broke again", &format!("{everyday}widget broke")] {
        let (matcher, mut matches) = (Matcher::new(vec![signature(literal)]), Matches::default());
        let all = matcher.select(vec![true]);
        for start in 0..800 {
            let line = format!("{}{literal}", ".".repeat(start));
            matcher.find(line.as_bytes(), 0, &all, &mut matches);
            assert_eq!(matches.found.first().map(|found| found.span.start), Some(start));
        }
    }
}
