//! Prints one line for each finding of each archive, log and text file in some directories.
//!
//! Ids are left out and causes are named by their rule, so that a diff shows only real changes.

use std::error::Error;
use std::fs;
use std::io::{self, Write};

use mg_analyze::{Analyzer, Input, Options};

fn main() -> Result<(), Box<dyn Error>> {
    let (analyzer, mut out) = (Analyzer::new(&Options::default())?, io::stdout().lock());
    for directory in std::env::args_os().skip(1) {
        let mut paths = fs::read_dir(directory)?
            .map(|entry| Ok(entry?.path()))
            .collect::<io::Result<Vec<_>>>()?;
        paths.retain(|path| {
            path.extension()
                .is_some_and(|end| ["gz", "xz", "log", "txt"].iter().any(|known| end == *known))
        });
        paths.sort();
        for path in paths {
            let diagnosis = analyzer.analyze(&[Input::path(&path)])?;
            writeln!(
                out,
                "{}: {:?}",
                path.file_name().unwrap_or_default().display(),
                diagnosis.verdict
            )?;
            for finding in &diagnosis.findings {
                let causes: Vec<&str> = finding
                    .caused_by
                    .iter()
                    .filter_map(|id| Some(&*diagnosis.finding(id)?.rule))
                    .collect();
                let since = finding
                    .first_seen
                    .map(|time| time.strftime("%T").to_string())
                    .unwrap_or_default();
                let (state, severity, rule, title) =
                    (finding.state, finding.severity, &finding.rule, &finding.title);
                writeln!(
                    out,
                    "  {state:?} {severity:?} {rule} {since} <- [{}] {title}",
                    causes.join(" ")
                )?;
            }
        }
    }
    Ok(())
}
