//! Invented diagnoses.

use jiff::Timestamp;
use mg_diagnosis::*;
use mg_report::{Format, Style, render};

pub(crate) const FORMATS: [Format; 6] =
    [Format::Text, Format::Markdown, Format::Jira, Format::Html, Format::Json, Format::Junit];
pub(crate) const ALL: Style = Style { all: true, color: false, width: None };
pub(crate) const STARVED: &str = "demo-x7k2p-master-1";
pub(crate) const LOG: &str = "namespaces/openshift-machine-api/pods/machine-api-controllers-5d8f7c9b6-q2x4z/machine-controller/machine-controller/logs/current.log";

pub(crate) fn report(diagnosis: &Diagnosis, format: Format) -> String {
    render(diagnosis, format, &Style::default())
}

/// Minutes after 2020-09-07 21:20 UTC.
pub(crate) fn at(minute: i64) -> Timestamp {
    Timestamp::from_second(1_599_513_600 + minute * 60).unwrap()
}

fn period((start, end): (i64, i64)) -> Period {
    Period { start: at(start), end: at(end) }
}

pub(crate) fn evidence(text: &str) -> Evidence {
    let context = [211, 213].map(|line| ContextLine { line, text: "Reconciling Machine".into() });
    Evidence {
        path: LOG.into(),
        line: 212,
        time: Some(at(14)),
        text: text.into(),
        context: context.into(),
        ..Evidence::default()
    }
}

pub(crate) fn finding(number: usize, rule: &str, brief: &str, causes: &[usize]) -> Finding {
    Finding {
        id: format!("F{number}"),
        rule: rule.into(),
        severity: Severity::Critical,
        title: format!("Seen: {brief}"),
        brief: brief.into(),
        explanation: "Nothing on the node ran, so its controllers could not act.".into(),
        next_steps: vec![format!(
            "Look for steal time with `oc adm node-logs {STARVED} -u kubelet`."
        )],
        component: "Node".into(),
        subjects: vec![Subject { kind: "Node".into(), name: STARVED.into(), ..Subject::default() }],
        nodes: vec![STARVED.into()],
        first_seen: Some(at(14)),
        last_seen: Some(at(50)),
        count: 3,
        caused_by: causes.iter().map(|cause| format!("F{cause}")).collect(),
        evidence: vec![Evidence {
            matched: Some("i/o timeout".into()),
            ..evidence("lookup login.microsoftonline.com on 10.0.0.6:53: i/o timeout")
        }],
        ..Finding::default()
    }
}

fn gap(node: &str, class: GapClass, (start, end): (i64, i64)) -> Gap {
    let note = Some("last line before the silence".into());
    let proof =
        (class == GapClass::Stall).then(|| Evidence { note, ..evidence("requeuing in 20s") });
    Gap {
        path: LOG.into(),
        line: 212,
        node: node.into(),
        source: "host".into(),
        start: at(start),
        end: at(end),
        seconds: (end - start).unsigned_abs() * 60,
        class,
        reason: format!("because it was {class:?}"),
        evidence: proof.into_iter().collect(),
    }
}

fn entry(node: &str, kind: EntryKind, minute: i64) -> Entry {
    Entry {
        subjects: Vec::new(),
        time: at(minute),
        end: None,
        kind,
        text: format!("{kind:?} of something"),
        nodes: vec![node.into()],
        component: None,
        count: 1,
        finding: None,
        path: LOG.into(),
        line: 7,
    }
}

fn add_node(diagnosis: &mut Diagnosis, name: &str, kind: LaneKind, active: &[(i64, i64)]) {
    let address = format!("10.0.0.{}", 5 + diagnosis.lanes.len() % 250);
    let row = NodeRow {
        name: name.into(),
        healthy: true,
        status: "Ready".into(),
        address,
        ..NodeRow::default()
    };
    diagnosis.inventory.nodes.push(row);
    diagnosis.names.hosts.push(name.into());
    let active = active.iter().copied().map(period).collect();
    diagnosis.lanes.push(Lane { name: name.into(), kind, active });
}

