//! When a certificate is valid.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use mg_logs::{Run, Time};
use x509_cert::der::{AnyRef, Decode, Tagged};

/// The validity of the first certificate in a Secret's `tls.crt`. Those after it only vouch for it.
pub fn certificate_validity(tls_crt: &str) -> Option<Run> {
    let pem = String::from_utf8(STANDARD.decode(tls_crt.trim()).ok()?).ok()?;
    let body = pem.split_once("-----BEGIN CERTIFICATE-----")?.1.split_once('-')?.0;
    let der = STANDARD.decode(body.lines().map(str::trim).collect::<String>()).ok()?;
    // A gather has hundreds, so names, keys and extensions are left undecoded.
    let fields: Vec<AnyRef> = Vec::<AnyRef>::from_der(&der).ok()?.first()?.decode_as().ok()?;
    // After the optional version come the serial number, the algorithm and the issuer.
    let validity = fields.iter().filter(|field| !field.tag().is_context_specific()).nth(3)?;
    let bounds: Vec<x509_cert::time::Time> = validity.decode_as().ok()?;
    let bound =
        |index: usize| Time::from_epoch(bounds.get(index)?.to_unix_duration().as_secs_f64());
    Some(Run { first: bound(0)?, last: bound(1)? })
}
