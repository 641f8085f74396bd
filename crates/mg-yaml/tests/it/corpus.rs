//! Every YAML and JSON file of the real gathers.

use std::fs::File;
use std::io::{BufReader, Read};
use std::path::{Path, PathBuf};

use crate::support::{oracle, outline, parse, parse_slowly, values};

fn open(path: &Path) -> Option<Box<dyn Read>> {
    let file = || BufReader::new(File::open(path).unwrap());
    match path.extension()?.to_str()? {
        "gz" => Some(Box::new(flate2::read::MultiGzDecoder::new(file()))),
        "xz" => Some(Box::new(lzma_rust2::XzReader::new(file(), true))),
        _ => None,
    }
}

fn for_each_file(extension: &str, mut visit: impl FnMut(&str, &[u8])) {
    let corpus = PathBuf::from(std::env::var_os("MG_CORPUS").expect("MG_CORPUS names the corpus"));
    let folders = [corpus.join("lab"), corpus];
    let files = folders.iter().flat_map(|folder| folder.read_dir().unwrap());
    let mut count = 0;
    for archive in files.filter_map(|file| open(&file.unwrap().path())) {
        for member in tar::Archive::new(archive).entries().unwrap() {
            let mut member = member.unwrap();
            let name = member.path().unwrap().display().to_string();
            if name.ends_with(extension) {
                let mut bytes = Vec::new();
                member.read_to_end(&mut bytes).unwrap();
                visit(&name, &bytes);
                count += 1;
            }
        }
    }
    assert!(count > 0, "the corpus holds no {extension} file");
}

#[test]
#[ignore = "needs MG_CORPUS"]
fn yaml_agrees_with_serde_yaml_and_takes_the_fast_path() {
    let (mut files, mut total, mut fast) = (0, 0, 0);
    for_each_file(".yaml", |name, bytes| {
        let parsed = parse(bytes);
        match oracle(bytes) {
            Ok(expected) => {
                assert_eq!(parsed.error, None, "{name}");
                assert!(values(&parsed) == expected, "{name}: values");
                assert!(outline(&parsed) == outline(&parse_slowly(bytes)), "{name}: lines");
                let written = parsed.documents.iter().map(|tree| mg_yaml::to_yaml(tree.root()));
                let written = written.collect::<Vec<_>>().join("---\n");
                assert!(oracle(written).unwrap() == expected, "{name}: written back");
            }
            Err(_) => assert!(parsed.error.is_some() && !parsed.documents.is_empty(), "{name}"),
        }
        files += 1;
        total += bytes.len();
        fast += if parsed.fast_path { bytes.len() } else { 0 };
    });
    println!("{files} files, {fast} of {total} bytes on the fast path");
    assert!(fast * 100 > total * 99);
}

#[test]
#[ignore = "needs MG_CORPUS"]
fn json_agrees_with_serde_json() {
    for_each_file(".json", |name, bytes| {
        if let Ok(expected) = serde_json::from_slice::<serde_json::Value>(bytes) {
            let parsed = parse(bytes);
            assert_eq!(parsed.error, None, "{name}");
            let value = serde_json::to_value(parsed.documents[0].root()).unwrap();
            assert!(value == expected, "{name}");
        }
    });
}
