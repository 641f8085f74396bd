//! An index for one question, which reads only the logs that its plan names.

use mg_archive::Input;
use mg_yaml::Filter;

use crate::Error;
use crate::index::Index;
use crate::kind::ResourcePath;
use crate::log::{Log, Origin};
use crate::object::in_lists_too;
use crate::plan::{IndexPlan, PlanReader};
use crate::walk::{LogFile, Reader, Settings};

/// The keys under which a Secret holds certificates. No other value of one is read.
const SECRET_FIELDS: [&str; 8] = [
    "apiVersion",
    "kind",
    "metadata.name",
    "metadata.namespace",
    "metadata.resourceVersion",
    "data.tls\\.crt",
    "data.ca\\.crt",
    "data.service-ca\\.crt",
];

struct NarrowReader<'a> {
    plan: &'a IndexPlan<'a>,
    whole: PlanReader<'a>,
    secrets: Filter,
}

impl Index {
    /// Like [`Index::build`], but passes over the logs of containers and journals that no signature
    /// applies to, and keeps the authorities in a Secret beside its own certificate.
    pub fn narrow(inputs: &[Input], settings: &Settings, plan: &IndexPlan) -> Result<Index, Error> {
        let fields = in_lists_too(SECRET_FIELDS);
        let secrets = Filter::only(fields.iter().map(String::as_str));
        let reader = NarrowReader { plan, whole: PlanReader::new(plan), secrets };
        Index::read(inputs, settings, plan, &reader, false)
    }
}

impl Reader for NarrowReader<'_> {
    type Log = Vec<Log>;

    fn objects(&self, resource: Option<&ResourcePath>) -> Option<&Filter> {
        let filter = self.whole.objects(resource)?;
        let holds_secrets = resource.is_some_and(|resource| resource.plural == "secrets");
        Some(if holds_secrets { &self.secrets } else { filter })
    }

    fn wants_log(&self, origin: &Origin) -> bool {
        let component = match origin {
            Origin::Container { container, .. } => container,
            Origin::Journal { unit: Some(unit), .. } => unit,
            // Who wrote it is known only afterwards.
            Origin::Loose => return true,
            _ => return false,
        };
        self.plan.logs.keys().any(|logs| logs.selects(origin, component))
    }

    fn log(&self, file: LogFile) -> Vec<Log> {
        self.whole.log(file)
    }
}
