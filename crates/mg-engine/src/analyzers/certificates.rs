//! Certificates in Secrets that are out of date, or soon will be.

use std::time::Duration;

use mg_cluster::subject_of;
use mg_diagnosis::wording::length;
use mg_index::{Object, certificate_validity};
use mg_logs::{Run, Time};

use super::analyzer::{Analyzer, Outcome, collected};
use crate::context::Context;
use crate::observation::{Observation, Presence, Quote};

const KINDS: &[&str] =
    &["Secret", "IngressController.operator.openshift.io", "APIServer.config.openshift.io"];

pub(super) const INVALID: Analyzer = Analyzer {
    kinds: KINDS,
    ..Analyzer::new("certificate-invalid", &["problem", "custom", "days"], invalid)
};
pub(super) const EXPIRING: Analyzer = Analyzer {
    kinds: KINDS,
    ..Analyzer::new("custom-certificate-expiry", &["left", "days"], expiring)
};

/// A certificate can be issued while the gather runs, by a clock that is a little ahead.
const CLOCK_SLACK: Duration = Duration::from_secs(5 * 60);

/// The Secrets that an administrator gave to the routers and the API servers.
fn custom<'a>(context: &Context<'a>) -> Vec<&'a Object> {
    let routers = context.objects.of(KINDS[1]).iter();
    let routers = routers.map(|own| ("openshift-ingress", own.get("spec.defaultCertificate.name")));
    let servers = context.objects.of(KINDS[2]).iter();
    let servers = servers.flat_map(|own| own.get("spec.servingCerts.namedCertificates").items());
    let servers = servers.map(|named| ("openshift-config", named.path("servingCertificate.name")));
    let find = |(namespace, name): (&str, mg_yaml::Value)| {
        context.objects.find("Secret", namespace, name.str())
    };
    routers.chain(servers).filter_map(find).collect()
}

fn validity(secret: &Object) -> Option<Run> {
    certificate_validity(secret.get("data").get("tls.crt").as_str()?)
}

/// Whether nothing serves it, unless it is one of the custom ones.
fn is_leftover(secret: &Object) -> bool {
    match &*secret.namespace {
        // Each static-pod revision keeps its own copy, numbered.
        "openshift-etcd"
        | "openshift-kube-apiserver"
        | "openshift-kube-controller-manager"
        | "openshift-kube-scheduler" => {
            secret.name.rsplit('-').next().is_some_and(|end| end.parse::<u32>().is_ok())
        }
        // Replaced custom certificates stay where they were put.
        "openshift-config" => !secret.name.starts_with("etcd-"),
        "openshift-ingress" => !secret.name.starts_with("router-"),
        // Made anew for each profiling run, and valid only for that.
        "openshift-operator-lifecycle-manager" => &*secret.name == "pprof-cert",
        _ => false,
    }
}

fn date(time: Time) -> String {
    time.timestamp().strftime("%Y-%m-%d %H:%M UTC").to_string()
}

fn days(span: Duration) -> u64 {
    span.as_secs() / 86_400
}

/// The line is quoted without its text, which is only base64.
fn observation(secret: &Object, valid: Run, since: Option<Time>) -> Observation {
    let field = secret.get("data").get("tls.crt");
    let note = format!("valid from {} to {}", date(valid.first), date(valid.last));
    let quote = Quote::of_part(secret, field, 0, "tls.crt", since).noted(note);
    Observation::new(subject_of(secret), Presence::since(since)).quoting([quote])
}

fn invalid(context: &Context) -> Outcome {
    let (secrets, custom) = (collected(context, "Secret", "Secrets")?, custom(context));
    context.index.bundle.stamps.first().ok_or("time of the gather")?;
    let judge = |secret: &Object| {
        let is_custom = custom.iter().any(|own| std::ptr::eq(*own, secret));
        let valid = (is_custom || !is_leftover(secret)).then(|| validity(secret))??;
        let (since, problem) = if valid.last < context.now {
            (Some(valid.last), format!("expired on {}", date(valid.last)))
        } else if valid.first > context.end + CLOCK_SLACK {
            (None, format!("is not valid before {}", date(valid.first)))
        } else {
            return None;
        };
        let found = observation(secret, valid, since).capture("problem", problem);
        Some(
            found
                .capture("custom", u8::from(is_custom))
                .capture("days", days(context.now.since(valid.last))),
        )
    };
    Ok(secrets.iter().filter_map(judge).collect())
}

fn expiring(context: &Context) -> Outcome {
    collected(context, "Secret", "Secrets")?;
    let judge = |secret: &Object| {
        let valid = validity(secret).filter(|valid| valid.last >= context.now)?;
        let left = valid.last.since(context.now);
        // An issuer of short-lived certificates renews them when a third of their life is left.
        let is_due = left < valid.length() / 3;
        is_due.then(|| {
            observation(secret, valid, None)
                .capture("left", length(left))
                .capture("days", days(left))
        })
    };
    Ok(custom(context).into_iter().filter_map(judge).collect())
}
