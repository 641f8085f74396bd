//! Harmless lines that were cut from the real gathers at random stay quiet.

use std::fs;

use mg_analyze::{Analyzer, Input, Options, Severity};

use crate::gather::{Gather, REAL};
use crate::support::outline;

const EXCERPTS: usize = 200;

/// Whether a line has the level or the words of an error or a warning.
fn complains(line: &str) -> bool {
    let has_level = |word: &str| {
        matches!(word.as_bytes(), [b'W' | b'E' | b'F', b'0'..=b'1', _, _, _] | [b'W' | b'E' | b'C'])
    };
    let lower = line.to_lowercase();
    line.split_whitespace().take(7).any(has_level)
        || ["error", "warn", "fail", "fatal", "panic", "unable to"]
            .iter()
            .any(|word| lower.contains(word))
}

#[test]
#[ignore = "needs MG_CORPUS"]
fn no_harmless_excerpt_gives_a_warning() {
    let gathers = REAL.map(Gather::real);
    let members = |end: &str| -> Vec<_> {
        let all = gathers.iter().flat_map(|gather| &gather.files);
        all.filter(|(path, bytes)| path.ends_with(end) && !bytes.is_empty()).collect()
    };
    let (logs, journals, documents) = (members(".log"), members("_service.log"), members(".yaml"));
    let mut random = fastrand::Rng::with_seed(13);
    let cut = |turn: usize| {
        let (path, bytes) = random.choice([&logs, &logs, &journals, &documents][turn % 4])?;
        let text = String::from_utf8_lossy(bytes);
        let start = random.usize(..text.lines().count());
        let lines: Vec<&str> = text.lines().skip(start).take(random.usize(1..=30)).collect();
        (!lines.iter().any(|line| complains(line)))
            .then(|| (format!("{path}:{}", start + 1), lines.join("\n")))
    };
    let analyzer = Analyzer::new(&Options::default()).unwrap();
    let directory = tempfile::tempdir().unwrap();
    let file = directory.path().join("pasted.txt");
    let (mut read, mut alarms) = (0, String::new());
    for (place, text) in (0..).filter_map(cut).take(EXCERPTS) {
        fs::write(&file, text).unwrap();
        // Lines from the middle of a document may hold nothing that can be read.
        let Ok(diagnosis) = analyzer.analyze(&[Input::path(&file)]) else { continue };
        read += 1;
        if diagnosis.findings.iter().any(|finding| finding.severity > Severity::Info) {
            alarms += &format!("{place}\n{}", outline(&diagnosis));
        }
    }
    assert!(read > EXCERPTS / 2 && alarms.is_empty(), "{read} were read\n{alarms}");
}
