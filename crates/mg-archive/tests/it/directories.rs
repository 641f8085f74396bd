//! Directories on disk, and what else a file system holds.

use mg_archive::{Input, Limits, Select};

use crate::support::*;

#[test]
fn a_directory_gives_its_files() {
    let mut expected: Files = (0..600).map(|n| (format!("many/{n:03}"), log(n % 7))).collect();
    expected.extend(sample(20_000));
    assert_clean(&read_path(on_disk(&expected).path()).unwrap(), &expected);
}

#[test]
fn a_pruned_directory_is_not_empty() {
    struct Prune;
    impl Select for Prune {
        fn file(&self, path: &str) -> bool {
            panic!("{path} was met")
        }

        fn directory(&self, path: &str) -> bool {
            path != "top"
        }
    }
    let directory = on_disk(&sample(1));
    let walk =
        read_with(Input::Path(directory.path().to_owned()), &Limits::default(), &Prune, content)
            .unwrap();
    assert_eq!((walk.files, walk.skipped), (0, vec!["top/".to_owned()]));
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::symlink;
    use std::path::Path;
    use std::process::Command;
    use std::{fs, thread};

    use super::*;
    use crate::pack::every_container;

    fn make_pipe(path: &Path) {
        assert!(Command::new("mkfifo").arg(path).status().unwrap().success());
    }

    #[test]
    fn only_links_to_files_inside_are_followed() {
        let directory = on_disk(&files(&[("input/d/a", b"inside"), ("outside", b"private")]));
        let input = directory.path().join("input");
        for (link, target) in
            [("b", "d/a"), ("alias", "d"), ("out", "../outside"), ("d/up", ".."), ("self", "self")]
        {
            symlink(target, input.join(link)).unwrap();
        }
        make_pipe(&input.join("pipe"));
        let linked_input = directory.path().join("latest");
        symlink("input", &linked_input).unwrap();

        let walk = read_path(&linked_input).unwrap();
        assert_eq!(walk.results, files(&[("b", b"inside"), ("d/a", b"inside")]));
        assert_eq!((walk.problems.len(), walk.complete), (4, true));
        assert_problem(&walk, "out", "leaves the input");
        assert_problem(&walk, "d/up", "loops");
        assert_problem(&walk, "self", "loops");
        assert_problem(&walk, "pipe", "pipe");
    }

    #[test]
    fn every_container_is_read_from_a_pipe() {
        let directory = on_disk(&Vec::new());
        let pipe = directory.path().join("pipe");
        make_pipe(&pipe);
        for (_, bytes) in every_container(&sample(3_000)) {
            let walk = thread::scope(|scope| {
                scope.spawn(|| fs::write(&pipe, bytes).unwrap());
                mg_archive::read(
                    &[Input::Path(pipe.clone())],
                    &options(2, &Limits::default()),
                    &All,
                    content,
                )
            });
            assert_clean(&walk.unwrap(), &sample(3_000));
        }
    }
}
