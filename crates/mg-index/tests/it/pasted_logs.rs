//! What of a pasted text is a program's output, and whose.

use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use crate::support::*;

const KUBELET: &str = "E0305 10:20:07.000000 7 kubelet.go:1] it broke";
const DAEMON: &str = "E0305 10:20:08.000000 7 daemon.go:1] so did this";

const PROSE: [&str; 14] = [
    "The install failed with an error, and the nodes are not ready.",
    "Unable to install OKD on vSphere",
    "### Upgrade fails: operators degraded",
    "I get connection refused when I open the console.",
    "Actual results:",
    "Expected results: no errors, and no timeout.",
    "Note: the upgrade failed twice",
    "After a reboot the pods crash: any idea why?",
    "1. Wait until the bootstrap fails.",
    "We think that it is a \"DNS error\" of some kind.",
    "See https://example.test/errors/failed for the logs.",
    "Version: 4.14",
    "Thanks!",
    "",
];

const MESSAGES: [&str; 6] = [
    "Failed to resync 4.14.9 because: timed out waiting for the condition",
    "pods \"web-0\" is forbidden: exceeded quota: pods",
    "Error from server (NotFound): nodes \"cp-0\" not found",
    "/bin/bash: line 31: RELEASE: unbound variable",
    "RouteHealthDegraded: route not yet available",
    "The connection to the server api.example.test:6443 was refused - did you specify the right host or port?",
];

#[test]
fn a_message_is_found_within_a_sentence() {
    let message = "dial tcp 192.0.2.1:443: connect: connection refused";
    for text in [
        format!("I get the following error: {message}"),
        format!("The operator says `{message}` all the time."),
        format!("Every pod logs \"{message}\" and exits."),
        format!("Actual results: {message}. I have no idea why."),
        format!("* {message}"),
        format!("It shows this:\n\n{{noformat}}{message}{{noformat}}"),
        format!("<!--\nerror: an example in the template\n-->\n<pre>\n{message}\n</pre>"),
    ] {
        assert_eq!(output(&text), [message], "{text}");
    }
    assert_eq!(output(&format!("Then we saw {KUBELET}. We gave up.")), [KUBELET]);
}

#[test]
fn fragments_give_their_messages_unfolded_and_unescaped() {
    let message = "node \"cp-0\" is out of space";
    for text in [
        "lastSyncError: >-\n  node \"cp-0\" is\n  out of space",
        "  message: 'node \"cp-0\" is\n    out of space'\n  name: a",
        "  message: \"node \\\"cp-0\\\" is\n    out of space\"",
        "    \"message\": \"node \\\"cp-0\\\" is out of space\",",
        "{\"kind\":\"Status\",\"message\":\"node \\\"cp-0\\\" is out of space\"}",
        "    Message:     node \"cp-0\" is out of space",
    ] {
        assert_eq!(output(text), [message], "{text}");
    }
}

#[test]
fn only_the_message_of_a_bad_condition_is_kept() {
    let text = "- message: an old error\n  status: \"False\"\n  type: Degraded\n\
                - message: no pod runs\n  reason: NoPod\n  status: \"False\"\n  type: Available\n";
    assert_eq!(output(text), ["Available=False NoPod: no pod runs"]);
    let index = pasted(&format!("$ oc get co dns -o yaml\n...\n{text}"));
    assert_eq!(
        conditions(named(&index, "ClusterOperator", "dns")),
        "Degraded=False Available=False"
    );
}

#[test]
fn an_error_without_a_header_is_not_lost_in_the_entry_above() {
    let (entry, error) = ("I0305 10:20:07.000000 7 a.go:1] starting", MESSAGES[3]);
    let index = pasted(&format!("{entry}\n{error}\nNothing works after that\n"));
    let lines = Vec::from_iter(tails(&index).into_iter().map(|(_, lines)| lines));
    assert_eq!(lines, [[(2, error.to_owned())], [(1, entry.to_owned())]]);
}

