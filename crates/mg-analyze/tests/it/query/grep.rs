use super::Gather;

const LOG: &str = "\
2024-03-05T11:00:00Z start
2024-03-05T11:10:00Z Lease lost
2024-03-05T11:20:00Z a.c
2024-03-05T11:30:00Z released
2024-03-05T11:40:00Z panic
  lease trace
2024-03-05T11:50:00Z end";

fn gather() -> Gather {
    Gather::new()
        .with("b/app.log.gz", LOG)
        .with("a/notes.yaml", "abc: lease\n\nlast\n")
        .with("c/db", b"\0\x01lease\n")
}

/// The lines, without the directories above the gather and without times.
fn found(gather: &Gather, options: &str) -> Vec<String> {
    let time = regex::Regex::new(r"case/image/|2024-03\S+ ").unwrap();
    gather
        .out(&format!("grep {options}"))
        .lines()
        .map(|line| time.replace_all(line, "").into())
        .collect()
}

#[test]
fn options() {
    let gather = gather();
    let cases: &[(&str, &[&str])] = &[
        (
            "lease",
            &[
                "a/notes.yaml:1:abc: lease",
                "b/app.log.gz:4:released",
                "b/app.log.gz:6:  lease trace",
            ],
        ),
        ("-iw lease b", &["b/app.log.gz:2:Lease lost", "b/app.log.gz:6:  lease trace"]),
        ("-F a.c", &["b/app.log.gz:3:a.c"]),
        ("-e ^last$ -e end$", &["a/notes.yaml:3:last", "b/app.log.gz:7:end"]),
        ("^$ *.yaml", &["a/notes.yaml:2:"]),
        (r"-c lease\s+last|panic", &["b/app.log.gz:1"]),
        ("-ic lease", &["a/notes.yaml:1", "b/app.log.gz:3", "c/db:1"]),
        ("-l lease -g !*.gz", &["a/notes.yaml", "c/db"]),
        ("-v Z b/app.log.gz", &["b/app.log.gz:6:  lease trace"]),
        ("-i lease --since 25m", &["b/app.log.gz:6:  lease trace"]),
        ("-c . --since-time 11:10 --until 11:30", &["b/app.log.gz:3"]),
        ("-iB1 lease --until 11:15", &["b/app.log.gz-1-start", "b/app.log.gz:2:Lease lost"]),
        (
            "-C1 start|end",
            &[
                "b/app.log.gz:1:start",
                "b/app.log.gz-2-Lease lost",
                "--",
                "b/app.log.gz-6-  lease trace",
                "b/app.log.gz:7:end",
            ],
        ),
    ];
    for (options, expected) in cases {
        assert_eq!(found(&gather, options), *expected, "{options}");
    }
    gather.notes("grep lease", "c/db: binary file matches");
}

#[test]
fn exit_codes_are_greps() {
    let gather = gather();
    assert_eq!(gather.run("grep nowhere").code, 1);
    assert_eq!(gather.run("grep start --since 5m").code, 1);
    assert!(gather.run("grep lease no-such-place").err.contains("No path in this input matches"));
    gather.refuses("grep a(", "unclosed group");
}

#[test]
fn numbers_and_context_hold_across_the_pieces_of_a_long_file() {
    let line = |number: usize| {
        format!(
            "{} {number} {}",
            if number.is_multiple_of(7) { "hit" } else { "no" },
            "x".repeat(900)
        )
    };
    let gather = Gather::new()
        .with("long.log", (1..=3000).map(|number| line(number) + "\n").collect::<String>());
    let expected = (4..=2998_usize).map(|number| match number % 7 {
        0 => format!("long.log:{number}:{}", line(number)),
        3 => "--".to_owned(),
        _ => format!("long.log-{number}-{}", line(number)),
    });
    assert!(found(&gather, "-B3 -A2 ^hit") == expected.collect::<Vec<_>>());
}
