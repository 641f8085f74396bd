//! Where reports go.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use anyhow::Context;
use mg_analyze::{Diagnosis, Format};
use mg_report::{Comparison, Style};

use super::report_file::{self, ReportFile};
use super::terminal;

#[derive(clap::Args)]
pub(super) struct Output {
    /// What goes to standard output
    #[arg(short, long, value_name = "FORMAT", default_value = "text")]
    format: FormatName,
    /// Also write this file, in the format of its extension; repeatable
    #[arg(short, long, value_name = "FILE")]
    output: Vec<PathBuf>,
    /// Replace addresses, host names and account ids by stable placeholders
    #[arg(long)]
    redact: bool,
    /// Show every finding in full
    #[arg(long)]
    pub all: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum FormatName {
    Text,
    Markdown,
    Jira,
    Html,
    Json,
    Junit,
}

impl From<FormatName> for Format {
    fn from(name: FormatName) -> Self {
        match name {
            FormatName::Text => Self::Text,
            FormatName::Markdown => Self::Markdown,
            FormatName::Jira => Self::Jira,
            FormatName::Html => Self::Html,
            FormatName::Json => Self::Json,
            FormatName::Junit => Self::Junit,
        }
    }
}

/// Outputs that are known to be usable.
pub(super) struct Outputs<'a> {
    flags: &'a Output,
    files: Vec<(ReportFile, Format)>,
}

impl Output {
    /// Refuses what could not be written, before any time is spent on the analysis.
    pub(super) fn prepare(&self, inputs: &[PathBuf]) -> anyhow::Result<Outputs<'_>> {
        let file = |path: &PathBuf| {
            let format = format_of(path)?;
            Ok((ReportFile::check(path, inputs)?, format))
        };
        let files = self.output.iter().map(file).collect::<anyhow::Result<_>>()?;
        Ok(Outputs { flags: self, files })
    }
}

fn format_of(path: &Path) -> anyhow::Result<Format> {
    let format = path.extension().and_then(|extension| Format::from_extension(extension.to_str()?));
    format.with_context(|| {
        let known = Format::EXTENSIONS.map(|(extension, _)| extension).join(", .");
        format!("{}: the extension names no format; use one of .{known}", path.display())
    })
}

impl Outputs<'_> {
    /// Every format that was asked for.
    pub(super) fn formats(&self) -> impl Iterator<Item = Format> {
        self.files.iter().map(|(_, format)| *format).chain([self.flags.format.into()])
    }

    pub(super) fn write(self, diagnosis: Diagnosis) -> anyhow::Result<()> {
        let diagnosis = if self.flags.redact { mg_redact::redact(&diagnosis) } else { diagnosis };
        self.write_files(|format, style| mg_report::render(&diagnosis, format, style))?;
        self.print(|format, style| mg_report::render_taking(Cow::Owned(diagnosis), format, style))
    }

    pub(super) fn write_comparison(self, comparison: Comparison) -> anyhow::Result<()> {
        let comparison = if self.flags.redact { comparison.redact() } else { comparison };
        let render =
            |format, style: &Style| mg_report::render_comparison(&comparison, format, style);
        self.write_files(render)?;
        self.print(render)
    }

    fn write_files(&self, render: impl Fn(Format, &Style) -> String) -> anyhow::Result<()> {
        let plain = Style { all: self.flags.all, ..Style::default() };
        let reports = self.files.iter().map(|(file, format)| (file, render(*format, &plain)));
        report_file::write_all(&reports.collect::<Vec<_>>())
    }

    fn print(&self, render: impl FnOnce(Format, &Style) -> String) -> anyhow::Result<()> {
        let Output { format, all, .. } = *self.flags;
        Ok(terminal::print(&render(format.into(), &terminal::style(all)))?)
    }
}
