//! Of several errors in one paste, the one that gives a reason leads.

use mg_analyze::{Confidence, Diagnosis};

use crate::support::{command, faults, outline};

fn pasted(text: &str) -> Diagnosis {
    let output = command().args(["-", "-f", "json"]).write_stdin(text).assert().success();
    serde_json::from_slice(&output.get_output().stdout).unwrap()
}

#[track_caller]
fn assert_titled(text: &str, part: &str) {
    let diagnosis = pasted(text);
    let title = faults(&diagnosis).first().map_or("", |finding| &finding.title);
    assert!(title.contains(part), "no {part:?} in\n{}", outline(&diagnosis));
}

#[test]
fn a_count_of_errors_is_no_error() {
    let text = "ERROR could not build the plan:\n2 errors occurred:\n\
                * widget.first: 1 error occurred:\n* widget.first: the name demo already exists\n";
    assert_titled(text, "the name demo already exists");
}

#[test]
fn of_a_response_that_is_logged_line_by_line_the_message_leads() {
    let text = r#"level=error msg={
level=error msg=  "code": "Conflict",
level=error msg=  "message": "The disk demo is leased to another host."
level=error msg=  "name": "41f0"
level=error msg=}"#;
    assert_titled(text, "reports: The disk demo is leased to another host");
}

#[test]
fn an_exit_status_gives_way_to_what_the_child_said() {
    let text = "F0305 10:20:07.482139 1 copy.go:12] the archive has no manifest\n\
                F0305 10:20:07.582139 2 run.go:33] unpack: exit status 1\n";
    assert_titled(text, "the archive has no manifest");
}

#[test]
fn a_wrapper_without_a_reason_is_never_sure() {
    let text = r#"FATAL failed to fetch Cluster: failed to generate asset "Cluster": failed to create cluster: failed to apply using Terraform"#;
    assert_eq!(pasted(text).findings[0].confidence, Some(Confidence::Low));
}

#[test]
fn a_pod_that_was_never_made_is_a_symptom() {
    let text = "StaticPodsDegraded: pods \"etcd-a\" not found\nStaticPodsDegraded: pods \"etcd-b\" not found\n\
                TargetConfigControllerDegraded: node/a is missing its address\n";
    assert_titled(text, "missing its address");
}

#[test]
fn an_object_that_the_api_refuses_gives_its_field() {
    let text =
        "```\nThe Widget \"demo\" is invalid:\n* spec.size: Unsupported value: \"huge\"\n```\n";
    assert_titled(text, "spec.size");
}

#[test]
fn a_line_quoted_after_a_complete_install_begins_no_new_one() {
    let text = "INFO Creating infrastructure resources...\nINFO Install complete!\n\nIt should say until when:\n\
                INFO Waiting up to 20m0s for the Kubernetes API at https://api.demo.example.com:6443...\n";
    assert_eq!(outline(&pasted(text)), "");
}

#[test]
fn curly_quotes_within_json_are_content() {
    let text = r#"{"apiVersion": "config.openshift.io/v1", "kind": "ClusterOperator", "metadata": {"name": "dns"},
 "status": {"conditions": [{"type": "Degraded", "status": "True", "message": "the zone “a” is &quot;locked&quot;"}]}}"#;
    assert_titled(text, "Operator dns is degraded: the zone “a”");
}

#[test]
fn a_line_that_was_cut_off_gives_way_to_the_whole_one() {
    let line = "E0305 10:20:07.482139 1 list.go:9] Failed to list widgets: dial tcp 10.0.0.1:443: connect: no route to host";
    assert_titled(&format!("{line}\n{}", &line[..60]), "no route to host");
}

#[test]
fn a_sentence_that_quotes_a_part_of_the_output_gives_way_to_it() {
    let text = "Title: `unable to open the widget store`\n```\n\
                E0305 10:20:07.482139 1 a.go:9] unable to open the widget store: /data: permission denied\n```";
    assert_eq!(pasted(text).findings.len(), 1);
    assert_titled(text, "permission denied");
}

