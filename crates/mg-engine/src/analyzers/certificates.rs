//! Certificates that are in use and out of date, or soon will be.

use std::time::Duration;

use mg_cluster::{CERTIFICATE_USERS, HeldCertificate, Validity, subject_of};
use mg_diagnosis::wording::length;
use mg_logs::Time;

use super::analyzer::{Analyzer, Outcome, collected};
use crate::context::Context;
use crate::observation::{Observation, Presence, Quote};

const KINDS: &[&str] = &{
    let [a, b, c, d, e, f] = CERTIFICATE_USERS;
    ["Secret", a, b, c, d, e, f]
};

pub(super) const INVALID: Analyzer = Analyzer {
    kinds: KINDS,
    ..Analyzer::new("certificate-invalid", &["problem", "custom", "days"], invalid)
};
pub(super) const EXPIRING: Analyzer = Analyzer {
    kinds: KINDS,
    ..Analyzer::new("custom-certificate-expiry", &["left", "days", "whose"], expiring)
};
pub(super) const OVERDUE: Analyzer = Analyzer {
    kinds: KINDS,
    ..Analyzer::new("certificate-renewal-overdue", &["left", "days", "whose"], overdue)
};
pub(super) const AUTHORITIES: Analyzer = Analyzer {
    kinds: KINDS,
    ..Analyzer::new(
        "custom-authority-expiry",
        &["authority", "problem", "days", "last"],
        authorities,
    )
};

fn date(time: Time) -> String {
    time.timestamp().strftime("%Y-%m-%d %H:%M UTC").to_string()
}

fn days(span: Duration) -> u64 {
    span.as_secs() / 86_400
}

/// The line is quoted without its text, which is only base64.
fn observation(held: &HeldCertificate, since: Option<Time>) -> Observation {
    let valid = held.certificate.valid;
    let note = format!("valid from {} to {}", date(valid.first), date(valid.last));
    let text =
        if &*held.holder.kind == "Secret" { held.key } else { "-----BEGIN CERTIFICATE-----" };
    let quote = Quote::of_part(held.holder, held.field, held.offset, text, since).noted(note);
    Observation::new(subject_of(held.holder), Presence::since(since)).quoting([quote])
}

/// What is wrong with a certificate's dates. `days` counts from its end.
fn out_of_date(context: &Context, held: &HeldCertificate) -> Option<Observation> {
    let valid = held.certificate.valid;
    let (since, problem) = match context.validity(held) {
        Validity::Expired => (Some(valid.last), format!("expired on {}", date(valid.last))),
        Validity::NotYetValid => (None, format!("is not valid before {}", date(valid.first))),
        Validity::Expiring | Validity::Overdue => {
            (None, format!("expires in {}", length(valid.last.since(context.now))))
        }
        Validity::Valid => return None,
    };
    let found = observation(held, since).capture("problem", problem);
    Some(found.capture("days", days(context.now.since(valid.last))))
}

/// The certificates that are presented and stand in one of these ways.
fn presented<'a>(
    context: &Context<'a>,
    states: &[Validity],
) -> Result<Vec<HeldCertificate<'a>>, &'static str> {
    collected(context, "Secret", "Secrets")?;
    let mut all = context.presented_certificates();
    all.retain(|held| held.is_in_use && states.contains(&context.validity(held)));
    Ok(all)
}

fn invalid(context: &Context) -> Outcome {
    let all = presented(context, &[Validity::Expired, Validity::NotYetValid])?;
    context.index.bundle.stamps.first().ok_or("time of the gather")?;
    let judge =
        |held| Some(out_of_date(context, held)?.capture("custom", u8::from(held.is_custom)));
    Ok(all.iter().filter_map(judge).collect())
}

fn ending(context: &Context, state: Validity) -> Outcome {
    let judge = |held: &HeldCertificate| {
        let left = held.certificate.valid.last.since(context.now);
        let whose = if held.is_custom { "custom" } else { "default" };
        let found = observation(held, None).capture("whose", whose);
        found.capture("left", length(left)).capture("days", days(left))
    };
    Ok(presented(context, &[state])?.iter().map(judge).collect())
}

fn expiring(context: &Context) -> Outcome {
    ending(context, Validity::Expiring)
}

fn overdue(context: &Context) -> Outcome {
    ending(context, Validity::Overdue)
}

fn authorities(context: &Context) -> Outcome {
    let were_collected = context.objects.was_collected("ConfigMap", Some("openshift-config"));
    were_collected.then_some(()).ok_or("ConfigMaps of openshift-config")?;
    let judge = |held: &HeldCertificate| {
        let found = out_of_date(context, held)?.capture("last", u8::from(held.is_last));
        Some(found.capture("authority", held.certificate.subject()))
    };
    Ok(context
        .custom_authorities()
        .iter()
        .filter(|held| held.is_in_use)
        .filter_map(judge)
        .collect())
}
