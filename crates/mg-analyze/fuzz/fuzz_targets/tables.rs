//! Reads any bytes as pasted text: tables, the installer's output, a dump, or several of them.

#![no_main]

use std::hint::black_box;
use std::sync::LazyLock;

use mg_index::{Resource, Input, LogFile, Origin, Pod, Provenance, Reader, Settings, walk};
use mg_yaml::Filter;

static ALL: LazyLock<Filter> = LazyLock::new(Filter::all);

struct Everything;

impl Reader for Everything {
    type Log = ();

    fn objects(&self, _: Option<&Resource>) -> Option<&Filter> {
        Some(&ALL)
    }

    fn wants_log(&self, _: &Origin) -> bool {
        true
    }

    fn log(&self, file: LogFile) {
        (file.pieces)(&mut |piece| _ = black_box(piece));
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let input = Input::Memory(vec![("pasted.txt".to_owned(), bytes.to_vec())]);
    let walked = walk(&[input], &Settings::new(1, 1, None), &Everything).unwrap();
    for object in walked.objects.iter() {
        black_box(Pod(object).summary());
        if object.provenance == Provenance::Table {
            assert!(object.get("row").str().contains(&*object.name), "{object:?}");
        }
    }
});
