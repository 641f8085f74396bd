use mg_diagnosis::{Diagnosis, SCHEMA};

fn saved(summary: &str) -> String {
    let diagnosis = Diagnosis { schema: SCHEMA, summary: summary.into(), ..Diagnosis::default() };
    serde_json::to_string_pretty(&diagnosis).unwrap()
}

fn error(json: &str) -> String {
    Diagnosis::from_json(json.as_bytes()).unwrap_err().to_string()
}

#[test]
fn a_saved_report_comes_back_with_its_secrets_masked() {
    let loaded = Diagnosis::from_json(saved("password=hunter2").as_bytes()).unwrap();
    assert_eq!(serde_json::to_string_pretty(&loaded).unwrap(), saved("password=[masked]"));
}

#[test]
fn errors_say_what_is_wrong() {
    let json = saved("");
    assert!(error(&json[..100]).contains("cut short"));
    assert!(error(r#"{"schema": 2, "verdict": {}}"#).contains("has schema 2"));
    assert!(error(&json.replace("\"schema\": 1", "\"schema\": 7")).contains("has schema 7"));
    assert!(error(&json.replace("\"unknown\"", "\"fine\"")).contains("unknown variant `fine`"));
    assert!(error(r#"{"kind": "Pod"}"#).contains("not a valid mg-analyze report"));
}
