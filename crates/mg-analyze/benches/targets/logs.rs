//! The large logs that `audit` and `logs --merge` are timed on.

use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::{Context, Result};
use flate2::read::MultiGzDecoder;
use jiff::{SignedDuration, Timestamp};
use serde_json::Value;

/// 1 GB of the entries that a real API server wrote, over and over with new ids, users and times.
pub(crate) fn audit(out: &mut dyn Write) -> Result<()> {
    let recording =
        Path::new(env!("CARGO_MANIFEST_DIR")).join("../../testdata/api-server/gather.tar.gz");
    let mut archive = tar::Archive::new(MultiGzDecoder::new(std::fs::File::open(recording)?));
    let is_log = |entry: &tar::Entry<_>| entry.path_bytes().ends_with(b"audit.log.gz");
    let log =
        archive.entries()?.flatten().find(is_log).context("the recording has no audit log")?;
    let mut text = String::new();
    MultiGzDecoder::new(log).read_to_string(&mut text)?;
    let entries: Vec<Value> = text.lines().map(serde_json::from_str).collect::<Result<_, _>>()?;
    // OpenShift does not log the stage at which a request arrives.
    let answered = entries.iter().filter(|entry| entry["stage"] != "RequestReceived");
    let (mut random, mut written) = (fastrand::Rng::with_seed(1), 0);
    for (number, entry) in answered.cycle().enumerate() {
        let mut entry = entry.clone();
        let time = format!(
            "{:.6}",
            Timestamp::from_second(1_729_770_000)? + SignedDuration::from_millis(7 * number as i64)
        );
        entry["auditID"] = format!("{:032x}", random.u128(..)).into();
        entry["user"]["username"] =
            format!("system:serviceaccount:demo:client-{}", random.u8(..)).into();
        (entry["requestReceivedTimestamp"], entry["stageTimestamp"]) =
            (time.clone().into(), time.into());
        let line = format!("{entry}\n");
        out.write_all(line.as_bytes())?;
        written += line.len();
        if written >= 1 << 30 {
            break;
        }
    }
    Ok(())
}

/// 100 MB of a journal in which this many hosts take turns.
pub(crate) fn journal(hosts: u32, out: &mut dyn Write) -> io::Result<()> {
    for line in 0..800_000 {
        let (second, host) = (line / 250, line % hosts);
        writeln!(
            out,
            "Oct 24 10:{:02}:{:02}.{:06} worker-{host:03} kubenswrapper[2041]: \"SyncLoop (probe)\" probe=\"readiness\" status=\"ready\" pod=\"demo/web-{line:07}\"",
            second / 60,
            second % 60,
            line % 250 * 4000
        )?;
    }
    Ok(())
}
