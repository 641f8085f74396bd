//! The flags and the output that all support views share.

use std::borrow::Cow;
use std::process::ExitCode;

use mg_diagnosis::mask_secrets;
use mg_diagnosis::printable;
use mg_query::{Answer, Error, Output, QueryInput};

use super::query::Origin;
use super::terminal::{self, ListFormat};

#[derive(clap::Args)]
pub(super) struct Answering {
    /// What goes to standard output
    #[arg(short, long, value_name = "FORMAT", default_value = "text")]
    format: ListFormat,
    /// Replace addresses, host names and account ids by stable placeholders
    #[arg(long)]
    pub redact: bool,
    #[command(flatten)]
    origin: Origin,
}

impl Answering {
    /// Runs a view and prints its answer, with secrets masked.
    pub(super) fn print(
        &self,
        view: impl FnOnce(&QueryInput, &mut Output) -> Result<Answer, Error>,
    ) -> anyhow::Result<ExitCode> {
        let mut answer = self.origin.ask(view)?;
        answer.for_each_text(&mut |text| {
            if let Cow::Owned(masked) = mask_secrets(text) {
                *text = masked;
            }
        });
        if self.redact {
            answer.names.folders = self.origin.folders();
            let (names, nodes) = (answer.names.clone(), answer.nodes.clone());
            let nodes: Vec<_> = nodes.iter().map(|(name, address)| (&**name, &**address)).collect();
            mg_redact::redact_texts(&names, &nodes, &mut |visit| answer.for_each_text(visit));
        }
        terminal::print(&match self.format {
            ListFormat::Json => mg_diagnosis::render_json(answer.json()),
            ListFormat::Text => {
                let mut text = Vec::new();
                answer.write_text(&mut text)?;
                let text = String::from_utf8_lossy(&text);
                text.lines().map(|line| printable(line) + "\n").collect()
            }
        })?;
        Ok(ExitCode::SUCCESS)
    }
}
