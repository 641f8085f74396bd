//! The Jira format, as Atlassian's own parser reads it.

use std::io::Write;
use std::process::{Command, Stdio};

use mg_diagnosis::Diagnosis;
use mg_report::Format;
use serde_json::Value;

use crate::markup::HOSTILE;
use crate::samples::*;

/// The document of each diagnosis' report.
fn parse(diagnoses: impl Iterator<Item = Diagnosis>) -> Vec<Value> {
    let reports: Vec<_> = diagnoses.map(|diagnosis| report(&diagnosis, Format::Jira)).collect();
    let mut node = Command::new("node")
        .arg(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/jira/parse.cjs"))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .expect("is node on the PATH?");
    node.stdin.take().unwrap().write_all(&serde_json::to_vec(&reports).unwrap()).unwrap();
    let output = node.wait_with_output().unwrap().stdout;
    serde_json::from_slice(&output).expect("run `npm ci` in tests/jira")
}

/// Every node of a document, in order.
fn nodes(node: &Value) -> Vec<&Value> {
    let children = node["content"].as_array().into_iter().flatten().flat_map(nodes);
    std::iter::once(node).chain(children).collect()
}

fn text(node: &Value) -> String {
    nodes(node).iter().filter_map(|node| node["text"].as_str()).collect()
}

/// The elements and styles of a document, other than plain text and code.
fn shape(document: &Value) -> Vec<&str> {
    let with_marks = nodes(document).into_iter().flat_map(|node| {
        std::iter::once(node).chain(node["marks"].as_array().into_iter().flatten())
    });
    let types = with_marks.filter_map(|node| node["type"].as_str());
    types.filter(|name| !["text", "code"].contains(name)).collect()
}

const COMMANDS: [&str; 7] = [
    "ssh core@node-0 sudo journalctl -u 'kubelet' --since=-1h",
    "curl -k https://api.example:6443/readyz?verbose&x=1 | grep -v '[+]'",
    r#"oc get pods -o jsonpath='{range .items[*]}{.metadata.name}{"\n"}{end}'"#,
    r"grep 'a\|b\(c\)' x && echo \\ done",
    "oc get nodes -o go-template='{{.metadata.name}}' <in >out",
    "ls *_a_* ~b~ ^c^ +d+ -e- ??f?? !g! (x) :) {code} -- #1",
    "mg-analyze logs --from 'C:\\cases\\' :D",
];

#[test]
#[ignore = "needs Node.js and Atlassian's parser"]
fn each_command_and_quote_comes_out_as_it_went_in() {
    let texts = || COMMANDS.into_iter().chain([HOSTILE[0], HOSTILE[1], "a {noformat} b"]);
    let documents = parse(texts().map(|text| {
        let mut diagnosis = starved_master();
        diagnosis.findings[0].next_steps =
            vec![format!("Run `{text}`, then wait."), "Rest.".into()];
        diagnosis.findings[0].evidence = vec![evidence(text)];
        diagnosis
    }));
    for (document, expected) in documents.iter().zip(texts()) {
        let of_type =
            |name: &str| nodes(document).into_iter().find(|node| node["type"] == name).unwrap();
        assert_eq!(text(of_type("codeBlock")), expected);
        let steps = of_type("orderedList");
        assert!(nodes(steps).iter().any(|node| node["text"] == expected), "{expected} in {steps}");
        assert_eq!(steps["content"].as_array().unwrap().len(), 2, "{steps}");
    }
}

#[test]
#[ignore = "needs Node.js and Atlassian's parser"]
fn no_markup_or_mention_gets_through() {
    const PIECES: &str = r"  a h1. bq. \ \\ * _ - -- + ^ ~ ?? | ! # [ ] [~a] { } {{ }} {code} {quote} ( ) (x) : ; :D @ https://a ` é";
    let pieces: Vec<&str> = PIECES.split(' ').map(|p| if p.is_empty() { " " } else { p }).collect();
    let mut random = fastrand::Rng::with_seed(1);
    let mixtures = (0..150).map(|_| (0..8).map(|_| *random.choice(&pieces).unwrap()).collect());
    let fixed = ["harmless"].into_iter().chain(HOSTILE).chain(COMMANDS).map(str::to_owned);
    let texts: Vec<String> = fixed.chain(mixtures).collect();
    let documents = parse(texts.iter().map(|text| {
        let mut diagnosis = starved_master();
        diagnosis.findings[0].explanation = format!("{text} x");
        diagnosis.findings[1].title = format!("{text} x");
        diagnosis.findings[5].title = format!("{text} x");
        diagnosis
    }));
    for (document, planted) in documents.iter().zip(&texts) {
        assert_eq!(shape(document), shape(&documents[0]), "{planted}");
        // Backticks mark code, and a backslash before markup has no escape.
        if !planted.contains(['`', '\\']) {
            let words = planted.split_whitespace().collect::<Vec<_>>().join(" ");
            assert!(
                text(document).contains(&format!("{words} x")),
                "{planted}: {}",
                text(document)
            );
        }
    }
}