#[test]
fn a_logged_error_explains_a_bare_row() {
    let text = "NAME   READY   STATUS             RESTARTS   AGE\nweb-0  0/1     CrashLoopBackOff   193        2d\n\n\
                F0305 10:20:07.482139 1 a.go:9] unable to retrieve the complete list of server APIs: a.example.com/v1: the server is currently unable to handle the request\n";
    assert_titled(text, "unable to retrieve the complete list");
}

#[test]
fn a_bold_line_is_read_as_any_other() {
    assert_titled(
        "**E0305 10:20:07.482139 1 a.go:9] sync: the ledger is sealed**",
        "sync: the ledger is sealed",
    );
}

#[test]
fn a_logged_change_of_a_condition_gives_its_message() {
    let text = r#"I0305 10:20:07.482139 1 event.go:9] Event(v1.ObjectReference{Kind:"Deployment", Namespace:"openshift-dns-operator", Name:"dns-operator"}): type: 'Normal' reason: 'OperatorStatusChanged' Status for clusteroperator/dns changed: Degraded changed from False to True ("ZoneDegraded: cannot open the zone file")"#;
    assert_eq!(pasted(text).findings[0].error.as_deref(), Some("cannot open the zone file"));
}

#[test]
fn what_the_input_does_not_name_gets_a_plain_word() {
    let text = "0/3 nodes are available: 3 Insufficient cpu.";
    assert!(pasted(text).findings[0].title.starts_with("No node fits a pod"));
}

#[test]
fn an_operator_may_give_its_reason_under_progressing() {
    let text = "level=error msg=Cluster operator image-registry Available is False with DeploymentNotFound: Available: The deployment does not exist\n\
                level=info msg=Cluster operator image-registry Progressing is True with Error: Progressing: Unable to apply resources: the bucket demo is sealed for audit\n\
                level=error msg=failed to initialize the cluster: Cluster operator image-registry is not available\n";
    assert_titled(text, "the bucket demo is sealed for audit");
}

#[test]
fn the_last_caused_by_is_the_inner_error() {
    let text = "E0305 10:20:07.482139       1 sync.go:77] \"Reconciler error\" err=<\n\
                \tfailed to list widgets: failed to retrieve credentials\n\
                \tcaused by: StaleToken: The issuer demo has no keys\n >\n";
    assert_titled(text, "The issuer demo has no keys");
}

#[test]
fn a_line_that_its_program_calls_routine_gives_way() {
    let text = "2025-03-05T10:20:07.301Z|00001|vlog|INFO|opened log file /var/log/widget.log\n\
                widget-server: error reading record 7: inconsistent data at offset 4096\n\
                2025-03-05T10:20:08Z|00002|reconnect|INFO|unix:/run/widget.sock: connection attempt failed (No such file or directory)\n";
    assert_titled(text, "inconsistent data");
}

#[test]
fn the_frames_of_a_traceback_are_no_errors() {
    let lines = [
        "Failed to handle event: KeyError: 'subnet'",
        "  File \"/opt/widget/handler.py\", line 37, in call",
    ];
    let text = lines.map(|line| format!("2025-03-05 10:20:07.220 1 ERROR widget.handler {line}\n"));
    assert_titled(&text.concat(), "KeyError: 'subnet'");
}

#[test]
fn a_row_that_harms_nothing_gives_way_to_an_error() {
    let text = "NAME       STATUS                     ROLES    AGE   VERSION\n\
                worker-0   Ready,SchedulingDisabled   worker   88d   v1.28.7\n\n\
                error running rpm-ostree update: error: Could not depsolve transaction\n";
    assert_titled(text, "Could not depsolve");
}

#[test]
fn any_program_may_say_that_its_command_failed() {
    let text = r#"E0305 10:20:07.482139       1 run.go:74] "command failed" err="mkdir /run/widget: permission denied""#;
    assert_titled(text, "A program reports: mkdir /run/widget: permission denied");
}

