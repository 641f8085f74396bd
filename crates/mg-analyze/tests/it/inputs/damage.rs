//! Inputs that are damaged, too large, or something else by mistake.

use mg_analyze::Verdict;

use super::pack::{every_container, gzip, tar};
use super::*;

/// A gather, and after it enough that does not compress for damage to spare the gather itself.
fn padded_gather() -> Files {
    let mut state = 1_u64;
    let mut line = |_| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        format!("2024-03-05T10:20:00Z served request {state:016x}\n")
    };
    let mut log = |n| {
        file(
            &format!("namespaces/shop/pods/web-{n}/web/web/logs/current.log"),
            (0..1500).map(&mut line).collect::<String>(),
        )
    };
    [files_in(&fixture("must-gather"), ""), (0..8).map(&mut log).collect()].concat()
}

#[test]
fn a_cut_or_corrupt_archive_gives_an_incomplete_report() {
    for (name, bytes) in every_container(&padded_gather()) {
        let at = bytes.len() * 3 / 4;
        let mut corrupt = bytes.clone();
        corrupt[at..at + 600].fill(0x55);
        // A plain tar has no checksum of its content.
        for damaged in
            [&bytes[..at], &corrupt].into_iter().take(if name == "a.tar" { 1 } else { 2 })
        {
            let diagnosis = saved(name, damaged, diagnose);
            finding(&diagnosis, "kcm-node-status-unknown");
            let says_where = |problem: &mg_analyze::Problem| {
                format!("{problem:?}").contains("namespaces/shop/pods/web-")
            };
            assert!(
                !diagnosis.coverage.complete && diagnosis.coverage.problems.iter().any(says_where),
                "{name}: {:?}",
                diagnosis.coverage.problems
            );
        }
    }
}

#[test]
fn a_healthy_cluster_is_not_called_so_from_a_cut_archive() {
    let mut files = padded_gather();
    for (_, bytes) in &mut files {
        let text = String::from_utf8_lossy(bytes).replace("status: Unknown", "status: \"True\"");
        *bytes = text
            .split_inclusive('\n')
            .filter(|line| {
                !line.contains("NodeNotReady")
                    && !line.contains("Taint")
                    && !line.contains("NodeStatusUnknown")
                    && !line.contains("stopped posting")
            })
            .collect::<String>()
            .into_bytes();
    }
    let bytes = gzip(&tar(&files));
    let whole = saved("a.tar.gz", &bytes, diagnose);
    assert_eq!(whole.verdict, Verdict::Healthy, "{}", outline(&whole));
    assert_ne!(saved("a.tar.gz", &bytes[..bytes.len() / 2], diagnose).verdict, Verdict::Healthy);
}

#[test]
fn something_else_is_named_with_what_to_do() {
    let stamp = file("must-gather.local.1/timestamp", "2024-03-05 10:30:00 +0000 UTC\n");
    let client = file(
        "must-gather.local.1/must-gather.logs",
        "[must-gather      ] OUT 2024-03-05T10:30:00Z namespace created\n",
    );
    let journal = fs::read(fixture("journal.log")).unwrap();
    let sosreport = vec![
        file("sosreport-m-0/sos_commands/logs/journalctl_--no-pager", &journal),
        file("sosreport-m-0/var/log/messages", &journal),
    ];
    let mut encrypted = pack::zip(&vec![stamp.clone()]);
    let directory = encrypted.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    (encrypted[6], encrypted[directory + 8]) = (1, 1);
    for (name, bytes, words) in [
        (
            "must-gather.tar.gz",
            b"<!DOCTYPE html><title>Sign in</title>".to_vec(),
            ["web page", "download"],
        ),
        ("a.zip", encrypted, ["encrypted", "password"]),
        ("a.rar", b"Rar!\x1a\x07\x01\x00".to_vec(), ["RAR", "unpack"]),
        ("a.7z", b"7z\xbc\xaf\x27\x1c\x00\x04".to_vec(), ["7z archive", "unpack"]),
        ("host.tar", tar(&sosreport), ["is a sosreport", "oc adm must-gather"]),
        ("a.tar", tar(&vec![stamp, client]), ["empty gather", "collect it again"]),
        (
            "a.tar",
            tar(&vec![file("log-bundle-1/bootstrap/journals/bootkube.log", "")]),
            ["bundle without logs", "SSH"],
        ),
        (
            "notes.txt",
            b"Dear support,\nit does not work.\n".to_vec(),
            ["not a must-gather", "no cluster objects"],
        ),
    ] {
        let message = saved(name, &bytes, refusal);
        assert!(words.iter().all(|word| message.contains(word)), "{message}");
    }
}

#[test]
fn two_clusters_are_not_merged() {
    let message = refusal(
        ["healthy-idle", "node-silent"].map(|name| testdata("lab").join(format!("{name}.tar.gz"))),
    );
    assert!(
        message.contains("different clusters") && message.contains("mg-analyze compare"),
        "{message}"
    );
}

#[test]
fn a_limit_is_named_and_can_be_raised() {
    let deep = format!(
        "apiVersion: v1\nkind: Pod\nmetadata:\n  name: deep\nspec: {}{}\n",
        "[".repeat(300),
        "]".repeat(300)
    );
    let files = [
        files_in(&fixture("must-gather"), ""),
        vec![file("namespaces/shop/core/pods/deep.yaml", deep)],
    ]
    .concat();
    saved("a.tar", &tar(&files), |[path]| {
        let limited = diagnose([&path]).coverage;
        assert!(!limited.complete && limited.problems[0].message.contains("YAML depth limit"));
        assert!(diagnose([path.to_str().unwrap(), "--raise-limits", "2"]).coverage.complete);
    });
}

#[test]
fn a_very_long_line_is_cut_and_the_log_read_on() {
    let log = fs::read_to_string(fixture("pod.log")).unwrap();
    let (first, rest) = log.split_once('\n').unwrap();
    let diagnosis =
        saved("pod.log", format!("{first} {}\n{rest}", "x".repeat(5 << 20)).as_bytes(), diagnose);
    assert_eq!(diagnosis.findings[0].evidence[0].line, 2);
    assert!(
        diagnosis.coverage.complete
            && diagnosis.coverage.problems[0].message.contains("line length")
    );
}
