use super::Gather;

/// Lines with the kubelet's prefix, each from `MM:SS text` in the hour before the gather.
fn stamped(lines: &[&str]) -> String {
    lines
        .iter()
        .map(|line| format!("2024-03-05T11:{}.000000000Z{}\n", &line[..5], &line[5..]))
        .collect()
}

fn file(pod: &str, container: &str, name: &str) -> String {
    format!("namespaces/shop/pods/{pod}/{container}/{container}/logs/{name}")
}

const MASTERS: &str = "\
-- Logs begin at Tue 2024-03-05 08:00:01 UTC, end at Tue 2024-03-05 12:00:00 UTC. --
Mar 05 11:05:00.000000 alpha kubenswrapper[1]: early
                                               more
Mar 05 11:06:00.000000 beta kubenswrapper[2]: elsewhere
                                              more elsewhere
Mar 05 11:35:00.000000 alpha kubenswrapper[1]: shared
";
const OWN: &str = "\
Mar 05 11:35:00.000000 alpha kubenswrapper[1]: shared
Mar 05 11:55:00.000000 alpha kubenswrapper[1]: late
";

fn cluster() -> Gather {
    let pods = [
        "metadata: {name: web-a, namespace: shop, labels: {app: web}}, spec: {nodeName: alpha.example.test, containers: [{name: web}]},
         status: {phase: Running, containerStatuses: [{name: web, restartCount: 1}]}",
        "metadata: {name: web-b, namespace: shop, labels: {app: web}}, spec: {nodeName: beta, containers: [{name: web}]}",
        "metadata: {name: db, namespace: shop}, spec: {nodeName: beta, containers: [{name: db}, {name: backup}]},
         status: {containerStatuses: [{name: backup, state: {waiting: {reason: ErrImagePull}}}]}",
        "metadata: {name: queue, namespace: shop, annotations: {kubectl.kubernetes.io/default-container: broker}},
         spec: {containers: [{name: proxy}, {name: broker}]}",
    ];
    let deployments = [
        "metadata: {name: web, namespace: shop}, spec: {selector: {matchLabels: {app: web}}}",
        "metadata: {name: idle, namespace: shop}, spec: {selector: {matchLabels: {app: idle}}}",
    ];
    let nodes = [
        "metadata: {name: alpha.example.test}",
        "metadata: {name: beta}",
        "metadata: {name: dead}",
    ];
    let fragments = "2024-03-05T11:20:00.000000000+00:00 stderr P tw\n\
                     2024-03-05T11:20:00.000000000+00:00 stderr F o\n";
    Gather::new()
        .with_list("namespaces/shop/core/pods.yaml", "v1", "Pod", &pods)
        .with_list("namespaces/shop/apps/deployments.yaml", "apps/v1", "Deployment", &deployments)
        .with_list("cluster-scoped-resources/core/nodes.yaml", "v1", "Node", &nodes)
        .with(&file("web-a", "web", "previous.log"), stamped(&["01:00 crashed"]))
        .with(
            &file("web-a", "web", "rotated/1.log.20240305-111500.gz"),
            "2024-03-05T11:10:00.000000000+00:00 stdout F one\n",
        )
        .with(&file("web-a", "web", "rotated/1.log.20240305-112500"), fragments)
        .with(&file("web-a", "web", "current.log"), stamped(&["30:00 three", "50:00 four"]))
        .with(&file("web-b", "web", "current.log"), stamped(&["15:00 b1"]))
        .with(&file("web-b", "web", "current.insecure.log"), stamped(&["15:00 b1", "40:00 b2"]))
        .with(&file("db", "db", "current.log"), stamped(&["45:00 looping"]))
        .with(&file("db", "db", "previous.log"), stamped(&["45:00 looping"]))
        .with(&file("db", "backup", "current.log"), "")
        .with(&file("queue", "broker", "current.log"), stamped(&["02:00 brokering"]))
        .with("host_service_logs/masters/kubelet_service.log", MASTERS)
        .with(
            "host_service_logs/masters/crio_service.log",
            "Mar 05 11:33:00.000000 alpha crio[3]: pulled\n",
        )
        .with("nodes/alpha.example.test/alpha.example.test_logs_kubelet.gz", OWN)
}

#[test]
fn what_each_call_selects() {
    let gather = cluster();
    for (call, expected) in [
        ("web-a", "one two three four"),
        ("pod/web-a web -n shop", "one two three four"),
        ("web-a -p", "crashed"),
        ("--previous=true --timestamps=false web-a", "crashed"),
        ("-pc web web-a", "crashed"),
        ("web-a --tail 2", "three four"),
        ("web-a --tail=-1 --since 30m", "three four"),
        ("web-a --since-time 2024-03-05T11:15:00Z --until 11:30", "two three"),
        ("web-a --tail 1 --timestamps", "2024-03-05T11:50:00.000000000Z four"),
        ("web-b", "b1 b2"),
        ("queue", "brokering"),
        ("db -c db", "looping"),
        ("db --all-containers --prefix", "[pod/db/db] looping"),
        ("deploy/web", "one two three four"),
        ("deployment/web --all-pods --tail 1", "[pod/web-a/web] four [pod/web-b/web] b2"),
        ("-l app=web --tail 1", "four b2"),
    ] {
        assert_eq!(gather.rows(&format!("logs {call}")).join(" "), expected, "{call}");
    }
}

