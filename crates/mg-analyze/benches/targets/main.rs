//! Times the whole command beside `gzip -t`, and prints each figure beside its target.
//!
//! `just bench [NAME...]` runs the rows whose name holds one of the words. It needs `MG_CORPUS`.

mod inputs;
mod logs;
mod measure;
mod sick;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use measure::{Call, compare};

const BINARY: &str = env!("CARGO_BIN_EXE_mg-analyze");

/// One comparison, and the most that it may take.
struct Row {
    name: &'static str,
    call: Call,
    baseline: Call,
    runs: usize,
    ratio: Option<f64>,
    megabytes: Option<u64>,
}

fn main() -> Result<()> {
    let words: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let corpus = PathBuf::from(
        std::env::var_os("MG_CORPUS").context("MG_CORPUS must name the corpus directory")?,
    );
    let cache = Path::new(env!("CARGO_TARGET_TMPDIR")).join("bench");
    match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["--generate", name] => return inputs::generate(name, &corpus, &cache),
        ["--inflate", path] => return Ok(mg_archive::inflate_only(Path::new(path)).map(drop)?),
        _ => {}
    }
    let is_wanted = |name: &str| words.is_empty() || words.iter().any(|word| name.contains(word));
    println!(
        "{:<34} {:>7} {:>8} {:>6} {:>7} {:>5} {:>7}",
        "", "seconds", "baseline", "ratio", "target", "MB", "target"
    );
    for row in rows(&corpus, &cache)?.iter().filter(|row| is_wanted(row.name)) {
        prepare(&[&row.call, &row.baseline], &cache)?;
        let result = compare(&row.call, &row.baseline, row.runs)?;
        let missed = row.ratio.is_some_and(|most| result.ratio > most)
            || row.megabytes.is_some_and(|most| result.megabytes > most);
        let (ratio, megabytes) =
            (row.ratio.map(|most| most.to_string()), row.megabytes.map(|most| most.to_string()));
        println!(
            "{:<34} {:>7.3} {:>8.3} {:>6.2} {:>7} {:>5} {:>7}{}",
            row.name,
            result.seconds,
            result.baseline,
            result.ratio,
            ratio.unwrap_or_default(),
            result.megabytes,
            megabytes.unwrap_or_default(),
            if missed { "  MISSED" } else { "" }
        );
    }
    if is_wanted("500 nodes") {
        let report = |format: &str| {
            Command::new(BINARY).arg(cache.join("cluster-500.tar.gz")).args(["-f", format]).output()
        };
        let (text, html) = (report("text")?.stdout, report("html")?.stdout);
        let lines = text.iter().filter(|&&byte| byte == b'\n').count();
        println!(
            "\n500 nodes: the terminal report has {lines} lines (target 80), the HTML {:.1} MB (target 5)",
            html.len() as f64 / 1e6
        );
    }
    if is_wanted("60 quiet logs for 40 days") {
        let report =
            Command::new(BINARY).arg(cache.join("days-40.tar.gz")).args(["-f", "json"]).output()?;
        println!("\n40 days: the JSON has {:.1} MB (target 5)", report.stdout.len() as f64 / 1e6);
    }
    println!(
        "\nThe baseline is gzip -t on the same archive, on gcp-4.18 where there is none, or the same with a tenth of the input."
    );
    Ok(())
}

