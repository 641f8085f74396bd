//! Takes the first line as a pattern and the rest as a record, and checks that the matcher's
//! shortcuts find what the pattern alone finds.

#![no_main]

use std::hint::black_box;

use mg_logs::{Matcher, Matches, Pattern, Signature};

libfuzzer_sys::fuzz_target!(|input: &str| {
    let (source, text) = input.split_once('\n').unwrap_or((input, input));
    let Ok(pattern) = Pattern::parse(source) else { return };
    let is_match = pattern.is_match(text);
    let matcher = Matcher::new(vec![Signature { any: vec![pattern], ..Signature::default() }]);
    let mut matches = Matches::default();
    matcher.find(
        text.as_bytes(),
        0,
        &matcher.select(vec![true; matcher.signatures().len()]),
        &mut matches,
    );
    assert_eq!(matches.found.len(), usize::from(is_match));
    for found in &matches.found {
        black_box((&text.as_bytes()[found.span.clone()], found.captures(text.as_bytes())));
    }
});
