//! The libraries are built without a test harness, which would compile each of them twice.

use std::fs;
use std::path::Path;

use walkdir::WalkDir;

#[test]
fn no_library_holds_a_test_that_would_never_run() {
    let own = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut count = 0;
    for package in fs::read_dir(own.parent().unwrap()).unwrap() {
        let sources = WalkDir::new(package.unwrap().path().join("src"));
        for path in sources.into_iter().map(|entry| entry.unwrap().into_path()) {
            if path.is_file() && !path.starts_with(own.join("src/cli")) {
                let text = fs::read_to_string(&path).unwrap();
                let has_example = ["/// ```", "//! ```"].iter().any(|fence| text.contains(fence));
                let is_lost = text.contains("#[test]") || has_example && !path.starts_with(own);
                assert!(!is_lost, "move the test in {} to the crate's tests/", path.display());
                count += 1;
            }
        }
    }
    assert!(count > 100, "only {count} source files were found");
}
