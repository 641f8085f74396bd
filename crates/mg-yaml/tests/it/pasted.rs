//! Files as people, editors and other systems save them.

use serde_json::json;

use crate::support::{WIDGETS, clean, outline, parse, widgets_json};

/// Checks that YAML and JSON, once `saved`, give the clean values on the lines that `moved` says.
fn check(saved: impl Fn(&str) -> Vec<u8>, moved: impl Fn(u32) -> u32) {
    for text in [WIDGETS.to_owned(), format!("---\n{WIDGETS}"), widgets_json()] {
        let bytes = saved(&text);
        let (original, parsed) = (parse(&text), parse(&bytes));
        let mut expected = outline(&original);
        expected.iter_mut().for_each(|value| value.3 = value.3.map(&moved));
        let shown = String::from_utf8_lossy(&bytes);
        assert_eq!((&parsed.error, outline(&parsed)), (&None, expected), "{shown}");
    }
}

fn each_line(text: &str, before: &str, after: &str) -> Vec<u8> {
    text.lines().flat_map(|line| [before, line, after]).collect::<String>().into()
}

const PROMPTS: [&str; 9] = [
    "$ oc get widgets -o yaml",
    "$",
    "# oc get widgets",
    "[root@bastion ~]# oc get widgets",
    "me@laptop:~/case$ ",
    "me@laptop case % oc get widgets",
    "PS C:\\Users\\me> oc get widgets",
    "sh-5.1# exit",
    "```",
];

#[test]
fn line_ends_and_margins() {
    for (before, after) in
        [("", "\r\n"), ("", "\r"), ("", "\r\r\n"), ("", "  \n"), ("    ", "\n"), ("\t", " \r\n")]
    {
        check(|text| each_line(text, before, after), |line| line);
    }
    check(|text| format!(" {text}").into(), |line| line);
    check(|text| text.trim_end().into(), |line| line);
    check(|text| format!("\n \n{text}\n\n").into(), |line| line + 2);
    check(|text| each_line(text, "", "\n\n"), |line| line * 2 - 1);
}

#[test]
fn invalid_bytes_and_nuls_cost_no_value() {
    assert_eq!(clean(b"a: caf\xe9\nb: x\0y\n\0\0"), json!({"a": "caf\u{fffd}", "b": "x\u{fffd}y"}));
}

#[test]
fn a_title_above() {
    let titles = [
        "Widgets",
        "Widgets:",
        "Here is the output:",
        "=== widgets ===",
        "[prod] widgets",
        "**Widgets**",
    ];
    for title in titles.iter().chain(&PROMPTS) {
        check(|text| format!("{title}\n{text}").into(), |line| line + 1);
        check(
            |text| [format!("{title}\n\n").into(), each_line(text, "    ", "\n")].concat(),
            |line| line + 2,
        );
    }
}

#[test]
fn a_prompt_below() {
    for prompt in PROMPTS {
        check(|text| format!("{text}{prompt}\n").into(), |line| line);
        check(|text| [each_line(text, "  ", "\n"), prompt.into()].concat(), |line| line);
    }
}

#[test]
fn several_outputs_in_one_file() {
    let json = widgets_json();
    let parsed = parse(format!(
        "$ oc get a\n{WIDGETS}{WIDGETS}$ oc get b\nNo resources found\n$ oc get c\n{json}$ "
    ));
    let lines: Vec<u32> = parsed.documents.iter().map(|tree| tree.root().line()).collect();
    assert_eq!((lines, parsed.error), (vec![2, 27, 55], None));
}
