//! The built-in rules, and the kit for writing one.

use std::fs;
use std::path::PathBuf;

use mg_analyze::Diagnosis;

use crate::support::{command, diagnose, finding, refusal, repository, stdout, testdata};

/// A rule file with one edit to what `rules new` writes.
fn draft(scratch: &tempfile::TempDir, from: &str, to: &str) -> PathBuf {
    let (path, text) =
        (scratch.path().join("mine.yaml"), stdout(["rules", "new", "store-corrupt"]));
    assert!(text.contains(from), "{from}");
    fs::write(&path, text.replacen(from, to, 1)).unwrap();
    path
}

#[test]
fn every_built_in_rule_passes_its_own_cases() {
    let output = command().args(["rules", "test"]).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stdout));
}

#[test]
fn every_built_in_rule_is_complete() {
    let library = mg_rule_files::load_rules(&mg_builtin::RULES, &[]).unwrap();
    let mut faults: Vec<String> = library.check().iter().map(ToString::to_string).collect();
    let changes = regex::Regex::new(r"`oc (-n \S+ )?(delete|patch|edit|scale|apply|create|label|annotate|set|rollout (restart|undo)|adm (certificate|drain|cordon|uncordon|policy add|taint))").unwrap();
    for rule in mg_rule_files::list(&library) {
        let complaints = [
            (!rule.path.ends_with(&format!("/{}.yaml", rule.id)), "is not in the file of its id"),
            (
                rule.component.is_empty() || rule.next_steps.is_empty(),
                "lacks a component or next steps",
            ),
            (
                rule.sources.is_empty()
                    || rule.sources.iter().any(|source| !source.starts_with("https://")),
                "lacks public sources",
            ),
            (
                rule.next_steps
                    .iter()
                    .any(|step| changes.is_match(step) && !step.starts_with("Changes the cluster")),
                "changes the cluster without saying so",
            ),
        ];
        faults.extend(
            complaints
                .iter()
                .filter(|(applies, _)| *applies)
                .map(|(_, complaint)| format!("{} {complaint}", rule.id)),
        );
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn known_noise_is_not_unexplained() {
    let noise: serde_json::Value = serde_yaml::from_slice(
        &fs::read(repository("crates/mg-builtin/knowledge/noise.yaml")).unwrap(),
    )
    .unwrap();
    let mut log = String::new();
    for (name, entry) in noise.as_object().unwrap() {
        for sample in entry["samples"].as_array().unwrap_or_else(|| panic!("{name} has no samples"))
        {
            // As errors, so that they would be listed if they were not known.
            log += &format!(
                "E0305 10:20:07.482139       1 noise.go:1] {}\n",
                sample.as_str().unwrap().replace('\n', " ")
            );
        }
    }
    log += "E0305 10:20:08.000000       1 main.go:9] the sprocket is bent\n";
    let run = command().args(["-", "-f", "json"]).write_stdin(log).assert().success();
    let diagnosis: Diagnosis = serde_json::from_slice(&run.get_output().stdout).unwrap();
    assert_eq!(
        diagnosis.unexplained.iter().map(|entry| &entry.template).collect::<Vec<_>>(),
        ["the sprocket is bent"]
    );
}

#[test]
fn a_new_rule_passes_its_tests_and_fires_on_a_log() {
    let scratch = tempfile::tempdir().unwrap();
    let (rule, log) = (draft(&scratch, "", ""), scratch.path().join("widget.log"));
    assert_eq!(
        stdout(["rules".as_ref(), "test".as_ref(), rule.as_os_str()]),
        "2 passed, 0 failed\n"
    );
    let line = |second: u32| {
        format!(
            "E0305 10:20:0{second}.482139       1 store.go:41] cannot open store \"beta\": bad block\n"
        )
    };
    fs::write(&log, (1..=3).map(line).collect::<String>()).unwrap();
    let diagnosis = diagnose([log.as_os_str(), "--rules".as_ref(), rule.as_os_str()]);
    assert!(finding(&diagnosis, "store-corrupt").title.ends_with("cannot open the store beta"));
}

#[test]
fn a_failing_case_is_named_and_exits_with_1() {
    let scratch = tempfile::tempdir().unwrap();
    let run = command()
        .args(["rules", "test"])
        .arg(draft(&scratch, "at_least: 3", "at_least: 1"))
        .assert()
        .code(1);
    assert!(
        String::from_utf8_lossy(&run.get_output().stdout).contains("quiet 1 (only once): it fired")
    );
}

#[test]
fn a_wrong_rule_is_refused_with_its_line_before_any_input_is_opened() {
    let scratch = tempfile::tempdir().unwrap();
    let text_block = "in: [logs, events]\n  any:\n    - 'cannot open store \"<store>\": <error>'";
    let mistakes = [
        ("severity:", "severty:", "mine.yaml:2: unknown key `severty`; did you mean `severity`?"),
        ("warning", "warn", "mine.yaml:2: unknown value `warn`; did you mean `warning`?"),
        ("at_least", "atleast", "mine.yaml:9: unknown key `atleast`; did you mean `at_least`?"),
        ("within: 5m", "within: 5 minutes", "`5 minutes` is not a duration"),
        ("<error>", "<error", "mine.yaml:8: bad pattern"),
        ("{store}", "{stor}", "mine.yaml:3: unknown capture `stor`; did you mean `store`?"),
        (
            "group_by: [store]",
            "caused_by: [{rule: host-staled}]",
            "mine.yaml:11: link to no rule: `host-staled`; did you mean `host-stalled`?",
        ),
        (
            text_block,
            "kind: Pod\n  set: {store: object.kind}\n  when: object.kind ==",
            "mine.yaml:8: bad CEL",
        ),
        (
            text_block,
            "kind: Pod\n  set: {store: objct.kind}",
            "unknown variable `objct`; did you mean `object`?",
        ),
        (
            "id: store-corrupt",
            "id: store-corrupt\nformat: 2",
            "mine.yaml:2: rule format 2 needs another release",
        ),
    ];
    for (from, to, expected) in mistakes {
        let message = refusal([
            "no-such-input".as_ref(),
            "--rules".as_ref(),
            draft(&scratch, from, to).as_os_str(),
        ]);
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn a_rule_with_a_built_in_id_replaces_it() {
    let scratch = tempfile::tempdir().unwrap();
    let source = stdout(["rules", "explain", "host-stalled", "--source"]);
    fs::write(
        scratch.path().join("own.yaml"),
        source.replace("title: Node {node} froze", "title: Call the node team about {node}"),
    )
    .unwrap();
    let diagnosis = diagnose([
        testdata("lab/host-stall.tar.gz").as_os_str(),
        "--rules".as_ref(),
        scratch.path().as_os_str(),
    ]);
    assert!(diagnosis.findings[0].title.starts_with("Call the node team about cedar-cp-0"));
}

#[test]
fn an_expression_that_fails_is_a_problem_and_not_a_pass() {
    let scratch = tempfile::tempdir().unwrap();
    let rule = "{id: odd, severity: warning, title: odd, explanation: odd, match: {kind: Node, when: object.spec.sprockets > 2}}";
    fs::write(scratch.path().join("odd.yaml"), rule).unwrap();
    let diagnosis = diagnose([
        testdata("lab/healthy-idle.tar.gz").as_os_str(),
        "--rules".as_ref(),
        scratch.path().as_os_str(),
    ]);
    assert!(
        diagnosis.coverage.problems[0].message.contains("rule odd could not judge Node"),
        "{:?}",
        diagnosis.coverage.problems
    );
    assert!(diagnosis.coverage.not_checked.iter().any(|skipped| skipped.rule == "odd"));
}

#[test]
fn no_object_is_judged_by_another_that_only_resembles_it() {
    let scratch = tempfile::tempdir().unwrap();
    let specs = [
        ("absent", "{}"),
        ("empty", "{size: ''}"),
        ("text", "{size: '5'}"),
        ("number", "{size: 5}"),
        ("short", "{size: [1]}"),
        ("long", "{size: [1, 2]}"),
    ];
    let (rule, nodes) = (scratch.path().join("odd.yaml"), scratch.path().join("nodes.yaml"));
    for (when, expected) in [
        ("has(object.spec.size) && object.metadata.name == 'empty'", "empty"),
        ("object.spec.?size.orValue(0) == 5 && true", "number"),
        ("object.spec.?size.orValue(0) == '5'", "text"),
        ("object.spec.?size.orValue(0) == [1, 2]", "long"),
        ("!has(object.spec.size) && object.metadata.name != ''", "absent"),
    ] {
        let block = format!("{{kind: Node, when: \"{when}\"}}");
        let text =
            format!("{{id: odd, severity: warning, title: odd, explanation: odd, match: {block}}}");
        fs::write(&rule, text).unwrap();
        // Objects are judged in the order of their names, so these copies of the others come first.
        let node = |name: &str, spec: &str| {
            let metadata = format!("{{name: {name}, resourceVersion: '1'}}");
            format!("---\napiVersion: v1\nkind: Node\nmetadata: {metadata}\nspec: {spec}\n")
        };
        let others = specs.iter().filter(|(name, _)| *name != expected);
        let others = others.map(|(name, spec)| node(&format!("a-{name}"), spec));
        let all = others.chain(specs.iter().map(|(name, spec)| node(name, spec)));
        fs::write(&nodes, all.collect::<String>()).unwrap();
        let diagnosis = diagnose([nodes.as_os_str(), "--rules".as_ref(), rule.as_os_str()]);
        let own = diagnosis.findings.iter().filter(|finding| finding.rule == "odd");
        let named: Vec<_> = own.flat_map(|own| &own.subjects).map(|own| &*own.name).collect();
        assert_eq!(named, [expected], "{when}");
    }
}

#[test]
fn names_are_quoted_for_a_shell_in_next_steps() {
    let scratch = tempfile::tempdir().unwrap();
    let (rule, log) = (
        draft(&scratch, "oc logs -n {namespace} {pod}", "oc get store {store}"),
        scratch.path().join("widget.log"),
    );
    fs::write(
        &log,
        "E0305 10:20:07.482139       1 store.go:41] cannot open store \"a'; rm $(x) `y`\": bad\n"
            .repeat(3),
    )
    .unwrap();
    let diagnosis = diagnose([log.as_os_str(), "--rules".as_ref(), rule.as_os_str()]);
    assert_eq!(
        finding(&diagnosis, "store-corrupt").next_steps[0],
        r"Read the log: `oc get store 'a'\''; rm $(x) '\''y'\'''`"
    );
}

#[test]
fn rules_can_be_listed_and_explained() {
    let listed: Vec<serde_json::Value> =
        serde_json::from_str(&stdout(["rules", "list", "-f", "json"])).unwrap();
    assert_eq!(listed.len(), stdout(["rules", "list"]).lines().count());
    assert!(
        stdout(["rules", "explain", "kcm-leader-lost"]).contains("Can be caused by\n  api-outage")
    );
    assert!(
        refusal(["rules", "explain", "kcm-leader-lots"])
            .contains("did you mean `kcm-leader-lost`?")
    );
}

/// `just generate` sets `MG_GENERATE` to rewrite them.
#[test]
fn generated_files_are_current() {
    let report_schema = format!("{:#}\n", schemars::schema_for!(Diagnosis).as_value());
    let files = [
        (
            "docs/rule-catalogue.md",
            mg_rule_files::catalogue(&mg_rule_files::load_rules(&mg_builtin::RULES, &[]).unwrap()),
        ),
        (
            "docs/schema/rule.json",
            format!("{:#}\n", schemars::schema_for!(mg_rules::format::RuleFile).as_value()),
        ),
        ("docs/schema/report.json", report_schema),
    ];
    for (path, text) in files {
        if std::env::var_os("MG_GENERATE").is_some() {
            fs::write(repository(path), &text).unwrap();
        }
        assert!(
            fs::read_to_string(repository(path)).unwrap() == text,
            "{path} is stale: run `just generate`"
        );
    }
}
