use mg_yaml::{Kind, Value, to_yaml};
use serde_json::json;

use crate::support::{WIDGETS, clean, oracle, parse, values};

#[test]
fn lookups_chain_through_absent_values() {
    let parsed = parse("a:\n  b.c: 5\n  none: null\n  list: []\n");
    let root = parsed.documents[0].root();
    assert_eq!(root.path(r"a.b\.c").as_u64(), Some(5));
    assert_eq!((root.path(r"a.b\.c").str(), root.path(r"a.b\.c").as_str()), ("5", None));
    let (null, absent) = (root.path("a.none"), root.path("a.list.x.y"));
    assert_eq!((null.kind(), null.exists(), null.str(), null.line()), (Kind::Null, false, "", 3));
    assert_eq!(
        (absent.kind(), absent.id(), absent.line(), absent.len()),
        (Kind::Absent, None, 0, 0)
    );
    assert_eq!((root.items().count(), root.get("a").len()), (0, 3));
    assert_eq!(Value::ABSENT.to_tree().root().kind(), Kind::Absent);
}

#[test]
fn values_keep_their_lines_when_copied_and_shifted() {
    let parsed = parse(WIDGETS);
    let item = parsed.documents[0].root().get("items").items().next().unwrap();
    assert_eq!([item.line(), item.get("status").line()], [3, 9]);
    assert_eq!(item.path("status.message").line_of(45), 10);
    assert_eq!(parsed.documents[0].at(item.id().unwrap()).path("metadata.name").str(), "alpha");
    let mut status = item.get("status").to_tree();
    status.shift_lines(100);
    let script = status.root().get("script");
    assert_eq!((script.str(), script.line()), ("first\n\nthird\n", 112));
    assert_eq!([0, 5, 6, 7, 999].map(|offset| script.line_of(offset)), [113, 113, 114, 115, 115]);
}

#[test]
fn scalars_resolve_as_in_serde_yaml() {
    let strings =
        "5e12345 = << 0755 08 no on y 1_000 12:30 4.9.0 500m --v=2 a#b inf -nan 0x 2024-03-05";
    for word in strings.split(' ') {
        assert_eq!(clean(format!("a: {word}")), json!({"a": word}));
    }
    let others = "~ NULL True -0 +7 0x1f -0o17 0b11 1e+21 1. .5 -.inf .NaN 18446744073709551615";
    for word in strings.split(' ').chain(others.split(' ')) {
        let text = format!("a: {word}\n");
        assert_eq!(values(&parse(&text)), oracle(&text).unwrap(), "{word}");
    }
}

#[test]
fn hand_written_yaml_reads_as_in_serde_yaml() {
    for text in [
        "a: 1 # note\nb:\n  # note\n  - x\n",
        "a: {b: [1, 'two'], c: }\n",
        "{a: 1, b: [c]}",
        "a: &x\n  - 1\nb: *x\n&k c: 2\nd: *k\n",
        "a:\t1\nb: >\n  one\n  two\nc: !!str 5\n",
        "a: 1\n...\n---\n- b\n--- text\n",
        "%YAML 1.2\n---\na: \"one\\\n  two\"\n",
        "a:\nb:\n  text\nc:\n-\n  - d\n",
        "a: 'one\u{2028}  two'\nb: |\n  one\u{2028}   two\n",
        "just text\n",
    ] {
        let parsed = parse(text);
        assert_eq!((values(&parsed), parsed.error), (oracle(text).unwrap(), None), "{text}");
    }
}

#[test]
fn empty_text_holds_no_document() {
    for text in ["", "\n \n", "---\n", "# note\n", "---\n---\n"] {
        let parsed = parse(text);
        assert_eq!((parsed.documents.len(), parsed.error), (0, None), "{text:?}");
    }
}

#[test]
fn json_keeps_large_numbers_and_surrogate_pairs() {
    let text = r#"{"id": 18446744073709551615, "text": "\ud83d\ude00 \ud83d\u0041 \/"}"#;
    assert_eq!(clean(text), json!({"id": u64::MAX, "text": "😀 \u{fffd}A /"}));
}

#[test]
fn json_values_can_follow_one_another() {
    let parsed = parse("{\"a\":1}{\"a\":2}\n\n[3]\n");
    let lines: Vec<u32> = parsed.documents.iter().map(|tree| tree.root().line()).collect();
    assert_eq!((lines, parsed.error, parsed.fast_path), (vec![1, 1, 3], None, true));
}

#[test]
fn yaml_is_written_as_oc_writes_it() {
    let text = r#"block: |2-
   indented
  text
empty: {}
list:
- - 1
  - null
- a: "2024-03-05T10:00:00Z"
  b: 'x: it''s'
plain:
- 4.9.0
- 5e12345
- --v=2
quoted:
- "no"
- "0755"
- "12:30"
- "1_000"
- "tab\t"
"#;
    assert_eq!(to_yaml(parse(text).documents[0].root()), text);
}

#[test]
fn an_enormous_key_is_cut_and_harms_no_value() {
    let parsed = parse(format!(r#"{{"{}": "first", "next": "second"}}"#, "é".repeat(40_000)));
    let entries = parsed.documents[0].root().entries();
    let found: Vec<_> = entries.map(|(key, value)| (key.len(), value.str())).collect();
    assert_eq!(found, [(65_534, "first"), (4, "second")]);
}

#[test]
fn keys_of_any_length_are_told_apart_by_any_one_letter() {
    for length in 1..40 {
        let key = |at: usize| (0..length).map(|own| if own == at { 'b' } else { 'a' }).collect();
        let keys: Vec<String> = (0..=length).map(key).collect();
        let parsed = parse(keys.iter().map(|key| format!("{key}: {{}}\n")).collect::<String>());
        let root = parsed.documents[0].root();
        assert!(root.entries().map(|(key, _)| key).eq(&keys));
        assert!(keys.iter().map(|key| root.get(key).line()).eq(1..=keys.len() as u32));
    }
}
