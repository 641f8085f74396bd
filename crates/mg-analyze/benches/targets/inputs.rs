//! The large inputs, made from `gcp-4.18`.

use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, bail};
use flate2::Compression;
use flate2::read::MultiGzDecoder;
use flate2::write::GzEncoder;
use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};

use crate::{logs, sick};

type Members = Vec<(String, Vec<u8>)>;
pub(crate) type Archive = tar::Builder<GzEncoder<BufWriter<File>>>;

const GATHERED: &str = "2024-10-24T14:43:00Z";

pub(crate) fn generate(name: &str, corpus: &Path, cache: &Path) -> Result<()> {
    let source = corpus.join("gcp-4.18.tar.gz");
    let open = || File::open(&source).map(|file| tar::Archive::new(MultiGzDecoder::new(file)));
    let partial = cache.join(format!("{name}.partial"));
    fs::create_dir_all(cache)?;
    match name {
        "extracted" => open()?.unpack(&partial)?,
        "reports" => reports(corpus, &partial)?,
        "audit.log.gz" => {
            let mut log =
                GzEncoder::new(BufWriter::new(File::create(&partial)?), Compression::default());
            logs::audit(&mut log)?;
            log.finish()?.flush()?;
        }
        "1-host.log" | "200-hosts.log" => {
            let mut log = BufWriter::new(File::create(&partial)?);
            logs::journal(if name == "1-host.log" { 1 } else { 200 }, &mut log)?;
            log.flush()?;
        }
        _ => {
            let members = members(open()?)?;
            let mut archive = tar::Builder::new(GzEncoder::new(
                BufWriter::new(File::create(&partial)?),
                Compression::default(),
            ));
            match name {
                "tenfold.tar.gz" => tenfold(&members, &mut archive)?,
                "configs.tar.gz" => configs(&members, &mut archive)?,
                "long-log.tar.gz" => long_log(&members, &mut archive)?,
                "cluster-500.tar.gz" => cluster(500, &members, &mut archive)?,
                "cluster-50.tar.gz" => cluster(50, &members, &mut archive)?,
                _ if sick::generate(name, &mut archive)? => {}
                _ => bail!("no input is called {name}"),
            }
            archive.into_inner()?.finish()?.flush()?;
        }
    }
    Ok(fs::rename(partial, cache.join(name))?)
}

fn members(mut archive: tar::Archive<impl Read>) -> Result<Members> {
    let mut members = Vec::new();
    for entry in archive.entries()? {
        let (mut entry, mut bytes) = (entry?, Vec::new());
        entry.read_to_end(&mut bytes)?;
        if entry.header().entry_type().is_file() {
            members.push((entry.path()?.to_string_lossy().into_owned(), bytes));
        }
    }
    Ok(members)
}

fn add(archive: &mut Archive, path: &str, size: usize, content: impl Read) -> io::Result<()> {
    let mut header = tar::Header::new_gnu();
    header.set_size(size as u64);
    header.set_mode(0o644);
    archive.append_data(&mut header, path, content)
}

pub(crate) fn add_text(archive: &mut Archive, path: &str, text: &str) -> io::Result<()> {
    add(archive, &format!("must-gather/{path}"), text.len(), text.as_bytes())
}

fn find<'m>(members: &'m Members, parts: &[&str]) -> Result<&'m (String, Vec<u8>)> {
    members
        .iter()
        .find(|(path, _)| parts.iter().all(|part| path.contains(part)))
        .with_context(|| format!("no member with {parts:?}"))
}

/// Every namespace ten times. The copies' objects are renamed too, or they would count as duplicates.
fn tenfold(members: &Members, archive: &mut Archive) -> Result<()> {
    for copy in 0..10 {
        for (path, bytes) in members {
            let namespace =
                path.split_once("/namespaces/").and_then(|(_, rest)| rest.split('/').next());
            match namespace {
                _ if copy == 0 => add(archive, path, bytes.len(), &bytes[..])?,
                None => {}
                Some(old) => {
                    let path = path.replacen(&format!("/{old}/"), &format!("/{old}-{copy}/"), 1);
                    let renamed = || {
                        String::from_utf8_lossy(bytes).replace(
                            &format!("namespace: {old}\n"),
                            &format!("namespace: {old}-{copy}\n"),
                        )
                    };
                    let bytes =
                        if path.ends_with(".yaml") { &renamed().into_bytes() } else { bytes };
                    add(archive, &path, bytes.len(), &bytes[..])?;
                }
            }
        }
    }
    Ok(())
}

/// The gather with two rendered MachineConfigs of 100 files each, of which one file differs.
fn configs(members: &Members, archive: &mut Archive) -> Result<()> {
    members.iter().try_for_each(|(path, bytes)| add(archive, path, bytes.len(), &bytes[..]))?;
    for name in ["old", "new"] {
        let file = |number: usize| {
            let lines = format!("{}%0A", if number == 0 { name } else { "same" }).repeat(500);
            json!({"path": format!("/etc/{number}.conf"), "contents": {"source": format!("data:,{lines}")}})
        };
        let config = json!({
            "apiVersion": "machineconfiguration.openshift.io/v1", "kind": "MachineConfig",
            "metadata": {"name": format!("rendered-{name}")},
            "spec": {"config": {"storage": {"files": Vec::from_iter((0..100).map(file))}}},
        });
        let folder = "cluster-scoped-resources/machineconfiguration.openshift.io/machineconfigs";
        add_text(
            archive,
            &format!("{folder}/rendered-{name}.yaml"),
            &serde_yaml::to_string(&config)?,
        )?;
    }
    Ok(())
}

