//! The fast paths against serde_yaml, serde_json and the general parser.

use mg_yaml::to_yaml;
use proptest::prelude::*;

use crate::emitter::{document, emit};
use crate::support::{clean, oracle, outline, parse, parse_slowly, seeded, values};

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn folded_yaml_reads_as_serde_yaml_and_the_general_parser_read_it(document in document(), width in 0..90_usize) {
        let text = emit(&document, width);
        let parsed = parse(&text);
        prop_assert!(parsed.fast_path, "{}", text);
        prop_assert_eq!(clean(&text), document, "{}", text);
        prop_assert_eq!(values(&parsed), oracle(&text).unwrap(), "{}", text);
        for other in [parse_slowly(&text), parse(text.replace('\n', "\r\n"))] {
            prop_assert_eq!(outline(&parsed), outline(&other), "{}", text);
        }
    }

    #[test]
    fn what_serde_yaml_writes_reads_back(document in document()) {
        let text = serde_yaml::to_string(&document).unwrap();
        prop_assert_eq!(clean(&text), document, "{}", text);
    }

    #[test]
    fn json_reads_as_the_general_parser_reads_it(document in document()) {
        for text in [format!("{document}"), format!("{document:#}")] {
            let (parsed, general) = (parse(&text), parse_slowly(&text));
            prop_assert!(parsed.fast_path);
            prop_assert_eq!(&clean(&text), &document);
            prop_assert_eq!(outline(&parsed), outline(&general), "{}", text);
        }
    }

    #[test]
    fn written_yaml_reads_back(document in document()) {
        let text = to_yaml(parse(document.to_string()).documents[0].root());
        prop_assert_eq!(oracle(&text).unwrap(), [serde_yaml::to_value(&document).unwrap()], "{}", text);
        prop_assert!(parse(&text).fast_path, "{}", text);
        prop_assert_eq!(clean(&text), document, "{}", text);
    }

    #[test]
    fn number_look_alikes_resolve_as_in_serde_yaml(word in "[-+.]?(0[xob]?|inf|nan)?[-+0-9._efE]{0,6}") {
        let text = format!("a: {word}\n");
        if let Ok(expected) = oracle(&text) {
            prop_assert_eq!(values(&parse(&text)), expected);
        }
    }
}
