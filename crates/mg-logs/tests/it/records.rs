//! Continuation lines, context and line numbers.

use mg_logs::Signature;

use crate::support::*;

const BLOCK: [&str; 5] = [
    "I0305 10:20:09.113000    2210 probe.go:90] \"Widget report\" output=<",
    "\tfirst line",
    "\tconnection refused",
    " > pod=\"shop/web-0\"",
    "I0305 10:20:09.200000    2210 probe.go:90] \"Other\" pod=\"shop/db-0\"",
];

#[test]
fn a_block_is_one_record_under_any_envelope() {
    for prefix in
        ["", "2024-03-05T10:20:09.2Z ", "Mar 05 10:20:09.200000 cp-0 kubenswrapper[2210]: "]
    {
        let text: String = BLOCK.iter().map(|line| format!("{prefix}{line}\n")).collect();
        let refused =
            Signature { with: patterns(&["pod=\"<pod>\""]), ..signature("connection refused") };
        let stream = stream(&text, vec![refused]);
        let sample = &stream.tallies[0].samples[0];
        assert_eq!((sample.line.number, &*sample.captures[0].1), (3, "shop/web-0"), "{prefix}");
    }
}

#[test]
fn an_indented_journal_line_goes_on_with_the_entry_above() {
    let text = "Mar 05 10:20:07 cp-0 bootkube.sh[2210]: Error: pull failed\n\
                \x20                                       reason: unauthorized\n";
    let both = Signature { with: patterns(&["unauthorized"]), ..signature("pull failed") };
    assert_eq!(count(&stream(text, vec![both]), 0), 1);
}

#[test]
fn a_line_without_a_header_that_comes_later_is_its_own_record() {
    let text = "2024-03-05T10:20:07Z E0305 10:20:07.000000 1 a.go:1] sync failed\n\
                2024-03-05T10:25:07Z unauthorized\n";
    let both = Signature { with: patterns(&["unauthorized"]), ..signature("sync failed") };
    let stream = stream(text, vec![both]);
    assert_eq!((count(&stream, 0), silences(&stream)), (0, vec![(1, 2)]));
}

#[test]
fn a_stack_dump_leaves_the_panic_as_the_last_fatal_line() {
    let frames = "main.work()\n\t/src/main.go:12 +0x1d\n".repeat(100);
    let text = format!(
        "I0305 10:20:07.000000 1 a.go:1] start\npanic: nil map\n\ngoroutine 1 [running]:\n{frames}"
    );
    let streams = scan_pieces(mg_logs::Framing::Program, vec![], [text.as_bytes()]);
    let fatal = streams[0].last_fatal.as_ref().unwrap();
    assert_eq!((fatal.number, &*fatal.text), (2, "panic: nil map"));
}

#[test]
fn a_sample_has_two_lines_on_each_side_and_blank_lines_keep_their_numbers() {
    let text: String =
        (1..=9).map(|n| format!("I0305 10:20:0{n}.000000 1 a.go:1] step {n}\n\n")).collect();
    let stream = stream(&text, vec![signature("step 5")]);
    let sample = &stream.tallies[0].samples[0];
    let context: Vec<u64> = sample.context.iter().map(|line| line.number).collect();
    assert_eq!((sample.line.number, context), (9, vec![5, 7, 11, 13]));
}

#[test]
fn a_long_line_is_kept_in_part_and_cut_between_words() {
    let text = format!("E0305 10:20:07.000000 1 a.go:1] {}", "token-0123456789 ".repeat(10_000));
    let kept = stream(&text, vec![]).last_error.unwrap().text;
    assert!(kept.len() <= 4000 && kept.ends_with("token-0123456789"), "{kept}");
}