fn rows(corpus: &Path, cache: &Path) -> Result<Vec<Row>> {
    let call = |program: &Path, words: &str, input: &Path| {
        let arguments =
            words.split_whitespace().map(OsString::from).chain([input.into()]).collect();
        Call { program: program.to_owned(), arguments }
    };
    let ours = |words: &str, input: &Path| call(Path::new(BINARY), words, input);
    let gzip = |input: &Path| call(Path::new("gzip"), "-t", input);
    let row = |name, call, baseline, runs, ratio, megabytes| Row {
        name,
        call,
        baseline,
        runs,
        ratio,
        megabytes,
    };
    let reports = |count: usize| {
        let saved =
            (0..count).map(|run| cache.join("reports").join(format!("run-{run}.json")).into());
        Call {
            program: BINARY.into(),
            arguments: std::iter::once("compare".into()).chain(saved).collect(),
        }
    };
    let [gcp, aws, lab] = ["gcp-4.18.tar.gz", "aws-4.8.tar.gz", "lab/etcd-stall.tar.gz"]
        .map(|name| corpus.join(name));
    let [tenfold, log, large, tenth, directory] = [
        "tenfold.tar.gz",
        "long-log.tar.gz",
        "cluster-500.tar.gz",
        "cluster-50.tar.gz",
        "extracted",
    ]
    .map(|name| cache.join(name));
    let [audit, one_host, many_hosts, configs] =
        ["audit.log.gz", "1-host.log", "200-hosts.log", "configs.tar.gz"]
            .map(|name| cache.join(name));
    let merged = |journal: &Path| ours("logs --merge --from", journal);
    let view = |name, words| row(name, ours(words, &gcp), ours("", &gcp), 9, Some(1.0), None);
    let tenfold_of = |name, kind: &str, size: usize, ratio, megabytes| {
        let of = |size| ours("", &cache.join(format!("{kind}-{size}.tar.gz")));
        row(name, of(size), of(size / 10), 3, ratio, Some(megabytes))
    };
    Ok(vec![
        row("gcp-4.18", ours("", &gcp), gzip(&gcp), 15, Some(0.6), Some(150)),
        row("aws-4.8", ours("", &aws), gzip(&aws), 15, Some(0.6), Some(150)),
        row(
            "ten times the namespaces",
            ours("", &tenfold),
            gzip(&tenfold),
            5,
            Some(0.6),
            Some(400),
        ),
        row("one 2 GB log", ours("", &log), gzip(&log), 3, Some(1.5), Some(200)),
        row("500 nodes, against 50", ours("", &large), ours("", &tenth), 5, Some(12.0), Some(1000)),
        tenfold_of("20,000 failing namespaces", "namespaces", 20_000, Some(13.0), 1000),
        tenfold_of("5,000 failing in one namespace", "workloads", 5000, Some(13.0), 1000),
        tenfold_of("200,000 warning events", "events", 200_000, Some(12.0), 300),
        tenfold_of("200,000 events of one fault", "unschedulable", 200_000, Some(12.0), 300),
        tenfold_of("60 quiet logs for 40 days", "days", 40, None, 150),
        tenfold_of("60 leaders' logs for 40 days", "leaders", 40, Some(13.0), 1000),
        row("a small recording", ours("", &lab), gzip(&gcp), 9, Some(0.1), Some(50)),
        row(
            "floor: inflating alone",
            call(&std::env::current_exe()?, "--inflate", &gcp),
            gzip(&gcp),
            9,
            None,
            None,
        ),
        row("--jobs 1", ours("--jobs 1", &gcp), gzip(&gcp), 9, None, None),
        row("the extracted directory", ours("", &directory), gzip(&gcp), 9, None, None),
        row("get pods -A", ours("get pods -A --from", &gcp), gzip(&gcp), 9, Some(0.6), None),
        row("grep", ours("grep leaderelection --from", &gcp), gzip(&gcp), 9, Some(0.6), None),
        row(
            "get nodes, extracted",
            ours("get nodes --from", &directory),
            gzip(&gcp),
            9,
            Some(0.1),
            None,
        ),
        view("describe nodes, against diagnosis", "describe nodes --from"),
        view("upgrade, against diagnosis", "upgrade --from"),
        view("etcd, against diagnosis", "etcd --from"),
        view("certs, against diagnosis", "certs --from"),
        row(
            "machineconfig, against diagnosis",
            ours("machineconfig diff rendered-old rendered-new --from", &configs),
            ours("", &configs),
            9,
            Some(1.0),
            None,
        ),
        row(
            "audit --top user, 1 GB",
            ours("audit --top user --from", &audit),
            gzip(&audit),
            3,
            Some(1.5),
            Some(200),
        ),
        row(
            "logs --merge, 200 hosts against 1",
            merged(&many_hosts),
            merged(&one_host),
            3,
            Some(3.0),
            None,
        ),
        row("compare 1,000 reports, against 100", reports(1000), reports(100), 3, Some(12.0), None),
    ])
}

/// Inputs are generated in another process, because a child's peak memory starts at its parent's.
fn prepare(calls: &[&Call], cache: &Path) -> Result<()> {
    let generated = calls
        .iter()
        .flat_map(|call| &call.arguments)
        .filter_map(|path| Path::new(path).strip_prefix(cache).ok()?.iter().next());
    for name in generated.filter(|name| !cache.join(name).exists()) {
        eprintln!("generating {}", name.display());
        ensure!(
            Command::new(std::env::current_exe()?).arg("--generate").arg(name).status()?.success(),
            "cannot generate {}",
            name.display()
        );
    }
    Ok(())
}
