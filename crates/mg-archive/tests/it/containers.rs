//! Every container, and its usual oddities, gives the same files.

use mg_archive::{Input, Limits, Select};
use tar::{EntryType, Header};

use crate::pack::*;
use crate::support::*;

#[test]
fn every_container_is_read_whatever_its_name() {
    let expected = sample(16_000);
    for (_, bytes) in every_container(&expected) {
        for name in ["download", "wrong.tar"] {
            let walk = read_file(name, &bytes).unwrap();
            assert_clean(&walk, &expected);
            assert_eq!(walk.files, 5);
        }
    }
}

#[test]
fn every_container_is_read_inside_any_other() {
    let inner = sample(50);
    let expected = inner
        .iter()
        .map(|(path, content)| (format!("in/attachment/{path}"), content.clone()))
        .collect();
    for (_, bytes) in every_container(&inner) {
        let outer = files(&[("in/attachment", &bytes)]);
        assert_clean(&read_path(on_disk(&outer).path()).unwrap(), &expected);
        for (name, bytes) in every_container(&outer) {
            assert_clean(&read_file(name, &bytes).unwrap(), &expected);
        }
        assert_clean(&read_memory(outer), &expected);
    }
}

#[test]
fn a_large_nested_bzip2_is_recognised() {
    let walk = read_memory(files(&[("blob", &bzip2(&tar(&sample(8_000))))]));
    assert_eq!((walk.results.len(), walk.complete), (5, true));
}

#[test]
fn concatenated_streams_and_archives_are_one() {
    let expected = sample(500);
    let whole = tar(&expected);
    for compress in COMPRESSIONS {
        let bytes: Vec<u8> = whole.chunks(7_000).flat_map(compress).collect();
        assert_clean(&read_file("a", &bytes).unwrap(), &expected);
    }
    let joined = [
        gzip(&tar(&expected[..2].to_vec())),
        vec![0; 300],
        gzip(&tar(&expected[2..].to_vec())),
        vec![0; 9],
    ];
    assert_clean(&read_file("a", &joined.concat()).unwrap(), &expected);
}

#[test]
fn paths_have_one_spelling() {
    let odd = files(&[
        ("./a/1", b"1"),
        ("a\\2", b"2"),
        ("/a//3", b"3"),
        ("../../a/b/../4", b"4"),
        ("a/._1", b"x"),
        ("__MACOSX/a/1", b"x"),
    ]);
    let expected = files(&[("a/1", b"1"), ("a/2", b"2"), ("a/3", b"3"), ("a/4", b"4")]);
    for bytes in [tar(&odd), zip(&odd)] {
        let walk = read_file("a", &bytes).unwrap();
        assert_clean(&walk, &expected);
        assert_eq!(walk.files, 4);
    }
    assert_eq!(
        paths(&read_memory(files(&[("x/in.tar", &tar(&files(&[("../../up", b"")])))]))),
        ["x/in.tar/up"]
    );
}

#[test]
fn members_of_one_path_keep_their_order() {
    let twice = files(&[("a", b"old"), ("a", b"new")]);
    assert_clean(&read_file("a.tar", &tar(&twice)).unwrap(), &twice);
}

#[test]
fn a_tar_from_before_posix_is_read() {
    let bytes = [
        tar_record(Header::new_old(), "d/", b""),
        tar_record(Header::new_old(), "d/a", b"text"),
        TAR_END.to_vec(),
    ];
    assert_clean(&read_file("old", &bytes.concat()).unwrap(), &files(&[("d/a", b"text")]));
}

