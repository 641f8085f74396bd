//! Cut, overwritten and hostile texts.

use mg_yaml::{Filter, Limits, Parsed, to_yaml};
use proptest::prelude::*;
use proptest::sample::Index;
use serde_json::{Value, json};

use crate::emitter::{document, emit, text};
use crate::support::{WIDGETS, clean, outline, parse, seeded, widgets_json};

fn first(parsed: &Parsed) -> Value {
    parsed.documents.first().map_or(Value::Null, |tree| serde_json::to_value(tree.root()).unwrap())
}

#[test]
fn a_cut_keeps_the_items_before_it() {
    let items = &clean(WIDGETS)["items"];
    let json = widgets_json();
    let yaml_ends =
        ["- metadata:\n    name: beta", "kind:"].map(|next| WIDGETS.find(next).unwrap());
    let json_ends: Vec<usize> =
        json.match_indices("\n    }").map(|(at, end)| at + end.len()).collect();
    for (text, ends) in [(WIDGETS, &yaml_ends[..]), (&json, &json_ends)] {
        for cut in 0..text.len() {
            let kept = first(&parse(&text[..cut]));
            for whole in 0..ends.iter().filter(|&&end| end <= cut).count() {
                assert_eq!(kept["items"][whole], items[whole], "{}", &text[..cut]);
            }
        }
    }
}

#[test]
fn half_an_item_is_dropped_and_the_error_says_where() {
    for text in [
        "items:\n- a: 1\n- a: 2\n  b: 'cut",
        "{\"items\": [\n{\"a\": 1},\n{\"a\": 2,\n\"b\": \"cut",
    ] {
        let parsed = parse(text);
        assert_eq!(first(&parsed), json!({"items": [{"a": 1}]}));
        let error = parsed.error.unwrap();
        assert_eq!(
            error.to_string(),
            "line 4: the text is cut short; the text from there on was not read"
        );
        assert!(!error.is_limit());
    }
}

#[test]
fn the_tail_of_a_longer_file_costs_nothing_before_it() {
    let whole = clean(WIDGETS);
    for text in [WIDGETS.to_owned(), format!("a: [flow]\n{WIDGETS}"), widgets_json()] {
        for start in 1..text.len() {
            let kept = first(&parse(format!("{text}{}", &text[start..])));
            assert_eq!(
                [&kept["items"], &kept["kind"]],
                [&whole["items"], &whole["kind"]],
                "{}",
                &text[start..]
            );
        }
    }
}

#[test]
fn a_single_object_keeps_what_came_before() {
    for tail in ["      reason: old\n", "son\n  type: old\n", "- old\n", "status: old\n"] {
        let parsed = parse(format!("kind: Widget\nstatus:\n  phase: Ready\n{tail}"));
        assert_eq!(
            first(&parsed),
            json!({"kind": "Widget", "status": {"phase": "Ready"}}),
            "{tail}"
        );
        assert!(parsed.error.is_some(), "{tail}");
    }
}

fn assert_limit(text: &str, name: &str) {
    let error = parse(text).error.unwrap();
    let message = error.to_string();
    assert!(
        error.is_limit() && message.contains(name) && message.contains("--raise-limits"),
        "{message}"
    );
}

#[test]
fn depth_is_limited_and_the_limit_can_be_raised() {
    const DEPTH: usize = 50_000;
    let brackets = "[".repeat(DEPTH) + &"]".repeat(DEPTH);
    let dashes = "- ".repeat(DEPTH);
    for text in
        [format!("a: {brackets}"), brackets, format!("{dashes}a"), format!("{dashes}a # note")]
    {
        assert_limit(&text, "depth limit");
        let raised = mg_yaml::parse(text.as_bytes(), &Filter::all(), &Limits::scaled(1000));
        assert_eq!(raised.error, None);
        let root = raised.documents[0].root();
        assert!(to_yaml(root.to_tree().root()).len() >= DEPTH);
        assert!(serde_json::to_string(&root).is_err());
    }
}

#[test]
fn aliases_are_limited_in_number_size_and_depth() {
    let chain = |levels: usize, value: &dyn Fn(String) -> String| -> String {
        let level = |n: usize| format!("k{n}: &a{n} {}\n", value(format!("*a{}", n - 1)));
        "k0: &a0 x\n".to_owned() + &(1..levels).map(level).collect::<String>()
    };
    assert_limit(&chain(30, &|alias| format!("[{}]", vec![alias; 9].join(", "))), "alias limit");
    assert_limit(&chain(300, &|alias| format!("[{alias}]")), "depth limit");
    assert_limit(
        &format!("a: &a {}\nb: [{}]", "x".repeat(100_000), "*a,".repeat(100_000)),
        "alias limit",
    );
    assert!(parse("a: &a [*a]").error.is_some());
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn corruption_gives_lines_that_exist(
        document in document(),
        junk in prop_oneof![text().prop_map(String::into_bytes), prop::collection::vec(any::<u8>(), 0..4)],
        (at, cut) in any::<(Index, Index)>(),
    ) {
        for text in [emit(&document, 20), format!("{document:#}")] {
            let mut bytes = text.into_bytes();
            let at = at.index(bytes.len());
            bytes.splice(at..=at, junk.clone());
            for bytes in [&bytes, &bytes[..cut.index(bytes.len())]] {
                let last = 2 + bytes.iter().filter(|byte| b"\r\n".contains(byte)).count() as u32;
                for filter in [Filter::all(), Filter::all().without(["a", "*.b"])] {
                    let parsed = mg_yaml::parse(bytes, &filter, &Limits::default());
                    let lines = outline(&parsed).into_iter().flat_map(|value| value.3);
                    for line in lines.chain(parsed.error.as_ref().map(mg_yaml::Error::line)) {
                        prop_assert!((1..=last).contains(&line));
                    }
                }
            }
        }
    }
}