/// 2 GB of machine-controller's own lines. Every tenth fails to look up a host not seen before.
fn long_log(members: &Members, archive: &mut Archive) -> Result<()> {
    let (path, real) = find(members, &["/machine-controller/logs/current.log"])?;
    let real = String::from_utf8_lossy(real);
    let mut usual = real.lines().filter_map(|line| Some(line.split_once(' ')?.1)).cycle();
    let (mut log, mut time) = (
        Vec::with_capacity(2_001_000_000),
        GATHERED.parse::<Timestamp>()? - SignedDuration::from_hours(120),
    );
    for number in 0_u64.. {
        time += SignedDuration::from_micros(20_000 + (number * 7919 % 30_000) as i64);
        match number % 10 {
            0 => writeln!(
                log,
                "{time:.9} E1024 13:06:11.000000       1 controller.go:279] worker-{number}: failed to check if machine exists: oauth2: cannot fetch \
                 token: Post \"https://auth-{number}.example.test/token\": dial tcp: lookup auth-{number}.example.test: i/o timeout"
            )?,
            _ => writeln!(log, "{time:.9} {}", usual.next().unwrap_or_default())?,
        }
        if log.len() >= 2_000_000_000 {
            break;
        }
    }
    Ok(add(archive, path, log.len(), &log[..])?)
}

/// Forty pods on each node, a third of them failing in one of three ways, in one list of 5 kB a pod.
fn cluster(nodes: usize, members: &Members, archive: &mut Archive) -> Result<()> {
    let template =
        |parts: &[&str]| -> Result<Value> { Ok(serde_yaml::from_slice(&find(members, parts)?.1)?) };
    let (mut node, mut pod) =
        (template(&["core/nodes/", "-worker-"])?, template(&["/pods/migrator-", ".yaml"])?);
    add_text(
        archive,
        "timestamp",
        &format!("{}\n", GATHERED.replace('T', " ").replace('Z', " +0000 UTC")),
    )?;
    for index in 0..nodes {
        node["metadata"]["name"] = json!(format!("worker-{index}"));
        add_text(
            archive,
            &format!("cluster-scoped-resources/core/nodes/worker-{index}.yaml"),
            &serde_yaml::to_string(&node)?,
        )?;
    }
    pod["metadata"]["managedFields"] = Value::Null;
    let (healthy, mut list) = (pod["status"].clone(), "apiVersion: v1\nitems:\n".to_owned());
    for index in 0..nodes * 40 {
        let (workload, name) = (
            format!("app-{}-5d8f7c9b6", index / 10),
            format!("app-{}-5d8f7c9b6-{index:05}", index / 10),
        );
        (pod["metadata"]["name"], pod["metadata"]["namespace"]) = (json!(name), json!("shop"));
        pod["metadata"]["ownerReferences"][0]["name"] = json!(workload);
        pod["spec"]["nodeName"] = json!(format!("worker-{}", index % nodes));
        pod["status"] = if index % 3 == 0 { failing(index / 10) } else { healthy.clone() };
        let text = serde_yaml::to_string(&[&pod])?;
        list += &text;
        list +=
            &format!("  padding: {}\n", "x".repeat(5000_usize.saturating_sub(text.len()).max(1)));
        let line = |minute: usize| {
            format!(
                "2024-10-24T14:{minute:02}:00.000000000Z E1024 14:00:00.000000       1 main.go:7] order {index} has no basket\n"
            )
        };
        let log: String = (0..43).step_by(3 + index % 5).map(line).collect();
        add_text(
            archive,
            &format!("namespaces/shop/pods/{name}/migrator/migrator/logs/current.log"),
            &log,
        )?;
    }
    Ok(add_text(archive, "namespaces/shop/core/pods.yaml", &(list + "kind: PodList\n"))?)
}

fn failing(workload: usize) -> Value {
    let since = "2024-10-24T13:30:00Z";
    let waiting = |reason: &str, message: String| {
        let container = json!({"name": "migrator", "ready": false, "restartCount": 12, "state": {"waiting": {"message": message, "reason": reason}}});
        json!({"conditions": [{"lastTransitionTime": since, "status": "False", "type": "Ready"}], "containerStatuses": [container], "phase": "Running"})
    };
    let no_fit = json!({"lastTransitionTime": since, "message": "0/500 nodes are available: 500 Insufficient cpu.", "reason": "Unschedulable", "status": "False", "type": "PodScheduled"});
    match workload % 3 {
        0 => waiting("CrashLoopBackOff", "back-off 5m0s restarting failed container".to_owned()),
        1 => waiting(
            "ImagePullBackOff",
            format!("Back-off pulling image \"registry.example.test/app-{workload}:1\""),
        ),
        _ => json!({"conditions": [no_fit], "phase": "Pending"}),
    }
}

/// A thousand saved reports: those of the recordings, in turn.
fn reports(corpus: &Path, directory: &Path) -> Result<()> {
    let report = |name: &str| {
        Command::new(super::BINARY)
            .arg(corpus.join(format!("lab/{name}.tar.gz")))
            .args(["-f", "json"])
            .output()
    };
    let saved = ["etcd-quota", "healthy-idle", "host-stall", "node-silent", "webhook-down"]
        .map(report)
        .into_iter()
        .collect::<io::Result<Vec<_>>>()?;
    fs::create_dir_all(directory)?;
    (0..1000).zip(saved.iter().cycle()).try_for_each(|(run, output)| {
        Ok(fs::write(directory.join(format!("run-{run}.json")), &output.stdout)?)
    })
}
