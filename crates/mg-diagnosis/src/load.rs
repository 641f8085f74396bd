//! Reads a saved JSON report.

use serde::Deserialize;

use crate::{Diagnosis, SCHEMA};

/// Why a saved report cannot be read.
#[derive(Debug, thiserror::Error)]
pub enum LoadError {
    /// It ends in the middle.
    #[error("the saved report is cut short; make it again from the archive")]
    CutShort,
    /// It is something else, or was changed.
    #[error("not a valid mg-analyze report: {0}")]
    Invalid(String),
    /// Another release wrote it.
    #[error(
        "the report has schema {0}, and this mg-analyze reads schema {SCHEMA}; use the release that wrote it"
    )]
    Schema(u64),
}

impl From<serde_json::Error> for LoadError {
    fn from(error: serde_json::Error) -> Self {
        if error.is_eof() {
            return Self::CutShort;
        }
        // The message can quote a value.
        Self::Invalid(crate::mask_secrets(&error.to_string()).into_owned())
    }
}

impl Diagnosis {
    /// Reads a saved JSON report. Credentials are masked again, since it may come from anywhere.
    pub fn from_json(json: &[u8]) -> Result<Self, LoadError> {
        #[derive(Deserialize)]
        struct Versioned {
            schema: u64,
        }
        let parsed = serde_json::from_slice::<Self>(json);
        // Another schema explains any other error.
        let schema = match &parsed {
            Ok(diagnosis) => diagnosis.schema.into(),
            Err(_) => serde_json::from_slice::<Versioned>(json)?.schema,
        };
        if schema != u64::from(SCHEMA) {
            return Err(LoadError::Schema(schema));
        }
        let mut diagnosis = parsed?;
        diagnosis.mask_secrets();
        Ok(diagnosis)
    }
}
