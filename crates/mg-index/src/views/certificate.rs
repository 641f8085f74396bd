//! X.509 certificates in PEM text. Nothing else in such text is read.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use mg_logs::{Run, Time};
use x509_cert::der::{AnyRef, Decode, Encode, Tagged};
use x509_cert::name::Name;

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
        self.name(SUBJECT).unwrap_or_default()
    }

    /// The same of what signed it.
    pub fn issuer(&self) -> String {
        self.name(ISSUER).unwrap_or_default()
    }

    fn from_der(der: Vec<u8>) -> Option<Certificate> {
        let bounds: Vec<x509_cert::time::Time> = signed_field(&der, VALIDITY)?.decode_as().ok()?;
        let bound =
            |index: usize| Time::from_epoch(bounds.get(index)?.to_unix_duration().as_secs_f64());
        Some(Certificate { valid: Run { first: bound(0)?, last: bound(1)? }, der })
    }

    fn name(&self, place: usize) -> Option<String> {
        let name = Name::from_der(&signed_field(&self.der, place)?.to_der().ok()?).ok()?;
        let common = name.common_name().ok().flatten();
        Some(common.map_or_else(|| name.to_string(), |common| common.value().into_owned()))
    }
}

fn signed_field(der: &[u8], place: usize) -> Option<AnyRef<'_>> {
    let fields: Vec<AnyRef> = Vec::<AnyRef>::from_der(der).ok()?.first()?.decode_as().ok()?;
    // The version before them is optional.
    fields.into_iter().filter(|field| !field.tag().is_context_specific()).nth(place)
}

/// Each certificate that can be read in a text, with the offset at which it starts.
pub fn pem_certificates(text: &str) -> impl Iterator<Item = (usize, Certificate)> {
    text.match_indices(BEGIN).filter_map(|(offset, _)| {
        let body = text[offset + BEGIN.len()..].split_once('-')?.0;
        let der = STANDARD.decode(body.lines().map(str::trim).collect::<String>()).ok()?;
        Some((offset, Certificate::from_der(der)?))
    })
}

/// The text in a value of a Secret or a signing request.
pub fn decode_base64(value: &str) -> Option<String> {
    String::from_utf8(STANDARD.decode(value.trim()).ok()?).ok()
}
