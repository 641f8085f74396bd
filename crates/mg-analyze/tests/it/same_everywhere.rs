//! The same data gives the same report, whatever the container, member order, threads or time zone.

use std::fs;
use std::path::Path;

use mg_analyze::Diagnosis;

use crate::gather::Gather;
use crate::support::{command, diagnose, testdata};

pub(crate) fn assert_same_in_every_form(archive: &Path) {
    let comparable = |mut diagnosis: Diagnosis| {
        // The copies leave out what lies outside the gather's root.
        diagnosis.coverage.files = 0;
        diagnosis.names.folders.clear();
        // A step for the archive ends with the input's name.
        for step in diagnosis.findings.iter_mut().flat_map(|finding| &mut finding.steps) {
            step.command.truncate(step.command.find(" --from ").unwrap_or(step.command.len()));
        }
        diagnosis
    };
    let expected = comparable(diagnose([archive]));
    let (gather, scratch) = (Gather::read(archive), tempfile::tempdir().unwrap());
    for (path, bytes) in &gather.files {
        let path = scratch.path().join("a/few/levels/down").join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, &bytes[..]).unwrap();
    }
    let mut shuffled: Vec<&String> = gather.files.keys().collect();
    fastrand::Rng::with_seed(7).shuffle(&mut shuffled);
    let piped = command()
        .args(["-", "-f", "json", "--jobs", "5"])
        .env("TZ", "Asia/Kolkata")
        .write_stdin(gather.pack(shuffled))
        .output()
        .unwrap();
    let forms = [
        ("directory", diagnose([scratch.path()])),
        ("one job", diagnose([archive.as_os_str(), "--jobs=1".as_ref()])),
        ("shuffled, on standard input", serde_json::from_slice(&piped.stdout).unwrap()),
    ];
    for (form, diagnosis) in forms {
        assert!(comparable(diagnosis) == expected, "{} differs as: {form}", archive.display());
    }
}

#[test]
fn a_directory_a_shuffled_stream_and_one_job_agree() {
    for name in ["cases/starved-master.tar.gz", "lab/etcd-stall.tar.gz", "lab/node-silent.tar.gz"] {
        assert_same_in_every_form(&testdata(name));
    }
}
