//! `mg-analyze get`

use std::process::ExitCode;

use mg_query::FieldSelector;
use mg_views::{Format, Get, JsonPath};

use super::query::{Lines, Objects, Origin};

const EXAMPLES: &str = "\
Examples:
  export MG_FROM=must-gather.tar.gz
  mg-analyze get nodes -o wide
  mg-analyze get co,clusterversion,mcp
  mg-analyze get pods -A --field-selector status.phase!=Running
  mg-analyze get machines -n openshift-machine-api -o yaml
  mg-analyze get csr -o jsonpath='{.items[*].metadata.name}'";

#[derive(clap::Args)]
#[command(before_help = EXAMPLES)]
pub(super) struct Args {
    #[command(flatten)]
    objects: Objects,
    /// Only objects with these values in any fields: spec.nodeName=worker-0
    #[arg(long, value_name = "SELECTOR")]
    field_selector: Option<FieldSelector>,
    /// Sort by a field: .metadata.creationTimestamp
    #[arg(long, value_name = "JSONPATH")]
    sort_by: Option<JsonPath>,
    /// wide, yaml, json, name, jsonpath=TEMPLATE or custom-columns=HEADER:PATH,...
    #[arg(short, long, value_name = "FORMAT")]
    output: Option<Format>,
    /// Add a column with all labels
    #[arg(long)]
    show_labels: bool,
    /// Add a column for each of these labels
    #[arg(short = 'L', long, value_name = "LABEL", value_delimiter = ',')]
    label_columns: Vec<String>,
    /// Leave out the header row
    #[arg(long)]
    no_headers: bool,
    /// A name that is missing is no error
    #[arg(long)]
    ignore_not_found: bool,
    /// With =false, leave managedFields out of YAML and JSON
    #[arg(long, value_name = "BOOL", require_equals = true, num_args = 0..=1)]
    show_managed_fields: Option<Option<bool>>,
    #[command(flatten)]
    lines: Lines,
    #[command(flatten)]
    origin: Origin,
}

pub(super) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let query = Get {
        fields: args.field_selector.unwrap_or_default(),
        sort_by: args.sort_by,
        format: args.output.unwrap_or_default(),
        show_labels: args.show_labels,
        label_columns: args.label_columns,
        no_headers: args.no_headers,
        hide_managed_fields: args.show_managed_fields == Some(Some(false)),
        ignore_not_found: args.ignore_not_found,
        ..args.objects.selection()
    };
    let filter = args.lines.filter();
    args.origin.ask(|source, output| filter.apply(output, |output| query.run(source, output)))?;
    Ok(ExitCode::SUCCESS)
}