#[test]
fn one_hosts_journal_is_cut_from_the_shared_file_and_joined_with_its_own() {
    let gather = cluster();
    let expected: String = MASTERS.split_inclusive('\n').skip(1).take(2).chain([OWN]).collect();
    assert_eq!(gather.out("logs node/alpha.example.test -u kubelet"), expected);
    assert_eq!(gather.rows("logs node/beta -u kubelet.service")[1], "more elsewhere");
    let window = [
        "Mar 05 11:33:00.000000 alpha crio[3]: pulled",
        "Mar 05 11:35:00.000000 alpha kubenswrapper[1]: shared",
    ];
    assert_eq!(gather.rows("logs node/alpha --since 30m --until 11:40"), window);
}

#[test]
fn journals_that_cover_the_same_time_lose_only_their_repeats() {
    let line = |second, text| format!("Mar 05 11:00:0{second} alpha crio[3]: {text}\n");
    let (first, again, between, last) = (line(1, "a"), line(2, "b"), line(3, "c"), line(4, "d"));
    let gather = Gather::empty()
        .with("nodes/alpha/journal", [&*first, &again, &again, &last].concat())
        .with("nodes/alpha/journal-previous", [&*again, &between].concat());
    assert_eq!(gather.out("logs node/alpha"), [&*first, &again, &again, &between, &last].concat());
}

#[test]
fn merge_interleaves_every_run_once() {
    let gather = cluster();
    let expected = [
        "2024-03-05T11:06:00.000000Z [beta/kubelet] kubenswrapper[2]: elsewhere",
        "2024-03-05T11:06:00.000000Z [beta/kubelet] more elsewhere",
        "2024-03-05T11:15:00.000000Z [web-b/web] b1",
        "2024-03-05T11:40:00.000000Z [web-b/web] b2",
        "2024-03-05T11:45:00.000000Z [db/db] looping",
    ];
    assert_eq!(gather.rows("logs --merge --node beta"), expected);
    let merged = gather.rows("logs --merge deploy/web");
    let texts: Vec<_> = merged.iter().filter_map(|line| line.rsplit(' ').next()).collect();
    assert_eq!(texts, ["crashed", "one", "b1", "two", "three", "b2", "four"]);
    assert_eq!(gather.rows("logs --merge deploy/web pod/web-b"), merged, "named twice");
    gather.notes("logs --merge --node beta", "Longest silence: 25m, from 2024-03-05T11:15:00");
}

#[test]
fn what_cannot_be_answered_says_why() {
    let gather = cluster();
    gather.refuses("logs db", "-c with one of: db, backup");
    gather.refuses("logs db -c bakup", "choose one of: backup, db");
    gather.refuses("logs web", "did you mean `web-a` or `web-b`?");
    gather.refuses("logs deploy/wbe", "did you mean `web`?");
    gather.refuses("logs deploy/idle", "has no pod");
    gather.refuses("logs web-b -p", "has no previous log");
    gather.refuses("logs queue -c proxy", "was not collected");
    gather.refuses("logs node/dead -u kubelet", "no journal of node \"dead\" was collected");
    gather.refuses("logs --merge --node btea", "did you mean `beta`?");
    gather.refuses("logs node/alpha -u etcd", "there are: crio, kubelet");
    gather.refuses("logs", "name a pod");
    gather.notes("logs db -c backup", "is waiting to start: ErrImagePull");
}

#[test]
fn a_programs_own_time_stays_where_the_kubelet_added_none() {
    let log =
        "2024-03-05T11:00:00.123Z INFO first\nI0305 11:30:00.000000 1 a.go:1] second\n\tmore\n";
    let gather = Gather::empty().with("pods/shop_web-a_web.log.gz", log);
    assert_eq!(gather.out("logs web-a"), log);
    assert_eq!(
        gather.out("logs web-a --since-time 2024-03-05T11:15:00Z"),
        log.split_once('\n').unwrap().1
    );
}

#[test]
fn a_log_larger_than_the_memory_for_it_comes_back_whole() {
    let line = |number| format!("2024-03-05T11:00:00.000000000Z {number} {}\n", "x".repeat(4000));
    let log: String = (0..10_000).map(line).collect();
    let gather = Gather::new().with(&file("big", "app", "current.log"), &log);
    assert!(gather.out("logs big --timestamps") == log);
}

#[test]
fn a_journal_that_names_its_fields_is_printed_as_lines() {
    let entry = |host: &str, second: u8| {
        format!(
            "__CURSOR=s\n__REALTIME_TIMESTAMP=170963990{second}000000\n_HOSTNAME={host}\nSYSLOG_IDENTIFIER=crio\n_PID=7\nMESSAGE=from {host}\n"
        )
    };
    let gather =
        Gather::empty().with("journal.txt", [entry("alpha", 1), entry("beta", 2)].join("\n"));
    assert_eq!(
        gather.out("logs node/beta -u crio"),
        "2024-03-05T11:58:22.000000+00:00 beta crio[7]: from beta\n"
    );
}

#[test]
fn hosts_that_share_a_journal_each_keep_their_further_lines() {
    let entry = |n: u32| {
        format!(
            "Mar 05 11:00:{:02}.{n:06} host-{} kubelet[1]: {n}\n   more of {n}\n",
            n / 10,
            n % 200
        )
    };
    let gather = Gather::new().with(
        "host_service_logs/masters/kubelet_service.log",
        (0..600).map(entry).collect::<String>(),
    );
    assert_eq!(gather.out("logs node/host-7"), [7, 207, 407].map(entry).concat());
    assert_eq!(gather.out("logs --merge").lines().count(), 1200);
}
