//! Damage costs only what it destroyed, and is never passed over.

use crate::pack::*;
use crate::support::*;

#[test]
fn a_cut_archive_keeps_its_readable_part_and_says_where() {
    let expected = sample(16_000);
    for (name, bytes) in every_container(&expected) {
        let walk = read_file(name, &bytes[..bytes.len() * 3 / 4]).unwrap();
        assert!(!walk.complete, "{name}");
        assert_eq!(paths(&walk), ["top/a.yaml", "top/current.log"], "{name}");
        let (kept, whole) = (&walk.results[1].1, &expected[1].1);
        assert!(
            whole.starts_with(kept) && kept.len() > whole.len() / 2,
            "{name} kept {}",
            kept.len()
        );
        assert_problem(&walk, name, "cut short");
        assert_problem(&walk, name, "top/current.log");
    }
}

#[test]
fn a_tar_without_its_end_marker_is_cut() {
    let bytes = tar_file("a", b"text");
    for bytes in [gzip(&bytes), bytes] {
        let walk = read_file("a.tar", &bytes).unwrap();
        assert_eq!((&walk.results, walk.complete), (&files(&[("a", b"text")]), false));
        assert_problem(&walk, "a.tar", "cut short");
    }
}

#[test]
fn a_wrong_gzip_checksum_is_noticed() {
    let mut bytes = gzip(&tar(&sample(10)));
    let checksum = bytes.len() - 8;
    bytes[checksum] ^= 1;
    let walk = read_file("a.tgz", &bytes).unwrap();
    assert_eq!((&walk.results, walk.complete), (&sample(10), false));
    assert_problem(&walk, "a.tgz", "wrong gzip checksum");
}

#[test]
fn each_kind_of_zstd_damage_is_named() {
    let whole = zstd(&tar(&sample(2000)));
    let flipped = |at: usize| [&whole[..at], &[!whole[at]], &whole[at + 1..]].concat();
    let bad_frame = b"\x28\xb5\x2f\xfd\x00\x00\x07\x00\x00";
    for (bytes, problem) in [
        (flipped(whole.len() - 1), "wrong zstd checksum"),
        ([&whole[..], b"not zstd"].concat(), "other data follows the zstd stream"),
        ([&whole[..], bad_frame].concat(), "invalid compressed data"),
    ] {
        assert_problem(&read_file("a.tar.zst", &bytes).unwrap(), "a.tar.zst", problem);
    }
}

#[test]
fn reading_goes_on_after_a_destroyed_header() {
    let all = files(&[("a", b"1"), ("b", b""), ("c", b"3")]);
    for (at, filler, kept) in
        [(0, b'x', ["b", "c"]), (1024, b'x', ["a", "c"]), (1024, 0, ["a", "c"])]
    {
        let mut bytes = tar(&all);
        bytes[at..at + 20].fill(filler);
        if filler == 0 {
            bytes[at..at + 512].fill(0);
        }
        let walk = read_file("a.tar", &bytes).unwrap();
        assert_eq!((paths(&walk), walk.complete), (kept.to_vec(), false));
    }
    let mut bytes = zip(&all);
    bytes[0] = 0;
    let walk = read_file("a.zip", &bytes).unwrap();
    assert_eq!((paths(&walk), walk.complete), (vec!["b", "c"], false));
}

#[test]
fn a_damaged_zip_member_harms_no_other() {
    let mut bytes = zip_with(&files(&[("a", b"text"), ("b", b"more")]), stored());
    bytes[31] = b'n';
    let walk = read_file("a.zip", &bytes).unwrap();
    assert_eq!((&walk.results, walk.complete), (&files(&[("a", b"next"), ("b", b"more")]), false));
    assert_problem(&walk, "a.zip", "wrong checksum");
}

#[test]
fn a_cut_log_costs_only_itself_unless_it_is_the_input() {
    let (text, packed) = (log(5_000), gzip(&log(5_000)));
    let cut = &packed[..packed.len() / 2];
    let walk = read_file("a.tar", &tar(&files(&[("a.gz", cut), ("b", b"whole")]))).unwrap();
    assert!(
        walk.complete
            && walk.results[0].1.len() > text.len() / 3
            && text.starts_with(&walk.results[0].1)
    );
    assert_eq!(walk.results[1].1, b"whole");
    assert_problem(&walk, "a.gz", "cut short");

    let walk = read_file("a.gz", cut).unwrap();
    assert!(!walk.complete && walk.results[0].1.len() > text.len() / 3);
    assert_problem(&walk, "a.gz", "cut short");
}

#[test]
fn an_unreadable_nested_archive_makes_the_walk_incomplete() {
    let inner = gzip(&tar(&sample(2_000)));
    let cases: [(&[u8], &str); 4] = [
        (&inner[..inner.len() / 2], "cut short"),
        (&inner[..12], "cut short"),
        (b"<html>Sign in", "web page"),
        (b"Rar!\x1a\x07\x01\0", "RAR"),
    ];
    for (bytes, words) in cases {
        let walk =
            read_file("a.zip", &zip(&files(&[("in.tar.gz", bytes), ("z", b"whole")]))).unwrap();
        assert_eq!((paths(&walk).last(), walk.complete), (Some(&"z"), false));
        assert_problem(&walk, "in.tar.gz", words);
    }
}
