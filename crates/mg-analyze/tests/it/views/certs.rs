//! `mg-analyze certs`, and the diagnosis of certificates.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::*;
use crate::support::faults;

fn der(tag: u8, parts: &[&[u8]]) -> Vec<u8> {
    let body = parts.concat();
    let length = u8::try_from(body.len()).unwrap();
    let head = if length < 0x80 { vec![tag, length] } else { vec![tag, 0x81, length] };
    [head, body].concat()
}

/// A certificate with a name and dates, and without a key or a signature.
pub(super) fn pem(name: &str, first: Time, last: Time) -> String {
    let common_name = der(0x30, &[&[6, 3, 0x55, 4, 3], &der(0x0c, &[name.as_bytes()])]);
    let name = der(0x30, &[&der(0x31, &[&common_name])]);
    let [first, last] = [first, last].map(|time| {
        der(0x17, &[time.timestamp().strftime("%y%m%d%H%M%SZ").to_string().as_bytes()])
    });
    pem_of(&name, &first, &last)
}

fn pem_of(name: &[u8], first: &[u8], last: &[u8]) -> String {
    let signed = der(0x30, &[&[2, 1, 1], &der(0x30, &[]), name, &der(0x30, &[first, last]), name]);
    let body = STANDARD.encode(der(0x30, &[&signed]));
    format!("-----BEGIN CERTIFICATE-----\n{body}\n-----END CERTIFICATE-----\n")
}

pub(super) fn secret(name: &str, pem: &str) -> Value {
    let data =
        json!({"tls.crt": STANDARD.encode(pem), "tls.key": STANDARD.encode("the private key")});
    object("v1", "Secret", name, json!({"data": data}))
}

/// The proxy's configuration, and the bundle that it names.
pub(super) fn proxy_trusting(pem: &str) -> [Value; 2] {
    [
        object(
            CONFIG,
            "Proxy",
            "cluster",
            json!({"spec": {"trustedCA": {"name": "user-ca-bundle"}}}),
        ),
        object(
            "v1",
            "ConfigMap",
            "openshift-config/user-ca-bundle",
            json!({"data": {"ca-bundle.crt": pem}}),
        ),
    ]
}

/// One that was issued `age` hours ago and lives for `life` hours.
fn aged(name: &str, age: u64, life: u64) -> String {
    pem(name, now() - hours(age), now() - hours(age) + hours(life))
}

fn mixed() -> Gather {
    let signed = json!({"status": {"certificate": STANDARD.encode(aged("old kubelet", 800, 720))}});
    gather(
        proxy_trusting(&(aged("Sound CA", 100, 9000) + &aged("Proxy CA", 9000, 8990)))
            .into_iter()
            .chain([
                secret("openshift-ingress/router-certs-default", &aged("router", 17_000, 17_033)),
                secret("openshift-kube-apiserver/aggregator-client", &aged("short", 6, 24)),
                secret("openshift-kube-apiserver/aggregator-client-3", &aged("short", 6, 24)),
                secret("openshift-kube-apiserver/kubelet-client", &aged("late", 700, 720)),
                secret("shop/web", &aged("shop", 10, 2000)),
                secret(
                    "shop/broken",
                    "-----BEGIN CERTIFICATE-----\nMIIB\n-----END CERTIFICATE-----",
                ),
                object("certificates.k8s.io/v1", "CertificateSigningRequest", "csr-1", signed),
            ]),
    )
}

#[test]
fn each_is_listed_once_by_expiry_with_who_renews_it() {
    let gather = mixed();
    let answer = ask_json(&gather, "certs");
    let row = |own: &Value| {
        json!([own["subject"], own["state"], own["renewed_by"], own["in_use"], own["copies"]])
    };
    assert_eq!(
        Value::from_iter(answer["certificates"].as_array().unwrap().iter().map(row)),
        json!([
            ["old kubelet", "expired", "platform", false, 0],
            ["Proxy CA", "expired", "administrator", true, 0],
            ["short", "valid", "platform", true, 1],
            ["late", "overdue", "platform", true, 0],
            ["router", "expiring", "administrator", true, 0],
            ["shop", "valid", "application", true, 0],
            ["Sound CA", "valid", "administrator", true, 0],
        ])
    );
    let [sound, expired] =
        ["Sound CA", "Proxy CA"].map(|name| entry(&answer["certificates"], "subject", name));
    assert_holds(&cited(&gather, expired), &["BEGIN CERTIFICATE"]);
    assert_eq!(expired["line"].as_u64(), sound["line"].as_u64().map(|line| line + 3));
    assert!(answer["answer"].as_str().unwrap().starts_with("Of 7 certificates, 3 need attention"));
}

#[test]
fn one_without_a_common_name_shows_its_whole_name_and_may_end_after_2049() {
    let part = |kind: u8, tag: u8, text: &[u8]| {
        der(0x31, &[&der(0x30, &[&[6, 3, 0x55, 4, kind], &der(tag, &[text])])])
    };
    let name = der(0x30, &[&part(10, 0x13, b"Example, Inc."), &part(11, 0x1e, b"\0U\0n\0i\0t")]);
    let (first, last) = (der(0x17, &[b"200101000000Z"]), der(0x18, &[b"20600101000000Z"]));
    let text = ask(&gather([secret("shop/web", &pem_of(&name, &first, &last))]), "certs");
    assert_holds(&text, &["OU=Unit,O=Example\\, Inc.", "2060-01-01"]);
}

#[test]
fn expiring_keeps_those_that_end_in_time() {
    let text = ask(&mixed(), "certs --expiring 24h");
    assert!(text.starts_with("4 certificates ending within 24h"), "{text}");
    assert_holds(&text, &["(Proxy CA) expired 10h before the gather; the administrator renews it"]);
    assert!(!text.split_once('\n').unwrap().1.contains("router"), "{text}");
}

#[test]
fn the_diagnosis_warns_of_those_in_use_only() {
    let diagnosis = mixed().diagnose();
    let mut rules: Vec<&str> = faults(&diagnosis).iter().map(|finding| &*finding.rule).collect();
    rules.sort_unstable();
    assert_eq!(rules, ["ca-bundle-expired", "certificate-expiring", "certificate-overdue"]);
}
