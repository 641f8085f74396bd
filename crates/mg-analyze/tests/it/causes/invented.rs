//! Errors in invented words are found where they explain harm, and raise no alarm where there is none.

use fastrand::Rng;
use serde_json::json;

use super::cluster::{healthy, is_headed_by};
use crate::gather::Gather;
use crate::support::{faults, outline};

const CONSOLE: &str = "openshift-console";
const OPERATOR: &str = "openshift-console-operator";
const VAGUE: &str = "SyncLoopDegraded: timed out waiting for the condition";

#[derive(Clone, Copy, Debug, PartialEq)]
enum Place {
    OperatorsLog,
    Event,
    CustomResource,
    Journal,
    Dependency,
}

fn sentence(random: &mut Rng) -> String {
    let mut word = || -> String {
        let mut letter =
            |letters: &str| random.choice(letters.chars().collect::<Vec<_>>()).unwrap();
        (0..3).flat_map(|_| [letter("bdgklmprstvz"), letter("aeiou")]).collect()
    };
    format!("the {} {} {} its {}", word(), word(), word(), word())
}

/// `error` every 20 s for 25 minutes, after and among a hundred errors that come once.
fn among_noise(random: &mut Rng, level: char, error: &str) -> Vec<(u64, char, String)> {
    let mut lines: Vec<_> = (0..75).map(|turn| (turn * 20, level, error.to_owned())).collect();
    lines.extend((0..100).map(|_| (random.u64(1..3000), 'E', sentence(random))));
    lines
}

fn plant(place: Place, level: char, error: &str, is_harmed: bool, random: &mut Rng) -> Gather {
    let (mut gather, lines) = (healthy(), among_noise(random, level, error));
    let console = gather.workload(CONSOLE, "console", "master-0");
    match place {
        Place::OperatorsLog => {
            let pod = gather.workload(OPERATOR, "console-operator", "master-1");
            gather.log(OPERATOR, &pod, "console-operator", &lines);
        }
        Place::Event => gather.warn("Pod", CONSOLE, &console, &format!("Refused: {error}"), 25),
        Place::CustomResource => {
            let condition = if is_harmed { "Degraded=True Refused" } else { "Degraded=False Fine" };
            gather.put("example.test/v1", "Ledger", "shop", "main", json!({}));
            gather.set("Ledger.example.test", "shop", "main", condition, error, 25);
        }
        Place::Journal => gather.journal("master-0", &lines),
        Place::Dependency => {
            let pod = gather.workload("openshift-ledger", "ledger", "master-2");
            gather.log("openshift-ledger", &pod, "ledger", &lines);
            let spec = json!({"clusterIP": "172.30.9.9", "selector": {"app": "ledger"}});
            gather.put("v1", "Service", "openshift-ledger", "ledger", json!({"spec": spec}));
        }
    }
    match place {
        _ if !is_harmed => {}
        Place::OperatorsLog => gather.operator("console", "Degraded=True SyncError", VAGUE, 23),
        Place::Event => gather.harm(CONSOLE, "console", 24, json!({})),
        Place::CustomResource => {}
        Place::Journal => gather.set("Node", "", "master-0", "Ready=False KubeletNotReady", "", 24),
        Place::Dependency => {
            let refused = "dial tcp 172.30.9.9:443: connect: connection refused";
            gather.crash(CONSOLE, "console", 23, refused);
            gather.harm("openshift-ledger", "ledger", 24, json!({}));
        }
    }
    gather
}

#[test]
fn an_error_in_invented_words_heads_the_harm_that_it_explains_and_nothing_else() {
    use Place::{CustomResource, Dependency, Event, Journal, OperatorsLog};
    let mut random = Rng::with_seed(12);
    for place in [OperatorsLog, Event, CustomResource, Journal, Dependency] {
        for level in ['E', 'W', 'E', 'W'] {
            let error = sentence(&mut random);
            let sick = plant(place, level, &error, true, &mut random).diagnose_in_memory();
            assert!(is_headed_by(&sick, &error), "{place:?} {level} {error}\n{}", outline(&sick));
            assert!(!faults(&sick).is_empty());
            let well = plant(place, level, &error, false, &mut random).diagnose_in_memory();
            assert!(faults(&well).is_empty(), "{place:?} {level}\n{}", outline(&well));
        }
    }
}
