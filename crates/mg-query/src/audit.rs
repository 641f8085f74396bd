//! `audit`: who asked the API servers for what, streamed from their audit logs.

mod entry;
mod filter;
mod read;
mod report;
mod tally;

pub use entry::Dimension;
pub use filter::AuditFilter;

use mg_logs::{Moment, Time};

use crate::answer::Answer;
use crate::error::Error;
use crate::source::{Output, QueryInput};
use crate::survey::Survey;
use crate::window::Window;
use read::Pass;

/// Counts or lists the requests in audit logs.
#[derive(Clone, Debug, Default)]
pub struct Audit {
    /// What to rank. If there is nothing, an overview is given, or with a filter the requests.
    pub top: Vec<Dimension>,
    /// Which requests count.
    pub filter: AuditFilter,
    /// The period in which they were received.
    pub window: Window,
    /// The most rows of a ranking or a list.
    pub limit: usize,
    /// Whether to read the cluster's objects too, for the names that redaction replaces.
    pub learns_names: bool,
}

impl Audit {
    /// Reads the logs and answers.
    pub fn run(&self, source: &QueryInput, output: &mut Output) -> Result<Answer, Error> {
        let is_overview = self.top.is_empty() && self.filter.is_empty();
        let pass = Pass {
            filter: &self.filter,
            period: self.window.place(self.gathered(source)?)?,
            dimensions: if is_overview { &Dimension::ALL } else { &self.top },
            listed: if is_overview || !self.top.is_empty() { 0 } else { self.limit },
        };
        let read = pass.run(source)?;
        output.warn_of(&read.problems);
        if read.logs.is_empty() {
            return Err(Error::Question(
                "this input has no audit logs; collect them with \
                 `oc adm must-gather -- /usr/bin/gather_audit_logs`"
                    .to_owned(),
            ));
        }
        let mut answer = report::answer(&read, &pass, self.limit);
        if self.learns_names && source.can_reread() {
            let of_cluster =
                Survey::default().answer(source, output, |_| Ok(Answer::new("", &())))?;
            answer.nodes = of_cluster.nodes;
            answer.names = of_cluster.names;
        }
        answer.names.hosts.extend(read.logs.iter().filter_map(|log| log.node()).map(str::to_owned));
        answer.names.accounts.extend(read.tally.people.iter().cloned());
        Ok(answer)
    }

    /// The time of the gather, if the period counts from it. Nothing is kept of a request that has
    /// gone by, so this has to be known first.
    fn gathered(&self, source: &QueryInput) -> Result<Option<Time>, Error> {
        let mut ends = [self.window.since, self.window.until].into_iter().flatten();
        if ends.all(|end| matches!(end, Moment::At(_))) {
            return Ok(None);
        } else if !source.can_reread() {
            let advice =
                "a pipe can be read only once, so give --since and --until a full date and time";
            return Err(Error::Question(advice.to_owned()));
        }
        read::gathered(source)
    }
}
