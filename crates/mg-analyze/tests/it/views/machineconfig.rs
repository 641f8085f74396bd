//! `mg-analyze machineconfig`

use std::io::Write;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::Compression;
use flate2::write::GzEncoder;

use super::*;

fn file(path: &str, source: &str) -> Value {
    json!({"path": path, "mode": 420, "contents": {"source": source}})
}

fn gzipped(path: &str, bytes: &[u8]) -> Value {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    let source = format!("data:;base64,{}", STANDARD.encode(encoder.finish().unwrap()));
    json!({"path": path, "contents": {"source": source, "compression": "gzip"}})
}

fn config(name: &str, files: Vec<Value>, argument: &str) -> Value {
    let dropin = json!({"name": "10-env.conf", "contents": "Environment=A=1\n"});
    let unit = json!({"name": "kubelet.service", "enabled": true, "contents": "[Unit]\n", "dropins": [dropin]});
    let user = json!({"name": "core", "sshAuthorizedKeys": ["ssh-ed25519 AAAAkey"], "passwordHash": "$6$hash"});
    let ignition = json!({"storage": {"files": files}, "systemd": {"units": [unit]}, "passwd": {"users": [user]}});
    let spec = json!({"config": ignition, "kernelArguments": [argument]});
    object(MACHINE_CONFIG, "MachineConfig", name, json!({"spec": spec}))
}

fn two_configs() -> Gather {
    let old = vec![
        file("/etc/chrony.conf", "data:,server%20a%0Amakestep%201%0A"),
        file("/etc/gone", "data:,old"),
        file("/var/lib/kubelet/config.json", "data:,first-credential"),
    ];
    let new = vec![
        gzipped("/etc/chrony.conf", b"server b\nmakestep 1\n"),
        file(
            "/etc/proxy.env",
            &format!(
                "data:text/plain;base64,{}",
                STANDARD.encode("HTTP_PROXY=http://me:hunter2@proxy\n")
            ),
        ),
        file("/var/lib/kubelet/config.json", "data:,second-credential"),
    ];
    let pool = json!({"spec": {"configuration": {"name": "rendered-worker-bbb"}}});
    gather([
        config("rendered-worker-aaa", old, "quiet"),
        config("rendered-worker-bbb", new, "nosmt"),
        object(MACHINE_CONFIG, "MachineConfigPool", "worker", pool),
    ])
}

#[test]
fn show_lists_and_decodes_files_and_units() {
    let gather = two_configs();
    let parts =
        ["rendered-worker-bbb has 3 files, 2 units and 2 settings", "1 SSH key and a password"];
    assert_holds(&ask(&gather, "machineconfig show worker"), &parts);
    let body = |call| ask(&gather, call).split_once('\n').unwrap().1.to_owned();
    assert_eq!(
        body("machineconfig show rendered-worker-a /etc/chrony.conf"),
        "server a\nmakestep 1\n"
    );
    assert_eq!(body("machineconfig show worker chrony.conf"), "server b\nmakestep 1\n");
    assert_eq!(body("machineconfig show worker 10-env.conf"), "Environment=A=1\n");
    assert_holds(
        &refused(&gather, "machineconfig show rendered"),
        &["could be rendered-worker-aaa"],
    );
    assert_holds(
        &refused(&gather, "machineconfig show worker chrony"),
        &["did you mean `/etc/chrony.conf`"],
    );
}

#[test]
fn diff_names_each_change_and_shows_no_credential() {
    let gather = two_configs();
    let call = "machineconfig diff rendered-worker-aaa worker";
    let parts = [
        "5 differences",
        "-server a\n+server b\n makestep 1",
        "removed file /etc/gone",
        "added file /etc/proxy.env",
        "+- nosmt",
        "Only what is masked or withheld differs.",
    ];
    assert_holds(&ask(&gather, call), &parts);
    for call in [call, "machineconfig show worker"] {
        let json = ask_json(&gather, call).to_string();
        for secret in ["hunter2", "-credential", "AAAAkey", "$6$"] {
            assert!(!json.contains(secret), "{secret} in {json}");
        }
    }
    assert_holds(&ask(&gather, "machineconfig diff worker worker"), &["put the same on a node"]);
}

#[test]
fn contents_that_cannot_be_shown_say_why() {
    let files = vec![
        gzipped("/huge", &vec![0; 17 << 20]),
        file("/binary", "data:,%FF%FE"),
        file("/garbled", "data:;base64,!"),
        file("/remote", "https://files.example.test/a"),
    ];
    let answer = ask_json(&gather([config("odd", files, "quiet")]), "machineconfig show odd");
    for (path, why) in [
        ("/huge", "too large"),
        ("/binary", "2 bytes that are not text"),
        ("/garbled", "not valid base64"),
        ("/remote", "not in the config"),
    ] {
        assert_holds(entry(&answer["parts"], "name", path)["text"].as_str().unwrap(), &[why]);
    }
}
