//! Journals of several hosts and boots in one file.

use mg_logs::Discontinuity;

use crate::support::*;

#[test]
fn one_hosts_silence_is_not_hidden_by_another() {
    let text = "-- Logs begin at Tue 2024-03-05 08:00:01 UTC, end at Tue 2024-03-05 11:00:00 UTC. --\n\
                -- Logs begin at Tue 2024-03-05 08:00:02 UTC, end at Tue 2024-03-05 11:00:00 UTC. --\n\
                Mar 05 10:00:00.000000 cp-0 hyperkube[1]: a\n\
                Mar 05 10:00:01.000000 cp-1 hyperkube[2]: a\n\
                Mar 05 10:01:30.000000 cp-1 hyperkube[2]: b\n\
                Mar 05 10:03:00.000000 cp-1 hyperkube[2]: c\n\
                Mar 05 10:03:01.000000 cp-0 hyperkube[1]: b\n";
    let streams = streams(text, vec![]);
    let found: Vec<_> =
        streams.iter().map(|s| (&*s.host, silences(s), s.activity.boots.len())).collect();
    assert_eq!(found, [("cp-0", vec![(3, 7)], 0), ("cp-1", vec![], 0)]);
}

#[test]
fn a_boot_marker_belongs_to_the_host_of_the_line_above_it() {
    for marker in [
        "-- Reboot --",
        "-- Boot 0123456789abcdef0123456789abcdef --",
        "-- Logs begin at Tue 2024-03-05 08:00:01 UTC, end at Tue 2024-03-05 11:00:00 UTC. --",
        "-- Journal begins at Tue 2024-03-05 08:00:01 UTC, ends at Tue 2024-03-05 11:00:00 UTC. --",
    ] {
        let text = format!(
            "Mar 05 10:00:00 cp-0 crio[1]: a\nMar 05 10:00:01 cp-1 crio[2]: a\n{marker}\n\
             Mar 05 10:05:00 cp-0 crio[1]: b\nMar 05 10:06:00 cp-1 crio[2]: b\nMar 05 10:09:00 cp-1 crio[3]: c\n"
        );
        let seams =
            |s: &mg_logs::Stream| s.activity.silences.iter().map(|s| s.discontinuity).collect();
        let seams: Vec<Vec<Discontinuity>> = streams(&text, vec![]).iter().map(seams).collect();
        assert_eq!(
            seams,
            [vec![Discontinuity::None], vec![Discontinuity::Boot, Discontinuity::Process]],
            "{marker}"
        );
    }
}

#[test]
fn a_jump_back_at_a_month_change_is_no_silence() {
    // Merged as bytes, "Feb" sorts before "Jan": the first host to cross is written to its end.
    let text = "Jan 31 23:59:00 cp-0 crio[1]: a\nJan 31 23:59:10 cp-1 crio[2]: a\n\
                Feb 01 00:00:10 cp-0 crio[1]: b\nFeb 01 00:01:50 cp-0 crio[1]: c\n\
                Jan 31 23:59:50 cp-1 crio[2]: b\nFeb 01 00:01:00 cp-1 crio[2]: c\n";
    let streams = streams(text, vec![]);
    assert_eq!(streams.iter().map(silences).collect::<Vec<_>>(), [vec![], vec![]]);
}

#[test]
fn what_the_kubelet_says_in_place_of_a_journal_has_no_writer() {
    let text = "-- No entries --\n\noptions present and query resolved to log files for [crio]\ntry without specifying options\n";
    assert!(scan_pieces(mg_logs::Framing::Journal, vec![], [text.as_bytes()]).is_empty());
}

#[test]
fn a_journal_of_all_units_is_split_by_writer() {
    let text = "Mar 05 10:00:00 cp-0 kernel: a\nMar 05 10:00:01 cp-0 crio[7]: a\nMar 05 10:00:02 cp-0 kernel: b\n";
    let streams = streams(text, vec![]);
    assert_eq!(
        streams.iter().map(|s| (&*s.program, s.lines)).collect::<Vec<_>>(),
        [("kernel", 2), ("crio", 1)]
    );
}
