use super::Gather;

fn gather() -> Gather {
    let lines: String = (1..=12).map(|number| format!("line {number}\n")).collect();
    Gather::new()
        .with("nodes/alpha/journal.gz", &lines)
        .with("roles/system:admin.yaml", "a\nb")
        .with("one/logs/current.log", "first\n")
        .with("two/logs/current.log", "second\n")
        .with("plugin/timestamp", "deeper\n")
}

#[test]
fn a_reference_shows_its_line_among_its_neighbours() {
    let gather = gather();
    let expected = "case/image/nodes/alpha/journal.gz\n   8  line 8\n>  9  line 9\n  10  line 10\n";
    for reference in [
        "case/image/nodes/alpha/journal.gz:9",
        "nodes/alpha/journal.gz:9",
        "journal:9",
        "`journal.gz:9:line 9`",
    ] {
        assert_eq!(gather.out(&format!("show {reference} -C1")), expected, "{reference}");
    }
    assert_eq!(gather.rows("show journal:11-12 -B0")[1..], ["> 11 line 11", "> 12 line 12"]);
    assert_eq!(gather.rows("show system:admin.yaml:2")[1..], ["1 a", "> 2 b"]);
}

#[test]
fn a_path_alone_prints_the_file() {
    assert_eq!(gather().out("show two/logs/current.log"), "second\n");
    assert!(gather().out("show timestamp").starts_with("2024-03-05"));
}

#[test]
fn a_bad_reference_says_what_there_is() {
    let gather = gather();
    gather.refuses("show current.log:1", "one/logs/current.log, case/image/two/logs/current.log");
    gather.refuses("show nodes/alpa/journal.gz:1", "did you mean `nodes/alpha/journal.gz`?");
    gather.refuses("show journal:13", "has only 12 lines");
    gather.refuses("show journal:0", "counted from 1");
}
