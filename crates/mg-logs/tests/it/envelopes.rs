//! What the kubelet, the journal, the kernel or a CI system puts around a line.

use mg_logs::Framing;

use crate::support::*;

#[test]
fn the_outermost_time_dates_a_line_and_the_wrapper_is_not_its_text() {
    let klog = "I0101 01:01:01.000001       1 pool.go:41] hello";
    for (prefix, time) in [
        ("2024-03-05T10:20:07.482139610Z ", "10:20:07.482139"),
        ("2024-03-05T10:20:07.48Z ", "10:20:07.48"),
        ("2024-03-05T10:20:07Z ", "10:20:07"),
        ("2024-03-05T11:20:07.482139610+01:00 ", "10:20:07.482139"),
        ("2024-03-05T10:20:07.482139610+00:00 stderr F ", "10:20:07.482139"),
        ("[2024-03-05T10:20:07.482Z] ", "10:20:07.482"),
        ("03-05 10:20:07.482 ", "10:20:07.482"),
        ("03-05 10:20:07.482  ", "10:20:07.482"),
        ("Mar 05 10:20:07.482139 cp-0 kubenswrapper[2210]: ", "10:20:07.482139"),
        ("Mar 05 10:20:07 cp-0 hyperkube[2210]: ", "10:20:07"),
        ("Mar  5 10:20:07 cp-0 kernel: ", "10:20:07"),
        ("2024-03-05T10:20:07+0000 cp-0 crio[1900]: ", "10:20:07"),
        ("2024-03-05T05:20:07.482139-05:00 cp-0 crio[1900]: ", "10:20:07.482139"),
        ("Tue 2024-03-05 10:20:07 UTC cp-0 kubelet.service[2210]: ", "10:20:07"),
    ] {
        let expected = (at(&format!("2024-03-05T{time}Z")), klog.to_owned());
        for (before, after) in
            [("", "\n"), ("", ""), ("", " \r\n"), ("    ", "\n"), ("> ", "\n"), ("\0\0", "\n")]
        {
            assert_eq!(
                first_line(&format!("{before}{prefix}{klog}{after}")),
                expected,
                "{before:?}{prefix}"
            );
        }
    }
}

#[test]
fn framings_are_told_apart() {
    for (text, framing) in [
        ("2024-03-05T10:20:07Z starting server: ok\n", Some(Framing::Program)),
        ("\x1b[36mINFO\x1b[0m Consuming Install Config\n", Some(Framing::Program)),
        ("10:20:07  level=info msg=Consuming Install Config\n", Some(Framing::Program)),
        ("-- Reboot --\nMar 05 10:20:07 cp-0 systemd[1]: Started.\n", Some(Framing::Journal)),
        ("[    0.000000] Linux version 5.14.0\n", Some(Framing::Kernel)),
        ("Dear support,\nit does not work.\n", None),
        ("apiVersion: v1\nkind: Pod\n", None),
        ("", None),
    ] {
        assert_eq!(Framing::detect(text.as_bytes()), framing, "{text}");
    }
}

#[test]
fn cri_fragments_are_one_record() {
    let text = "2024-03-05T10:20:07.4+00:00 stderr P I0305 10:20:07.4       1 pool.go:41] first half,\n\
                2024-03-05T10:20:07.4+00:00 stderr F  second half\n";
    assert_eq!(count(&stream(text, vec![signature("first half, second half")]), 0), 1);
}

#[test]
fn colour_codes_hide_neither_the_level_nor_the_words() {
    let stream = stream(
        "\x1b[31mFATAL\x1b[0m the \x1b[1mwidget\x1b[0m broke\n",
        vec![signature("the widget broke")],
    );
    assert_eq!(count(&stream, 0), 1);
    assert_eq!(stream.last_fatal.unwrap().text, "FATAL the widget broke");
}

#[test]
fn kernel_lines_are_dated_from_the_line_that_sets_the_clock() {
    let text = "[    2.000000] rtc_cmos 00:00: setting system clock to 2024-03-05T10:00:02 UTC (1709632802)\n\
                [  600.500000] Out of memory: Killed process 4711\n";
    let last = stream(text, vec![]).activity.last.unwrap();
    assert_eq!(
        (last.time, &*last.text),
        (at("2024-03-05T10:10:00.5Z"), "Out of memory: Killed process 4711")
    );
}

#[test]
fn invalid_bytes_cost_no_line() {
    let text = b"E0305 10:20:07.000000 1 a.go:1] caf\xe9 \0 widget broke\n\xff\xfe\nE0305 10:20:08.000000 1 a.go:1] widget broke\n";
    let streams = scan_pieces(Framing::Program, vec![signature("widget broke")], [&text[..]]);
    assert_eq!((streams[0].lines, count(&streams[0], 0)), (3, 2));
}
