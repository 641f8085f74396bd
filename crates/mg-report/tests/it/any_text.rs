//! What must hold whatever the archive says.

use mg_redact::redact;
use mg_report::{Format, Style, render};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::markup::parse;
use crate::samples::*;

const PIECES: &[&str] = &[
    " ",
    " ",
    "\n",
    "\t",
    "`",
    "``",
    "\\",
    "*",
    "_",
    "#",
    "@",
    "<",
    ">",
    "[",
    "]",
    "(",
    ")",
    "!",
    "-",
    ".",
    ":",
    "::",
    "|",
    "&",
    "%2F",
    "\\n",
    "1",
    "é",
    "長",
    "❤\u{fe0f}",
    "\u{301}",
    "\u{a0}",
    "\x1b",
    "word",
    "a-long-name-that-cannot-be-broken-anywhere-at-all",
    "10.0.0.6",
    "fd00",
    "acme.example",
    "https://",
    STARVED,
];

fn any_text() -> impl Strategy<Value = String> {
    prop::collection::vec(prop::sample::select(PIECES), 1..24).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_format_keeps_its_shape(text in any_text(), width in 0..130usize) {
        let diagnosis = planted(&text);
        let style = Style { width: Some(width), ..Style::default() };
        prop_assert!(render(&diagnosis, Format::Text, &style).lines().count() <= 40);
        prop_assert!(roxmltree::Document::parse(&report(&diagnosis, Format::Junit)).is_ok());
        let shape = |text: &str| parse(&report(&planted(&format!("{text} x")), Format::Markdown)).0;
        prop_assert!(shape(&text) == shape("harmless"));
    }

    #[test]
    fn redacting_twice_is_redacting_once(text in any_text()) {
        let once = redact(&mg_diagnosis::Diagnosis { summary: text, ..starved_master() });
        prop_assert!(!once.summary.contains("x7k2p") && !once.summary.contains("acme.example"));
        prop_assert_eq!(redact(&once).summary, once.summary);
    }
}