#[test]
fn pax_names_and_sparse_files_are_read() {
    let pax = |records: &[u8]| tar_record(tar_header(EntryType::XHeader), "pax", records);
    let mut sparse = b"2\n0\n4\n9000\n4\n".to_vec();
    sparse.resize(512, 0);
    sparse.extend(b"one\ntwo\n");
    let mut old_sparse = tar_header(EntryType::GNUSparse);
    old_sparse.as_gnu_mut().unwrap().set_is_extended(true);
    let mut old_sparse = tar_record(old_sparse, "old.log", b"kept\n");
    old_sparse.splice(512..512, [0; 512]);
    let bytes = [
        tar_record(tar_header(EntryType::XGlobalHeader), "pax_global_header", b"13 comment=x\n"),
        pax(b"18 path=long.yaml\n"),
        tar_file("short", b"a"),
        pax(b"22 GNU.sparse.major=1\n27 GNU.sparse.name=new.log\n"),
        tar_file("GNUSparseFile.0/new.log", &sparse),
        old_sparse,
        TAR_END.to_vec(),
    ];
    let expected =
        files(&[("long.yaml", b"a"), ("new.log", b"one\ntwo\n"), ("old.log", b"kept\n")]);
    assert_clean(&read_file("a.tar", &bytes.concat()).unwrap(), &expected);
}

#[test]
fn links_and_devices_in_a_tar_are_listed() {
    let link = |kind, name| {
        let mut header = tar_header(kind);
        header.set_link_name("a").unwrap();
        tar_record(header, name, b"")
    };
    let bytes = [
        tar_file("a", b"1"),
        link(EntryType::Link, "hard"),
        link(EntryType::Symlink, "soft"),
        link(EntryType::Fifo, "pipe"),
        TAR_END.to_vec(),
    ];
    let walk = read_file("a.tar", &bytes.concat()).unwrap();
    assert_eq!((paths(&walk), walk.complete), (vec!["a"], true));
    assert_problem(&walk, "hard", "a link to a");
    assert_problem(&walk, "soft", "a link to a");
    assert_problem(&walk, "pipe", "device or pipe");
}

struct OnlyLogs;

impl Select for OnlyLogs {
    fn file(&self, path: &str) -> bool {
        path.ends_with(".log")
    }

    fn archive(&self, path: &str) -> bool {
        !path.starts_with("old")
    }
}

#[test]
fn what_is_not_selected_is_only_counted() {
    let inner = gzip(&tar(&files(&[("b.log", b"b"), ("c.yaml", b"c")])));
    let all = files(&[
        ("a.log", b"a"),
        ("broken.gz", &inner[..30]),
        ("new.tgz", &inner),
        ("old.tgz", &inner),
        ("old.log", &inner),
    ]);
    let check = |input| {
        let walk = read_with(input, &Limits::default(), &OnlyLogs, content).unwrap();
        assert_clean(&walk, &files(&[("a.log", b"a"), ("new.tgz/b.log", b"b")]));
        assert_eq!(walk.skipped, ["broken.gz", "new.tgz/c.yaml", "old.log", "old.tgz"]);
        assert_eq!(walk.files, 6);
    };
    for (name, bytes) in every_container(&all) {
        as_file(name, &bytes, check);
    }
    check(Input::Path(on_disk(&all).path().to_owned()));
    check(Input::Memory(all));
}

#[test]
fn the_first_skipped_paths_are_kept() {
    let many = (0..2_500).rev().map(|n| (format!("{n:04}"), Vec::new())).collect();
    let walk = read_with(Input::Memory(many), &Limits::default(), &OnlyLogs, content).unwrap();
    assert_eq!(
        (walk.files, walk.skipped.len(), walk.skipped[1_999].as_str()),
        (2_500, 2_000, "1999")
    );
}

#[test]
fn a_loose_file_is_read_without_asking() {
    for bytes in [log(20_000), gzip(&log(20_000))] {
        let work = |member: &mut mg_archive::Member| (member.is_loose(), content(member));
        let walk = as_file("notes.txt", &bytes, |input| {
            read_with(input, &Limits::default(), &OnlyLogs, work)
        })
        .unwrap();
        let [(true, (path, content))] = &walk.results[..] else { panic!("not one loose member") };
        assert!(path.ends_with("notes.txt") && *content == log(20_000) && walk.complete);
    }
}
