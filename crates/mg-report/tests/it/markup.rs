//! Markdown, Jira and JUnit.

use mg_report::{Comparison, Format, Run, render, render_comparison};
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use crate::samples::*;

pub(crate) const HOSTILE: [&str; 9] = [
    "<script>alert(1)</script> <!-- ]]> &amp;",
    "[click](http://evil.example) ![x](y) <http://evil.example> [ref]: x",
    "@everyone #123 www.evil.example :tada: a@evil.example",
    "*a* **b** _c_ __d__ ~~e~~ $f$ \\",
    "` `` ``` \n```\n# heading\n~~~",
    "1. one\n- two\n> three\n---\n    four",
    "- | a | b |",
    "1) `@a``@b`",
    "{noformat}{NOFORMAT}{code} [~admin] !x.png! {color:red} h1. OCPBUGS-1 (x) :)",
];

/// The document's elements other than text and inline code, and its text outside code.
pub(crate) fn parse(markdown: &str) -> (Vec<String>, String) {
    let (mut shape, mut prose, mut in_code) = (Vec::new(), String::new(), false);
    let options = Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH | Options::ENABLE_MATH;
    for event in Parser::new_ext(markdown, options) {
        match &event {
            Event::Text(text) if !in_code => prose.push_str(text),
            Event::Text(_) | Event::Code(_) => {}
            other => {
                in_code = matches!(other, Event::Start(Tag::CodeBlock(_)));
                prose.extend(matches!(other, Event::End(TagEnd::Heading(_))).then_some('\n'));
                shape.push(format!("{other:?}"));
            }
        }
    }
    (shape, prose)
}

#[test]
fn markdown_is_shaped_as_a_bug_report() {
    let (_, prose) = parse(&report(&starved_master(), Format::Markdown));
    let mut rest = prose.as_str();
    for part in [
        "Seen: host stalled\n",
        "so no worker was created.",
        "OpenShift 4.6.0",
        "Azure",
        "Suggested component: Node",
        "What happened\n",
        "Evidence\n",
        "Likely cause\n",
        "Next steps\n",
        "mg-analyze 1.2.3",
    ] {
        rest = rest.split_once(part).unwrap_or_else(|| panic!("no {part} in order:\n{prose}")).1;
    }
}

#[test]
fn archive_text_adds_no_markup_mention_or_link_to_markdown() {
    let documents = |text: &str| {
        let diagnosis = planted(text);
        let comparison =
            Comparison::new(vec![Run::new(text, &diagnosis), Run::new(text, &diagnosis)]);
        [
            render(&diagnosis, Format::Markdown, &ALL),
            render_comparison(&comparison, Format::Markdown, &ALL),
        ]
    };
    for hostile in HOSTILE {
        for (markdown, harmless) in documents(hostile).iter().zip(documents("harmless")) {
            let (shape, prose) = parse(markdown);
            assert!(shape == parse(&harmless).0, "{markdown}");
            assert!(
                !["@", "#123", "://", "www.", ":tada:"].iter().any(|s| prose.contains(s)),
                "{prose}"
            );
        }
    }
}

#[test]
fn a_comment_fits_by_dropping_what_matters_least_and_says_so() {
    for (format, limit) in [(Format::Markdown, 65_535), (Format::Jira, 32_767)] {
        assert!(!report(&starved_master(), format).contains("Left out"));
        for out in [report(&huge(), format), render(&huge(), format, &ALL)] {
            assert!((limit / 2..limit).contains(&out.chars().count()));
            for kept in
                ["host stalled", "steal time", "INCOMPLETE", "Left out to fit", "mg-analyze 1.2.3"]
            {
                assert!(out.contains(kept), "{kept}");
            }
        }
        assert!(report(&planted(&"{*".repeat(40_000)), format).chars().count() < limit);
    }
}

#[test]
fn junit_has_a_case_for_each_rule_and_fails_only_active_faults() {
    let xml = report(&planted("<a b=\"c\">&]]>\0\u{ffff}"), Format::Junit);
    let document = roxmltree::Document::parse(&xml).unwrap();
    let suite = document.root_element().first_element_child().unwrap();
    let cases = suite.children().filter(|node| node.has_tag_name("testcase")).map(|case| {
        let outcome = case.first_element_child().map_or("", |child| child.tag_name().name());
        format!("{} {outcome}", case.attribute("name").unwrap())
    });
    let expected = [
        "etcd-no-space ",
        "etcd-slow system-out",
        "host-stalled system-out",
        "ingress-unavailable failure",
        "kubelet-pleg skipped",
        "machine-controller-stalled failure",
        "operator-degraded failure",
        "rollout system-out",
        "workers-missing failure",
    ];
    assert_eq!(cases.collect::<Vec<_>>(), expected);
    assert_eq!(
        ["tests", "failures", "skipped"].map(|name| suite.attribute(name).unwrap()),
        ["9", "4", "1"]
    );
    let failure = suite.descendants().find(|node| node.has_tag_name("failure")).unwrap();
    assert!(failure.attribute("message").unwrap().starts_with("<a b=\"c\">&]]>"));
}
