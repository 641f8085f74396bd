//! Drives headless Firefox through Marionette, its own protocol, on a loopback port of its choice.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::TempDir;

use super::driver::{Browser, Point};

/// Only a browser that hangs takes this long.
const PATIENCE: Duration = Duration::from_secs(120);

/// Any free port, and no look-ups on the network.
const PREFERENCES: &str = r#"
user_pref("marionette.port", 0);
user_pref("network.dns.disabled", true);
user_pref("network.proxy.type", 0);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
"#;

pub(super) struct Firefox {
    process: Child,
    connection: BufReader<TcpStream>,
    _profile: TempDir,
}

impl Firefox {
    /// Starts `firefox-esr` from the `PATH` with one empty page.
    pub(super) fn start() -> Self {
        let profile = TempDir::new().unwrap();
        fs::write(profile.path().join("user.js"), PREFERENCES).unwrap();
        let process = Command::new("firefox-esr")
            .args(["--headless", "--marionette", "--no-remote", "--profile"])
            .arg(profile.path())
            .env("HOME", profile.path())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .expect("is firefox-esr on the PATH?");
        let port = (0..PATIENCE.as_secs() * 10).find_map(|_| {
            std::thread::sleep(Duration::from_millis(100));
            fs::read_to_string(profile.path().join("MarionetteActivePort")).ok()?.parse().ok()
        });
        let address: (_, u16) = (Ipv4Addr::LOCALHOST, port.expect("Firefox did not start"));
        let stream = TcpStream::connect(address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        let mut this = Self { process, connection: BufReader::new(stream), _profile: profile };
        this.receive();
        this.call("NewSession", json!({}));
        this.call("SetWindowRect", json!({"width": 1360, "height": 900}));
        this
    }

    /// A message is its length, a colon and JSON.
    fn receive(&mut self) -> Value {
        let mut length = Vec::new();
        self.connection.read_until(b':', &mut length).unwrap();
        let length = str::from_utf8(&length).unwrap().trim_end_matches(':').parse().unwrap();
        serde_json::from_reader(self.connection.by_ref().take(length)).unwrap()
    }

    fn call(&mut self, command: &str, parameters: Value) -> Value {
        let message = json!([0, 1, format!("WebDriver:{command}"), parameters]).to_string();
        write!(self.connection.get_mut(), "{}:{message}", message.len()).unwrap();
        let mut reply = self.receive();
        assert!(reply[2].is_null(), "{message}: {reply}");
        reply[3]["value"].take()
    }

    fn perform(&mut self, device: &str, actions: Value) {
        let source = json!({"type": device, "id": device, "actions": actions});
        self.call("PerformActions", json!({"actions": [source]}));
    }
}

impl Browser for Firefox {
    fn open(&mut self, file: &Path, fragment: &str) {
        self.call("Navigate", json!({"url": format!("file://{}{fragment}", file.display())}));
    }

    fn eval(&mut self, expression: &str) -> Value {
        self.call("ExecuteScript", json!({"script": format!("return {expression}"), "args": []}))
    }

    fn mouse(&mut self, action: &str, (x, y): Point) {
        let action = match action {
            "Pressed" => json!({"type": "pointerDown", "button": 0}),
            "Released" => json!({"type": "pointerUp", "button": 0}),
            _ => json!({"type": "pointerMove", "x": x, "y": y}),
        };
        self.perform("pointer", json!([action]));
    }

    fn press(&mut self, key: &str) {
        let value = if key == "Escape" { "\u{e00c}" } else { key };
        self.perform(
            "key",
            json!(["keyDown", "keyUp"].map(|it| json!({"type": it, "value": value}))),
        );
    }

    fn type_text(&mut self, text: &str) {
        text.chars().for_each(|key| self.press(&key.to_string()));
    }
}

impl Drop for Firefox {
    fn drop(&mut self) {
        // Its helper processes end with it.
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
