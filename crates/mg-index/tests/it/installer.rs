//! Which run of the installer is judged, and what it says of the cluster.

use mg_index::{Index, Input, LogFile, LogSelector, Origin, Reader, ResourcePath, Settings, walk};
use mg_yaml::Filter;

use crate::support::*;

const BANNER: &str = "debug OpenShift Installer 4.15.2";
const WAITING: &str =
    "info Waiting up to 20m0s for the Kubernetes API at https://api.larch.example.test:6443...";
const NO_API: &str = "error Bootstrap failed to complete: timed out waiting for the condition";
const BAD_CONFIG: &str =
    "fatal failed to fetch Cluster: failed to generate asset \"Cluster\": no quota";

/// The log file of these `level message` lines, a minute apart.
fn log(lines: &[&str]) -> Index {
    let line = |(minute, line): (usize, &&str)| {
        let (level, message) = line.split_once(' ').unwrap();
        format!("time=\"2024-03-05T10:{minute:02}:00Z\" level={level} msg={message:?}\n")
    };
    pasted(&lines.iter().enumerate().map(line).collect::<String>())
}

/// The first and last line that were read.
fn judged(index: &Index) -> (u64, u64) {
    let [log] = &index.logs[..] else { panic!("{:?}", logs(index)) };
    assert_eq!((&*log.component, &log.origin), ("installer", &Origin::Loose));
    let last = log.stream.tail.last().unwrap().number;
    (last + 1 - log.stream.lines, last)
}

#[test]
fn the_last_run_that_installs_is_judged() {
    let after_failure =
        |more: &[&str]| judged(&log(&[&[BANNER, WAITING, NO_API, BANNER], more].concat()));
    for aside in [
        &[
            "info Pulling debug logs from the bootstrap machine",
            "fatal failed to create SSH client",
        ][..],
        &["info Deleted instance larch-master-0", "info Uninstallation complete!"],
        &["fatal Failed to destroy cluster: timed out"],
        &[WAITING, "warning Received interrupt signal"],
        &["fatal failed to generate asset \"Platform\": failed UserInput: interrupt"],
        &[],
    ] {
        assert_eq!(after_failure(aside), (1, 3), "{aside:?}");
    }
    for later in [
        &[BAD_CONFIG][..],
        &["fatal something new"],
        &[WAITING, "info API v1.28.6 up"],
        &["info Consuming Install Config from target directory"],
        &[WAITING, "info Install complete!"],
    ] {
        assert_eq!(after_failure(later), (4, 4 + later.len() as u64), "{later:?}");
    }
}

#[test]
fn a_success_ends_an_earlier_failure_without_a_banner() {
    for success in [
        "info Install complete!",
        "info It is now safe to remove the bootstrap resources",
        "info Manifests created in: larch/manifests",
        "info Generated ISO at larch/agent.x86_64.iso",
    ] {
        for failure in [NO_API, BAD_CONFIG, "error Error: no such network"] {
            assert_eq!(judged(&log(&[BANNER, failure, success])), (3, 3), "{failure}, {success}");
        }
    }
}

#[test]
fn an_operator_of_which_nothing_bad_is_said_is_available() {
    let index = log(&[
        "info Cluster operator insights Disabled is False with AsExpected: ",
        "error Cluster operator dns Degraded is True with Slow: not yet",
    ]);
    let of = |name| conditions(named(&index, "ClusterOperator", name));
    assert_eq!([of("insights"), of("dns")], ["Disabled=False Available=True", "Degraded=True"]);
}

#[test]
fn older_releases_report_operators_in_other_ways() {
    let message = |index: &Index| {
        named(index, "ClusterOperator", "dns").condition("Degraded").unwrap().message().to_owned()
    };
    let without_levels = pasted(
        "ERROR Cluster operator dns Degraded is True with Slow: PodsDegraded: none\nRouteDegraded: no host\n",
    );
    assert_eq!(message(&without_levels), "PodsDegraded: none\nRouteDegraded: no host");
    let quoted = log(&[
        "debug Still waiting for the cluster to initialize: Multiple errors are preventing progress:\n\
         * Cluster operator console is still updating\n* Cluster operator dns is reporting a failure: no pods",
        "fatal failed to initialize the cluster: timed out waiting for the condition",
    ]);
    assert_eq!(message(&quoted), "no pods");
}

