//! `certs`: every certificate, by expiry, and who renews it.

use std::collections::BTreeMap;
use std::time::Duration;

use jiff::Timestamp;
use mg_cluster::{CERTIFICATE_USERS, Citation, Cluster, HeldCertificate, Renewer, Validity};
use mg_diagnosis::wording::{counted, list, whole_length};
use mg_index::Certificate;
use mg_query::{Answer, Error, Output, QueryInput, Survey};
use mg_sort::Order;
use serde::Serialize;

const HOLDERS: [(&str, &str); 3] = [
    ("Secret", "Secrets"),
    ("ConfigMap", "ConfigMaps"),
    ("CertificateSigningRequest", "certificate signing requests"),
];

/// The question of `mg-analyze certs`.
#[derive(Debug, Default)]
pub struct Certs {
    /// Only those that have expired, or will within this time of the gather.
    pub expiring: Option<Duration>,
}

/// One certificate, at the place where it matters most.
#[derive(Serialize)]
struct Row {
    subject: String,
    issuer: String,
    not_before: Timestamp,
    not_after: Timestamp,
    /// Negative once it has expired.
    seconds_left: i64,
    state: Validity,
    renewed_by: Renewer,
    in_use: bool,
    /// The kind, namespace and name of its holder.
    holder: String,
    key: String,
    /// In how many other places it is.
    copies: usize,
    #[serde(flatten)]
    citation: Citation,
}

#[derive(Serialize)]
struct Details<'a> {
    /// The time of the gather, from which everything is counted.
    as_of: Timestamp,
    certificates: &'a [Row],
}

impl Certs {
    /// Lists the certificates, after those that need attention.
    pub fn run(&self, source: &QueryInput, output: &mut Output) -> Result<Answer, Error> {
        let kinds = HOLDERS.map(|(kind, _)| kind).into_iter().chain(CERTIFICATE_USERS);
        let kinds = kinds.chain(["Subscription"]).map(|kind| (kind, None)).collect();
        Survey { kinds, ..Survey::default() }.answer(source, output, |cluster| self.answer(cluster))
    }

    fn answer(&self, cluster: &Cluster) -> Result<Answer, Error> {
        let mut rows = rows(cluster);
        if rows.is_empty() {
            return Err(Error::Question("this input holds no certificate".to_owned()));
        }
        if !cluster.now.has_year() {
            let lack = "this input does not say when it was gathered, so no expiry can be judged";
            return Err(Error::Question(lack.to_owned()));
        }
        let verdict = verdict(&rows);
        let within = self.expiring.map(|span| (cluster.now + span).timestamp());
        rows.retain(|row| within.is_none_or(|limit| row.not_after <= limit));
        let sentence = match self.expiring {
            Some(span) => {
                let found = counted(rows.len(), "certificate");
                format!("{found} ending within {} of the gather. {verdict}", whole_length(span))
            }
            None => verdict,
        };
        let details = Details { as_of: cluster.now.timestamp(), certificates: &rows };
        let mut answer = Answer::new(sentence, &details);
        let (public, own): (Vec<&Row>, Vec<&Row>) =
            rows.iter().partition(|row| row.renewed_by == Renewer::OperatingSystem);
        if own.iter().any(|row| row.needs_attention()) {
            answer.heading("Needs attention");
        }
        for row in own.iter().filter(|row| row.needs_attention()) {
            answer.cited(row.trouble(), &row.citation);
        }
        if !rows.is_empty() {
            answer.heading("By expiry");
        }
        let headers = ["EXPIRES (UTC)", "LEFT", "STATE", "RENEWED BY", "SUBJECT", "IN", "SOURCE"];
        answer.table(headers, own.iter().map(|row| row.cells()));
        if !public.is_empty() {
            let public = counted(public.len(), "certificate");
            answer.line(format!("and {public} of public authorities, which -f json lists"));
        }
        let absent = HOLDERS.iter().filter(|(kind, _)| !cluster.objects.was_collected(kind, None));
        let absent = absent.map(|(_, what)| format!("{what}: not in this input"));
        let on_nodes = "certificates that are only on the nodes' disks".to_owned();
        answer.not_checked(&Vec::from_iter(absent.chain([on_nodes])));
        Ok(answer)
    }
}

