//! The recordings, beside what the real `oc` printed for the same clusters.

use std::fs;
use std::path::Path;

use super::{answer, ask, command, lab};
use crate::support::repository;

const AGES: [&str; 3] = ["AGE", "LAST SEEN", "FIRST SEEN"];

/// The headers and rows of a table, cut where its headers start, with the ages left out.
fn cells<'a>(table: &'a str) -> Vec<Vec<&'a str>> {
    let header = table.lines().next().unwrap_or_default();
    let is_start =
        |&at: &usize| at == 0 || header[..at].ends_with("   ") && !header[at..].starts_with(' ');
    let starts: Vec<usize> = (0..header.len()).filter(is_start).chain([usize::MAX]).collect();
    let cut = |line: &'_ str, range: &[usize]| range[0].min(line.len())..range[1].min(line.len());
    let row = |(index, line): (usize, &'a str)| {
        let cells = starts.windows(2).map(|range| {
            let (name, cell) = (header[cut(header, range)].trim(), line[cut(line, range)].trim());
            match name {
                _ if index > 0 && AGES.contains(&name) => "",
                "RESTARTS" => cell.split(" (").next().unwrap(),
                _ => cell,
            }
        });
        cells.collect()
    };
    table.lines().enumerate().map(row).collect()
}

#[test]
fn every_recorded_get_has_the_same_columns_rows_and_values() {
    let mut compared = 0;
    for entry in fs::read_dir(lab("")).unwrap() {
        let recorded = entry.unwrap().path();
        if recorded.extension().is_none_or(|extension| extension != "oc-get") {
            continue;
        }
        for line in fs::read_to_string(recorded.join("commands.tsv")).unwrap().lines() {
            let [_, file, call] = line.split('\t').collect::<Vec<_>>()[..] else {
                panic!("{line}")
            };
            let theirs = fs::read_to_string(recorded.join(file)).unwrap();
            let ours = ask(&recorded.with_extension("tar.gz"), call.trim_start_matches("oc "));
            assert_eq!(cells(&ours), cells(&theirs), "{}: {call}", recorded.display());
            compared += 1;
        }
    }
    assert_eq!(compared, 36);
}

#[test]
fn a_pipe_and_one_thread_give_the_same_answers() {
    let archive = lab("host-stall.tar.gz");
    let calls = [
        "get pods,nodes,leases -o wide",
        "events --since 5m",
        "logs --merge --node cedar-cp-0 --since 6m",
        "logs -p kube-controller-manager-cedar-cp-0.example.test",
        "grep -C1 leaderelection --until 06:20",
        "show timestamp:2",
    ];
    for call in calls {
        let expected = ask(&archive, call);
        let piped = answer(command(Path::new("-"), call).pipe_stdin(&archive).unwrap());
        assert!(!expected.is_empty() && piped.out == expected, "{call}: {}", piped.err);
        assert_eq!(ask(&archive, &format!("{call} --jobs 1")), expected, "{call}");
    }
}

#[test]
fn the_merged_logs_of_the_frozen_node_show_its_silence() {
    let answer = answer(&mut command(&lab("host-stall.tar.gz"), "logs --merge --node cedar-cp-0"));
    let silence = "3m32s, from 2026-12-25T06:16:17.177744Z to 2026-12-25T06:19:50.166245Z";
    assert!(answer.err.contains(silence), "{}", answer.err);
}

#[test]
fn a_cut_archive_answers_with_a_warning() {
    let whole = fs::read(lab("host-stall.tar.gz")).unwrap();
    for call in ["get pods", "events", "grep -c e"] {
        let answer =
            answer(command(Path::new("-"), call).write_stdin(&whole[..whole.len() * 9 / 10]));
        assert!(
            answer.err.contains("cut short") && !answer.out.is_empty(),
            "{call}: {}",
            answer.err
        );
    }
}

#[test]
fn the_documented_investigation_shows_what_the_commands_print() {
    let page = fs::read_to_string(repository("docs/investigating.md")).unwrap();
    let blocks = page.split("```console").skip(1).filter_map(|rest| rest.split("```").next());
    let steps: Vec<&str> = blocks.flat_map(|block| block.split("$ mg-analyze ").skip(1)).collect();
    assert!(!steps.is_empty());
    for (call, shown) in steps.iter().map(|step| step.split_once('\n').unwrap()) {
        let answer = answer(&mut command(&lab("host-stall.tar.gz"), &call.replace('\'', "`")));
        let mut rest = &*(answer.out + &answer.err);
        for fragment in shown.split(['…', '\n']).map(str::trim) {
            rest = rest.split_once(fragment).unwrap_or_else(|| panic!("{call}: no {fragment}")).1;
        }
    }
}