#[test]
fn a_script_in_a_pasted_pod_is_neither_a_prompt_nor_an_error() {
    let pod = r#"apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata: {name: widget-0, namespace: shop}
  spec:
    containers:
    - command:
      - |
        # fail if the file
        # cannot be
        # written
        cat <<EOF \
          > /etc/widget.conf
        EOF

        oc get nodes
      name: widget
      terminationMessagePolicy: FallbackToLogsOnError
  status:
    hostIP: 10.0.0.4
    podIP: fd00:0000:0000:0001:0000:0000:0000:0009
    startTime: "2025-03-05T10:20:07Z"
kind: List
"#;
    for text in [format!("---\n{pod}"), format!("This is the pod:\n```\n{pod}```\n")] {
        let diagnosis = pasted(&text);
        let coverage = &diagnosis.coverage;
        assert_eq!((coverage.objects, coverage.problems.len()), (1, 0), "{:?}", coverage.problems);
        assert!(diagnosis.findings.is_empty(), "{}", outline(&diagnosis));
    }
}

#[test]
fn an_exception_is_an_error_without_any_other_mark() {
    let text = "Traceback (most recent call last):\n  File \"/usr/bin/widget\", line 6, in <module>\n    \
                import sprocket\nModuleNotFoundError: No module named 'sprocket'\n";
    assert_titled(text, "No module named 'sprocket'");
}

#[test]
fn a_lost_lease_explains_nothing_although_it_is_fatal() {
    let text = "E0305 10:20:00.100100       1 reflector.go:140] Failed to watch *v1.Pod: dial tcp 172.30.0.1:443: socket: too many open files\n\
                E0305 10:20:31.000000       1 leaderelection.go:330] error retrieving resource lock widgets/lock: context deadline exceeded\n\
                F0305 10:20:31.000200       1 main.go:88] leader election lost\n";
    assert_titled(text, "too many open files");
}

#[test]
fn a_hard_warning_counts_if_the_log_ends_in_an_error() {
    let routine = "I0305 10:20:00.100000       1 main.go:20] starting a source\n".repeat(3);
    let text = "W0305 10:20:01.200000       1 list.go:53] failed to list widgets: widgets.example.test is forbidden\n\
                E0305 10:22:01.000000       1 main.go:88] timed out waiting for the cache\n";
    assert_titled(&(routine + text), "is forbidden");
}

#[test]
fn an_old_pending_row_confirms_a_single_event() {
    let text = "NAME       READY   STATUS    RESTARTS   AGE\nwidget-0   0/1     Pending   0          26m\n\n\
                LAST SEEN   TYPE      REASON             OBJECT         MESSAGE\n\
                61s         Warning   FailedScheduling   pod/widget-0   0/2 nodes are available: 2 Insufficient hugepages-1Gi.\n";
    assert_titled(text, "hugepages-1Gi");
}

#[test]
fn an_error_that_opens_a_brace_goes_on_in_the_next_lines() {
    let message = "AttachVolume.Attach failed for volume \"pvc-1\" : rpc error: code = Internal desc = \
                   HTTPStatusCode: 409, RawError: {\r\n  \"error\": {\r\n    \"code\": \"OperationNotAllowed\",\r\n    \
                   \"message\": \"This size takes only 8 data disks.\"\r\n  }\r\n}";
    let event = serde_json::json!({
        "apiVersion": "v1", "kind": "Event", "metadata": {"name": "a", "namespace": "shop"},
        "involvedObject": {"kind": "Pod", "name": "widget-0", "namespace": "shop"},
        "type": "Warning", "reason": "FailedAttachVolume", "message": message, "count": 9,
        "firstTimestamp": "2025-03-05T10:00:00Z", "lastTimestamp": "2025-03-05T10:20:00Z",
    });
    assert_titled(&format!("{event:#}"), "only 8 data disks");
}

#[test]
fn the_old_events_of_a_healthy_pod_are_quiet_in_any_shape() {
    let text = "Name:         widget-0\nNamespace:    shop\nNode:         worker-0/10.0.0.4\nStatus:       Running\n\
                Containers:\n  widget:\n    State:          Running\n    Ready:          True\n\
                Conditions:\n  Type    Status\n  Ready   True\nEvents:\n  \
                Warning  Status degraded  93m (x8 over 96m)  widgets  dial tcp 10.0.0.2:6443: connect: no route to host\n  \
                Warning  Unhealthy        49m                kubelet  Readiness probe failed: + check\n\
                Error: invalid answer from the sprocket\n";
    let diagnosis = pasted(text);
    assert!(faults(&diagnosis).is_empty(), "{}", outline(&diagnosis));
}

