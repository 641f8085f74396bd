//! X.509 certificates in PEM text. Nothing else in such text is read.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use der::asn1::{GeneralizedTime, UtcTime};
use mg_logs::{Run, Time};

use super::x509::{name, parts, pem_body, signed_field};

const BEGIN: &str = "-----BEGIN CERTIFICATE-----";

/// Places among the signed fields, which begin with the serial number and the algorithm.
const ISSUER: usize = 2;
const VALIDITY: usize = 3;
const SUBJECT: usize = 4;

/// A certificate. A gather has thousands, so names are decoded only when they are asked for.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Certificate {
    /// From when until when it is valid.
    pub valid: Run,
    der: Vec<u8>,
}

impl Certificate {
    /// The common name of what it certifies, or else that whole name.
    pub fn subject(&self) -> String {
        signed_field(&self.der, SUBJECT).map(name).unwrap_or_default()
    }

    /// The same of what signed it.
    pub fn issuer(&self) -> String {
        signed_field(&self.der, ISSUER).map(name).unwrap_or_default()
    }

    fn from_der(der: Vec<u8>) -> Option<Certificate> {
        let valid = {
            let mut bounds = parts(signed_field(&der, VALIDITY)?).map(time);
            Run { first: bounds.next()??, last: bounds.next()?? }
        };
        Some(Certificate { valid, der })
    }
}

/// Years from 2050 on are written in the longer form.
fn time(field: der::AnyRef) -> Option<Time> {
    let short = field.decode_as().map(|time: UtcTime| time.to_unix_duration());
    let long = |_| field.decode_as().map(|time: GeneralizedTime| time.to_unix_duration());
    Time::from_epoch(short.or_else(long).ok()?.as_secs_f64())
}

/// Each certificate that can be read in a text, with the offset at which it starts.
pub fn pem_certificates(text: &str) -> impl Iterator<Item = (usize, Certificate)> {
    text.match_indices(BEGIN).filter_map(|(offset, _)| {
        let der = pem_body(&text[offset + BEGIN.len()..])?;
        Some((offset, Certificate::from_der(der)?))
    })
}

/// The text in a value of a Secret or a signing request.
pub fn decode_base64(value: &str) -> Option<String> {
    String::from_utf8(STANDARD.decode(value.trim()).ok()?).ok()
}
