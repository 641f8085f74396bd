//! Standard output, and what kind of terminal it is.

use std::io::{self, Write};

use anstream::{AutoStream, ColorChoice};
use mg_report::Style;

/// How to lay out text for standard output. `NO_COLOR` and `COLUMNS` are respected.
pub(super) fn style(all: bool) -> Style {
    let stated = std::env::var("COLUMNS").ok().and_then(|columns| columns.parse().ok());
    let measured =
        || terminal_size::terminal_size_of(io::stdout()).map(|(width, _)| usize::from(width.0));
    Style {
        all,
        color: AutoStream::choice(&io::stdout()) != ColorChoice::Never,
        width: stated.or_else(measured),
    }
}

/// Writes to standard output. A reader that has gone away is no error.
pub(super) fn print(text: &str) -> io::Result<()> {
    // Text has colour only if `style` asked for it, and old Windows consoles need it translated.
    let mut out = AutoStream::new(io::stdout().lock(), ColorChoice::Always);
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}

/// The formats of a list.
#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum ListFormat {
    #[default]
    #[value(alias = "table")]
    Text,
    Json,
}

/// One line on standard error. It may quote a path or text from the input.
pub(super) fn complain(message: &str) {
    let _ = writeln!(
        io::stderr(),
        "mg-analyze: {}",
        mg_diagnosis::printable(&message.replace('\n', " "))
    );
}