/// A control-plane node stalls three times, and no worker is made.
pub(crate) fn starved_master() -> Diagnosis {
    let stalls = [(14, 20), (26, 33), (41, 50)];
    let mut diagnosis = Diagnosis {
        schema: SCHEMA,
        tool_version: "1.2.3".into(),
        verdict: Verdict::Failing,
        summary: format!("{STARVED} stalled 3 times, so no worker was created."),
        cluster: Cluster {
            id: "7c0f3b52-91de-4a66-8d27-5be1a4c9f013".into(),
            name: "demo-x7k2p".into(),
            version: "4.6.0".into(),
            progress: "installing for 54m".into(),
            platform: "Azure".into(),
            gathered_at: Some(at(54)),
            nodes: NodeCount { total: 3, ready: 3 },
            control_plane: NodeCount { total: 3, ready: 3 },
            workers: NodeCount { total: 3, ready: 0 },
            ..Cluster::default()
        },
        findings: vec![
            Finding {
                state: State::Resolved,
                periods: stalls.map(period).into(),
                ..finding(1, "host-stalled", "host stalled", &[])
            },
            finding(2, "machine-controller-stalled", "machine-controller stalled", &[1]),
            finding(3, "workers-missing", "0 of 3 workers", &[2, 1]),
            finding(4, "operator-degraded", "console degraded", &[3]),
            finding(5, "ingress-unavailable", "ingress unavailable", &[3]),
            Finding {
                state: State::Resolved,
                severity: Severity::Warning,
                ..finding(6, "etcd-slow", "etcd was slow", &[])
            },
            Finding {
                state: State::Resolved,
                severity: Severity::Warning,
                ..finding(7, "etcd-slow", "etcd was slow again", &[])
            },
            Finding {
                severity: Severity::Info,
                ..finding(8, "rollout", "a rollout is under way", &[])
            },
        ],
        gaps: stalls.map(|stall| gap(STARVED, GapClass::Stall, stall)).into(),
        unexplained: vec![Unexplained {
            template: "cannot open <file>".into(),
            count: 12,
            source: "kube-apiserver".into(),
            ongoing: true,
            evidence: vec![evidence("cannot open serving-cert")],
            ..Unexplained::default()
        }],
        coverage: Coverage {
            complete: true,
            log_lines: 51_200,
            checked: vec!["etcd-no-space".into(), "host-stalled".into()],
            not_checked: vec![NotChecked {
                rule: "kubelet-pleg".into(),
                reason: "no journal".into(),
            }],
            missing: vec![Missing {
                what: "kubelet journals".into(),
                reason: "not collected".into(),
            }],
            ..Coverage::default()
        },
        timeline: vec![
            entry(STARVED, EntryKind::Reboot, 2),
            entry(STARVED, EntryKind::Restart, 21),
        ],
        ..Diagnosis::default()
    };
    diagnosis.names.domains = vec!["demo.acme.example".into(), "acme.example".into()];
    diagnosis.gaps.push(gap("demo-x7k2p-master-0", GapClass::Idle, (44, 47)));
    add_node(&mut diagnosis, "demo-x7k2p-master-0", LaneKind::ControlPlane, &[(0, 54)]);
    add_node(
        &mut diagnosis,
        STARVED,
        LaneKind::ControlPlane,
        &[(0, 14), (20, 26), (33, 41), (50, 54)],
    );
    add_node(&mut diagnosis, "demo-x7k2p-master-2", LaneKind::ControlPlane, &[(0, 54)]);
    diagnosis
}

/// The starved master among 500 nodes, with 30 days of trouble and long messages.
pub(crate) fn huge() -> Diagnosis {
    let mut diagnosis = starved_master();
    let long = "a wordy message about 長い名前 ".repeat(40);
    for n in 0..500 {
        let (node, start) = (format!("demo-x7k2p-worker-{n}"), -30 * 24 * 60 + n);
        let active: Vec<_> = (0..100).map(|k| (start + k * 425, start + k * 425 + 420)).collect();
        add_node(&mut diagnosis, &node, LaneKind::Worker, &active);
        for k in 0..6 {
            let (number, minute) = (diagnosis.findings.len() + 1, start + k * 7000);
            let causes = if k % 2 == 1 { vec![number - 1] } else { Vec::new() };
            diagnosis.findings.push(Finding {
                state: if k < 2 { State::Active } else { State::Resolved },
                title: long.clone(),
                evidence: vec![evidence(&long); 3],
                ..finding(
                    number,
                    &format!("rule-{}", number % 150),
                    &format!("fault {number}"),
                    &causes,
                )
            });
            let class = [GapClass::Stall, GapClass::Idle, GapClass::Downtime][number % 3];
            diagnosis.gaps.push(gap(&node, class, (minute, minute + 5)));
            diagnosis.timeline.push(entry(&node, EntryKind::Restart, minute));
        }
        diagnosis.coverage.problems.push(Problem { path: LOG.into(), message: long.clone() });
        diagnosis.coverage.missing.push(Missing { what: long.clone(), reason: node });
    }
    diagnosis.coverage.complete = false;
    diagnosis
}

/// The starved master with `text` at the start and at the end of every string.
pub(crate) fn planted(text: &str) -> Diagnosis {
    let mut diagnosis = starved_master();
    diagnosis.undetermined = Some(String::new());
    diagnosis.for_each_text(|old| *old = format!("{text} {old} {text}"));
    diagnosis
}
