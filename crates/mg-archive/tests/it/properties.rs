//! Archives cut and corrupted at random places: no panic, no hang, and no loss in silence.

use std::sync::LazyLock;

use mg_archive::{Input, Limits, read};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

use crate::pack::*;
use crate::support::*;

static SAMPLE: LazyLock<Files> = LazyLock::new(|| sample(60));
static CONTAINERS: LazyLock<Vec<(&str, Vec<u8>)>> = LazyLock::new(|| every_container(&SAMPLE));

/// What is read of a damaged archive, unless it is refused or no longer looks like one.
fn salvage(name: &str, bytes: &[u8], jobs: usize) -> Option<Contents> {
    let walk = as_file(name, bytes, |input| {
        read(&[input], &options(jobs, &Limits::default()), &All, content)
    })
    .ok()?;
    let is_stub = bytes.len() < 265
        && matches!(&walk.results[..], [(path, content)] if path.ends_with(name) && content == bytes);
    (!is_stub).then_some(walk)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1_500, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_cut_leaves_only_true_content(container: Index, at: Index, jobs in 1..3_usize) {
        let (name, bytes) = container.get(&CONTAINERS);
        if let Some(walk) = salvage(name, &bytes[..at.index(bytes.len())], jobs) {
            prop_assert_eq!(walk.complete, walk.problems.is_empty());
            prop_assert!(!walk.complete || walk.results == *SAMPLE, "{}", name);
            for ((path, kept), (true_path, whole)) in walk.results.iter().zip(&*SAMPLE) {
                prop_assert!(path == true_path && whole.starts_with(kept), "{}: {}", name, path);
            }
        }
    }

    #[test]
    fn corruption_is_noticed(container: Index, at: Index, removed in 0..40_usize, noise: [u8; 4], keeps_length: bool, jobs in 1..3_usize) {
        let (name, bytes) = container.get(&CONTAINERS);
        let mut bytes = bytes.clone();
        let at = at.index(bytes.len());
        let end = bytes.len().min(at + if keeps_length { noise.len() } else { removed });
        bytes.splice(at..end, noise);
        if let Some(walk) = salvage(name, &bytes, jobs).filter(|walk| walk.complete) {
            // A plain tar has checksums for its headers alone.
            prop_assert!(if *name == "a.tar" { walk.files == 5 } else { walk.results == *SAMPLE }, "{}", name);
        }
    }

    #[test]
    fn pieces_hold_every_line_up_to_the_limit(lengths in prop::collection::vec(0..40_usize, 0..20), limit in 1..30_usize, part in 1..50_usize) {
        let lines = |limit: usize| lengths.iter().map(|&length| "x".repeat(length.min(limit))).collect::<Vec<_>>().join("\n").into_bytes();
        // Each gzip stream is a read of its own.
        let packed = lines(usize::MAX).chunks(part * 10).flat_map(gzip).collect();
        let options = options(1, &Limits { line_bytes: limit, ..Limits::default() });
        let walk = read(&[Input::Memory(vec![("a".to_owned(), packed)])], &options, &All, content).unwrap();
        prop_assert_eq!(&walk.results[0].1, &lines(limit));
    }
}