#[test]
fn a_condition_keeps_the_escapes_that_are_its_own() {
    for written in [r#"'says "no \"a\""'"#, r#""says \"no \\\"a\\\"\"""#] {
        let index = pasted(&format!(
            "$ oc get co dns -o yaml\n- message: {written}\n  status: \"True\"\n  type: Degraded\n"
        ));
        let degraded = named(&index, "ClusterOperator", "dns").condition("Degraded").unwrap();
        assert_eq!(degraded.message(), r#"says "no \"a\"""#);
    }
}

#[test]
fn prose_below_a_table_is_no_output_of_its_command() {
    let text = "$ oc get nodes\nw-0 NotReady worker 20h v1.22.0\n\nonly this node fails to start\n";
    assert_eq!(output(text), [""; 0]);
}

#[test]
fn two_programs_stay_two_logs() {
    for between in ["\n\n", "\nAnd the daemon says this.\n", "\n```\n```\n"] {
        let index = pasted(&format!("{KUBELET}{between}{DAEMON}\n"));
        assert_eq!(logs(&index), ["kubelet@", "machine-config-daemon@"], "{between}");
        assert!(index.logs.iter().all(|log| log.is_extract() && log.stream.lines == 1));
    }
}

#[test]
fn the_command_or_the_prefix_says_whose_log_it_is() {
    let line = "E0305 10:20:07.000000 7 main.go:1] it broke";
    let whose = |text: String| {
        let log = pasted(&text).logs.remove(0);
        format!("{} {:?} {}", log.component, log.pod().unwrap_or_default(), log.node)
    };
    let in_gather = "namespaces/shop/pods/web-0/app/app/logs/current.log";
    for start in [
        "$ oc logs -n shop web-0 -c app\n",
        "#oc -n shop logs pod/web-0 app\n",
        "➜  ~ kubectl logs web-0 --container=app --namespace=shop\n",
        "This is `oc logs -n shop web-0 -c app`:\n```\n",
        "shop web-0 app ",
        &format!("{in_gather}:12:"),
    ] {
        assert_eq!(whose(format!("{start}{line}")), "app (\"shop\", \"web-0\") ", "{start}");
    }
    let unit = whose(format!("$ oc adm node-logs cp-0 -u crio.service -o cat\n{line}"));
    assert_eq!(unit, "crio (\"\", \"\") cp-0");
}

#[test]
fn only_a_whole_log_shows_silences() {
    let line = |minute: usize| {
        let (hour, word) = (10 + minute / 30, ["started", "synced"][minute % 2]);
        format!("I0305 {hour}:{:02}:00.000000 7 a.go:1] {word}\n", minute % 30)
    };
    let whole: String = (0..60).map(line).collect();
    let silences = |text: &str| pasted(text).logs[0].stream.activity.silences.len();
    assert_eq!(silences(&whole), 1);
    let matches: String = (0..120).step_by(2).map(line).collect();
    for excerpt in [
        matches,
        (25..35).map(line).collect(),
        format!("This is all that I have.\n{whole}"),
        format!("$ oc logs a | grep -v error\n{whole}"),
        whole.replacen("I0305 11:", "...\nI0305 11:", 1),
    ] {
        assert_eq!(silences(&excerpt), 0, "{excerpt}");
    }
}

#[test]
fn without_a_year_february_has_a_leap_day_only_if_a_line_is_on_it() {
    let length = |days: &[&str]| {
        let lines = days.iter().map(|day| format!("{day} 12:00:00 cp-0 crio[1]: tick\n"));
        let index = pasted(&String::from_iter(lines));
        index.logs[0].stream.activity.span().unwrap().length().as_secs() / 86_400
    };
    assert_eq!(length(&["Feb 28", "Mar 01"]), 1);
    assert_eq!(length(&["Feb 28", "Feb 29", "Mar 01"]), 2);
}

#[test]
fn output_in_an_unknown_form_is_listed() {
    let text = format!("{KUBELET}\n$ oc get routes\nNAME   HOST   PORT\nweb    a.b    80\n");
    let problems = given(&text).bundle.problems;
    assert!(
        problems.len() == 1 && problems[0].message.starts_with("lines 3-4 are"),
        "{problems:?}"
    );
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn prose_alone_is_refused(lines in subsequence(&PROSE[..], 1..8).prop_shuffle()) {
        prop_assert_eq!(output(&lines.join("\n\n")), [""; 0]);
    }

    #[test]
    fn a_message_among_prose_is_all_that_is_kept(
        before in subsequence(&PROSE[..], 0..4),
        message in select(&MESSAGES[..]),
        after in subsequence(&PROSE[..], 0..4),
    ) {
        let index = pasted(&[&before[..], &[message], &after[..]].concat().join("\n\n"));
        let line = (2 * before.len() as u64 + 1, message.to_owned());
        prop_assert_eq!(tails(&index), [("@".to_owned(), vec![line])]);
    }
}