/// Each certificate once, the first to expire first.
fn rows(cluster: &Cluster) -> Vec<Row> {
    let all = cluster.certificates();
    let mut distinct: BTreeMap<&Certificate, (&HeldCertificate, usize)> = BTreeMap::new();
    for held in &all {
        distinct
            .entry(&held.certificate)
            .and_modify(|(_, copies)| *copies += 1)
            .or_insert((held, 0));
    }
    let row = |(held, copies): (&HeldCertificate, usize)| {
        let (valid, holder) = (held.certificate.valid, held.holder);
        let name = format!("{}/{}", holder.namespace, holder.name);
        Row {
            subject: held.certificate.subject(),
            issuer: held.certificate.issuer(),
            not_before: valid.first.timestamp(),
            not_after: valid.last.timestamp(),
            seconds_left: valid.last.timestamp().as_second() - cluster.now.timestamp().as_second(),
            state: cluster.validity(held),
            renewed_by: held.renewer,
            in_use: held.is_in_use,
            holder: format!("{} {}", holder.kind, name.trim_start_matches('/')),
            key: held.key.to_owned(),
            copies,
            citation: cluster.cite_path(&holder.path, held.field.line_of(held.offset).into()),
        }
    };
    let mut rows: Vec<Row> = distinct.into_values().map(row).collect();
    rows.order_by(|a, b| (a.not_after, &a.holder).cmp(&(b.not_after, &b.holder)));
    rows
}

fn verdict(rows: &[Row]) -> String {
    let total = counted(rows.len(), "certificate");
    let troubled: Vec<&Row> = rows.iter().filter(|row| row.needs_attention()).collect();
    let is_next = |row: &&Row| row.in_use && row.renewed_by == Renewer::Administrator;
    match (&troubled[..], rows.iter().find(is_next)) {
        ([], None) => format!("Of {total}, none that is in use has expired or is overdue."),
        ([], Some(next)) => format!(
            "Of {total}, none that is in use has expired or is overdue. The administrator's next \
             is in {}, with {} left.",
            next.holder,
            next.left()
        ),
        ([only], _) => format!("Of {total}, 1 needs attention. {}.", only.trouble()),
        _ => format!(
            "Of {total}, {} need attention: those in {}.",
            troubled.len(),
            list(troubled.iter().map(|row| &row.holder), 4)
        ),
    }
}

impl Row {
    fn needs_attention(&self) -> bool {
        self.in_use && self.state != Validity::Valid
    }

    fn left(&self) -> String {
        whole_length(Duration::from_secs(self.seconds_left.unsigned_abs()))
    }

    fn trouble(&self) -> String {
        let what = match self.state {
            Validity::Expired => format!("expired {} before the gather", self.left()),
            Validity::NotYetValid => format!("is not valid before {:.0}", self.not_before),
            Validity::Overdue => format!("is overdue for renewal, with {} left", self.left()),
            Validity::Expiring | Validity::Valid => format!("expires in {}", self.left()),
        };
        format!("{} ({}) {what}; the {} renews it", self.holder, self.subject, self.renewer())
    }

    fn renewer(&self) -> &'static str {
        match self.renewed_by {
            Renewer::Administrator => "administrator",
            Renewer::Platform => "platform",
            Renewer::Application => "application",
            Renewer::OperatingSystem => "operating system",
        }
    }

    fn cells(&self) -> [String; 7] {
        let state = match self.state {
            Validity::Expired if !self.in_use => "expired, unused",
            Validity::Expired => "EXPIRED",
            Validity::NotYetValid => "NOT YET VALID",
            Validity::Overdue => "OVERDUE",
            Validity::Expiring if self.in_use => "EXPIRING",
            Validity::Expiring | Validity::Valid => "valid",
        };
        let copies = if self.copies > 0 { format!(" (+{})", self.copies) } else { String::new() };
        [
            self.not_after.strftime("%Y-%m-%d %H:%M").to_string(),
            format!("{}{}", if self.seconds_left < 0 { "-" } else { "" }, self.left()),
            state.to_owned(),
            self.renewer().to_owned(),
            self.subject.clone(),
            format!("{}{copies}", self.holder),
            self.citation.to_string(),
        ]
    }
}