#[test]
fn an_error_that_its_program_outlived_by_an_hour_is_no_failure() {
    let routine = |time| format!("I0305 {time}.100000       1 main.go:20] syncing\n");
    let error = "E0305 10:20:01.200000       1 list.go:53] widgets.example.test is forbidden\n";
    let diagnosis = pasted(&(routine("10:20:00").repeat(3) + error + &routine("11:20:00")));
    assert!(faults(&diagnosis).is_empty(), "{}", outline(&diagnosis));
}

#[test]
fn an_exception_leads_the_line_that_announces_it() {
    let python = "2024-03-05 10:20:07,482 ERROR shop.orders Failed to handle an order\n\
                  Traceback (most recent call last):\n  File \"/app/orders.py\", line 8, in add\nKeyError: 'size'\n";
    assert_titled(python, "KeyError: 'size'");
    let java = "[2024-03-05T10:20:07,482][ERROR][o.d.Shop] fatal error in thread [main], exiting\n\
                java.lang.OutOfMemoryError: Java heap space\n";
    assert_titled(java, "Java heap space");
    let rust =
        "Error: opening the ledger of today\n\nCaused by:\n    0: the disk is already in use\n";
    assert_titled(rust, "already in use");
}

#[test]
fn of_two_equal_errors_without_times_the_first_leads() {
    let (one, other) = ("ShopError: the ledger is sealed", "TillError: the drawer is stuck");
    assert_titled(&format!("{one}\n{other}\n"), "ledger");
    assert_titled(&format!("{other}\n{one}\n"), "drawer");
}

#[test]
fn a_reason_beside_a_message_or_behind_a_comma_is_quoted() {
    let json = r#"{"level":"error","msg":"Failed to start the guest","reason":"qemu: the disk is sealed"}"#;
    assert_titled(json, "the disk is sealed");
    let list = "F0305 10:20:07.482139 1 main.go:9] failed to run the shop and all of its many controllers: \
                [unable to create the first of the controllers, err: timed out waiting for caches, \
                failed to look up the ledger, error: it is corrupt]";
    assert_titled(list, "it is corrupt");
}

#[test]
fn a_shells_complaint_leads_what_systemd_says_of_it() {
    let text = "Mar 05 10:20:07 cp-0 shop.sh[30]: /bin/shop.sh: line 41: [: =: unary operator expected\n\
                Mar 05 10:20:07 cp-0 systemd[1]: Failed to start Opens the shop.\n";
    assert_titled(text, "unary operator expected");
}

#[test]
fn terraforms_place_and_a_bare_403_give_way_to_the_reason() {
    let place = "ERROR Error: creating a server: the size huge is not available here\n\
                 ERROR   with demo_server.bootstrap,\nERROR   on main.tf line 180\n";
    assert_titled(place, "the size huge");
    let refusal = r#"level=error msg=Error: Expected HTTP response code [202] when accessing [POST https://nova.example.test/servers], but got 403 instead
level=error msg={"forbidden": {"code": 403, "message": "Quota exceeded for ram: Requested 16384, but already used 196608 of 204800 ram"}}
level=fatal msg=failed to fetch Cluster: failed to generate asset "Cluster": failed to create cluster: exit status 1"#;
    assert_titled(refusal, "Quota exceeded");
}

#[test]
fn a_warning_that_only_advises_is_no_fault() {
    let warning = |message: &str| format!("W0305 10:20:07.482139 1 main.go:9] {message}\n");
    for advice in ["the flag --size is obsolete", "one port for both is not recommended"] {
        let diagnosis = pasted(&warning(advice));
        assert!(faults(&diagnosis).is_empty() && diagnosis.findings.len() == 1, "{advice}");
    }
    assert_titled(&warning("no node can take the address"), "no node can take");
}

#[test]
fn an_exact_time_marks_a_programs_line_only_at_its_start() {
    assert_titled(
        "debug 2024-03-05T10:20:07.482+0000 7f1 -1 the allocation failed\n",
        "allocation",
    );
    let text = "Open the console at 10:20:07.482 and filter by error\n\
                I0305 10:20:07.482139 1 main.go:9] serving\n";
    assert_eq!(outline(&pasted(text)), "");
}
