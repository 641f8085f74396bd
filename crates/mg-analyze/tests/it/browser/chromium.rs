//! Drives headless Chromium through its DevTools protocol, over a pipe.

use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tempfile::TempDir;

use super::driver::{Browser, Point};

/// Only a browser that hangs takes this long.
const PATIENCE: Duration = Duration::from_secs(120);

const FLAGS: &str = "--headless --disable-gpu --disable-quic --no-first-run --disable-sync \
    --disable-background-networking --disable-component-update --remote-debugging-pipe \
    --window-size=1360,900";

pub(super) struct Chromium {
    process: Child,
    messages: Receiver<Value>,
    calls: u64,
    /// The page that calls go to.
    session: Value,
    events: Vec<Value>,
    _profile: TempDir,
}

impl Chromium {
    /// Starts `chromium` from the `PATH` with one empty page.
    pub(super) fn start() -> Self {
        let profile = TempDir::new().unwrap();
        let is_root = profile.path().metadata().unwrap().uid() == 0;
        // The protocol runs over descriptors 3 and 4, which only a shell sets up without `unsafe`.
        let mut process = Command::new("sh")
            .args(["-c", r#"exec chromium "$@" 3<&0 4>&1 </dev/null >/dev/null"#, "sh"])
            .args(FLAGS.split(' '))
            .args(is_root.then_some("--no-sandbox"))
            .arg(format!("--user-data-dir={}", profile.path().display()))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let (sender, messages) = channel();
        let replies = BufReader::new(process.stdout.take().unwrap()).split(0).map_while(Result::ok);
        std::thread::spawn(move || {
            replies
                .map(|reply| serde_json::from_slice(&reply).unwrap())
                .try_for_each(|m| sender.send(m))
        });
        let mut this = Self {
            process,
            messages,
            calls: 0,
            session: Value::Null,
            events: Vec::new(),
            _profile: profile,
        };
        let page = this.call("Target.createTarget", json!({"url": "about:blank"}));
        let attach = json!({"targetId": page["targetId"], "flatten": true});
        this.session = this.call("Target.attachToTarget", attach)["sessionId"].take();
        for domain in ["Page", "Runtime", "Log", "Network"] {
            this.call(&format!("{domain}.enable"), json!({}));
        }
        this.call("Emulation.setFocusEmulationEnabled", json!({"enabled": true}));
        this
    }

    fn receive(&self) -> Value {
        self.messages.recv_timeout(PATIENCE).expect("no answer; is chromium on the PATH?")
    }

    pub(super) fn call(&mut self, method: &str, params: Value) -> Value {
        self.calls += 1;
        let mut message = json!({"id": self.calls, "method": method, "params": params});
        if !self.session.is_null() {
            message["sessionId"] = self.session.clone();
        }
        write!(self.process.stdin.as_ref().unwrap(), "{message}\0")
            .expect("is chromium on the PATH?");
        loop {
            let mut reply = self.receive();
            if reply["id"] == self.calls {
                assert!(reply["error"].is_null(), "{method}: {reply}");
                return reply["result"].take();
            }
            self.events.push(reply);
        }
    }

    /// Makes a call that loads a page, and waits for that.
    fn load(&mut self, method: &str, params: Value) {
        let seen = self.events.len();
        self.call(method, params);
        while !self.events[seen..].iter().any(|event| event["method"] == "Page.loadEventFired") {
            self.events.push(self.receive());
        }
    }

    /// The address that the browser would reload. It learns of a followed link after the page does.
    fn address(&mut self) -> Value {
        let mut history = self.call("Page.getNavigationHistory", json!({}));
        let current = history["currentIndex"].as_u64().unwrap() as usize;
        history["entries"][current]["url"].take()
    }

    pub(super) fn reload(&mut self) {
        let (address, start) = (self.eval("location.href"), Instant::now());
        while self.address() != address {
            assert!(start.elapsed() < PATIENCE, "the browser never came to {address}");
        }
        self.load("Page.reload", json!({}));
    }

    pub(super) fn resize(&mut self, width: u32) {
        let metrics =
            json!({"width": width, "height": 844, "deviceScaleFactor": 1, "mobile": true});
        self.call("Emulation.setDeviceMetricsOverride", metrics);
    }

    /// Console messages, exceptions, dialogs, and requests for anything but a page that was opened.
    pub(super) fn complaints(&mut self) -> Vec<String> {
        self.eval("0");
        let is_complaint = |event: &&Value| match event["method"].as_str().unwrap_or_default() {
            "Network.requestWillBeSent" => {
                let request = &event["params"];
                request["type"] != "Document"
                    || !request["request"]["url"].as_str().unwrap().starts_with("file:")
            }
            "Runtime.exceptionThrown"
            | "Runtime.consoleAPICalled"
            | "Log.entryAdded"
            | "Page.javascriptDialogOpening" => true,
            _ => false,
        };
        self.events.iter().filter(is_complaint).map(Value::to_string).collect()
    }
}

impl Browser for Chromium {
    fn open(&mut self, file: &Path, fragment: &str) {
        self.load("Page.navigate", json!({"url": format!("file://{}{fragment}", file.display())}));
    }

    fn eval(&mut self, expression: &str) -> Value {
        let params = json!({"expression": expression, "returnByValue": true, "awaitPromise": true});
        let mut reply = self.call("Runtime.evaluate", params);
        assert!(reply["exceptionDetails"].is_null(), "{expression}: {reply}");
        reply["result"]["value"].take()
    }

    fn mouse(&mut self, action: &str, (x, y): Point) {
        let button = if action == "Moved" { "none" } else { "left" };
        let event = json!({"type": format!("mouse{action}"), "x": x, "y": y, "button": button, "clickCount": 1});
        self.call("Input.dispatchMouseEvent", event);
    }

    fn press(&mut self, key: &str) {
        // The browser itself moves the focus, and goes by the code.
        let code = if key == "Tab" { 9 } else { 0 };
        for kind in ["keyDown", "keyUp"] {
            self.call(
                "Input.dispatchKeyEvent",
                json!({"type": kind, "key": key, "windowsVirtualKeyCode": code}),
            );
        }
    }

    fn type_text(&mut self, text: &str) {
        self.call("Input.insertText", json!({"text": text}));
    }
}

impl Drop for Chromium {
    fn drop(&mut self) {
        // Chromium ends, with its helper processes, when the pipe closes.
        drop(self.process.stdin.take());
        while self.messages.recv_timeout(Duration::from_secs(5)).is_ok() {}
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