#[test]
fn the_file_and_the_console_describe_the_same_cluster() {
    for (name, lines, message_line) in
        [("install.log", (3, 12), 9), ("install-console.txt", (2, 6), 4)]
    {
        let index = index_of(name);
        assert_eq!(judged(&index), lines);
        let registry = named(&index, "ClusterOperator", "image-registry");
        assert_eq!(conditions(registry), "Available=False Degraded=True");
        let available = registry.condition("Available").unwrap();
        assert_eq!(
            (available.reason(), available.message().lines().count()),
            ("DeploymentNotFound", 2)
        );
        assert_eq!(available.quotable().line_of(60), message_line);
        assert!(registry.condition("Degraded").unwrap().message().contains("\"larch-registry\""));
        let failing = named(&index, "ClusterVersion", "version").condition("Failing").unwrap();
        assert_eq!(failing.message(), "Cluster operator image-registry is not available");
        assert_eq!(u64::from(failing.quotable().line()), lines.1);
    }
}

#[test]
fn the_version_tells_how_far_the_install_came() {
    let history = |index: &Index| {
        let version = index.objects.of("ClusterVersion").first()?;
        assert_eq!(version.get("status.desired.version").str(), "4.15.2");
        let entry = version.get("status.history").items().next()?;
        Some(format!("{} {}", entry.get("state").str(), entry.get("startedTime").str()))
    };
    assert_eq!(history(&log(&[BANNER, BAD_CONFIG])), None);
    let created = [BANNER, "info Creating infrastructure resources...", WAITING, NO_API];
    assert_eq!(history(&log(&created)).unwrap(), "Partial 2024-03-05T10:01:00Z");
    let dump = "error Cluster operator dns Degraded is True with Slow: not yet";
    let finished =
        log(&[&created[..], &[dump, BANNER, WAITING, "info Install complete!"]].concat());
    assert_eq!(history(&finished).unwrap(), "Completed 2024-03-05T10:01:00Z");
    assert_eq!(objects(&finished), ["ClusterVersion/version"]);
}

#[test]
fn only_the_last_dump_of_a_run_counts() {
    let line = |name| format!("error Cluster operator {name} Degraded is True with Slow: not yet");
    let index = log(&[BANNER, WAITING, &line("dns"), &line("etcd"), &line("dns"), NO_API]);
    assert_eq!(objects(&index), ["ClusterOperator/dns", "ClusterVersion/version"]);
}

#[test]
fn console_runs_are_told_apart_behind_any_prefix() {
    for prefix in [
        "",
        "03-05 10:20:07.482 ",
        "03-05 10:20:07.482  ",
        "[2024-03-05T10:20:07.482Z] ",
        "10:20:07 ",
        "  ",
    ] {
        for (fatal, info) in [
            ("level=fatal msg=", "level=info msg="),
            ("FATAL ", "INFO "),
            ("[31mFATAL[0m ", "[36mINFO[0m "),
        ] {
            let text = format!(
                "{prefix}{fatal}{}\n{prefix}{info}Credentials loaded from the default profile\n\
                 {prefix}{fatal}failed to initialize the cluster: it is late\n",
                &BAD_CONFIG[6..]
            );
            let index = pasted(&text);
            assert_eq!(judged(&index), (2, 3), "{text}");
            assert_eq!(conditions(named(&index, "ClusterVersion", "version")), "Failing=True");
        }
    }
}

#[test]
fn an_operator_that_quotes_the_installer_is_not_the_installer() {
    let index = pasted(
        "E0305 10:20:07.482139 1 task.go:117] Cluster operator dns Degraded is True with Slow: not yet\n",
    );
    assert_eq!((logs(&index), objects(&index)), (vec!["@".to_owned()], vec![]));
}

#[test]
fn a_container_named_installer_is_not_the_installer() {
    let path =
        "namespaces/openshift-etcd/pods/installer-2-m-0/installer/installer/logs/current.log";
    let index = index(files(&[(path, &text_of("pod.log")), ("a.log", &text_of("install.log"))]));
    let selected = |namespace: Option<&str>| {
        let selector = LogSelector::Named {
            namespace: namespace.map(str::to_owned),
            component: "installer".to_owned(),
        };
        let logs = index.logs.iter().filter(|log| selector.selects(&log.origin, &log.component));
        logs.map(|log| log.is_installer()).collect::<Vec<_>>()
    };
    assert_eq!((selected(None), selected(Some("*"))), (vec![true], vec![false]));
}

#[test]
fn a_query_sees_every_run() {
    struct Whole;
    impl Reader for Whole {
        type Log = Vec<u8>;
        fn objects(&self, _: Option<&ResourcePath>) -> Option<&Filter> {
            None
        }
        fn wants_log(&self, _: &Origin) -> bool {
            true
        }
        fn whole_lines(&self) -> bool {
            true
        }
        fn log(&self, file: LogFile) -> Vec<u8> {
            let mut text = Vec::new();
            (file.pieces)(&mut |piece| text.extend_from_slice(piece));
            text
        }
    }
    let walked =
        walk(&[Input::Path(fixture("install.log"))], &Settings::default(), &Whole).unwrap();
    assert_eq!(walked.logs, [text_of("install.log").into_bytes()]);
}
