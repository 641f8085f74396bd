//! The containers of a pod or of a pod template.

use mg_sort::Order;
use mg_yaml::Value;

use super::sheet::{NONE, Sheet, date, flag, framed, joined, number, or, sorted};
use crate::quantity::Quantity;

/// Describes one list of containers. In a template, `pod` is absent.
pub(super) fn containers(sheet: &mut Sheet, label: &str, list: Value, statuses: Value, pod: Value) {
    let (level, indent) = if pod.exists() { (0, "") } else { (1, " ") };
    sheet.line(level, format_args!("{label}:{}", if list.is_empty() { " <none>" } else { "" }));
    for container in list.items() {
        let name = container.get("name").str();
        let status = statuses.items().find(|status| status.get("name").str() == name);
        sheet.line(1, format_args!("{indent}{name}:"));
        basics(sheet, container, status);
        if let Some(status) = status {
            state(sheet, "State", status.get("state"));
            if status.path("lastState.terminated").exists() {
                state(sheet, "Last State", status.get("lastState"));
            }
            sheet.field(2, "Ready", if flag(status.get("ready")) { "True" } else { "False" });
            sheet.field(2, "Restart Count", number(status.get("restartCount")));
        }
        for (label, key) in [("Limits", "limits"), ("Requests", "requests")] {
            let amounts = sorted(container.get("resources").get(key));
            if !amounts.is_empty() {
                sheet.line(2, format_args!("{label}:"));
            }
            amounts.into_iter().for_each(|(name, amount)| sheet.field(3, name, amount.str()));
        }
        for label in ["Liveness", "Readiness", "Startup"] {
            let own = container.get(&format!("{}Probe", label.to_lowercase()));
            sheet.optional(2, label, probe(own).unwrap_or_default());
        }
        environment(sheet, container, pod);
        mounts(sheet, container);
    }
}

fn basics(sheet: &mut Sheet, container: Value, status: Option<Value>) {
    if let Some(status) = status {
        sheet.field(2, "Container ID", status.get("containerID").str());
    }
    sheet.field(2, "Image", container.get("image").str());
    if let Some(status) = status {
        sheet.field(2, "Image ID", status.get("imageID").str());
    }
    let ports = container.get("ports");
    for (label, key) in [("Port", "containerPort"), ("Host Port", "hostPort")] {
        let one = |port: Value| format!("{}/{}", number(port.get(key)), port.get("protocol").str());
        let label = format!("{label}{}", if ports.len() > 1 { "s" } else { "" });
        sheet.field(2, &label, or(&ports.items().map(one).collect::<Vec<_>>().join(", "), NONE));
    }
    let profile = container.path("securityContext.seccompProfile");
    sheet.optional(2, "SeccompProfile", profile.get("type").str());
    sheet.optional(3, "LocalhostProfile", profile.get("localhostProfile").str());
    for (label, key) in [("Command:", "command"), ("Args:", "args")] {
        if !container.get(key).is_empty() {
            sheet.line(2, label);
            joined(container.get(key), "\n").split('\n').for_each(|line| sheet.line(3, line));
        }
    }
}

fn state(sheet: &mut Sheet, label: &str, state: Value) {
    let (running, ended) = (state.get("running"), state.get("terminated"));
    if running.exists() {
        sheet.field(2, label, "Running");
        sheet.field(3, "Started", date(running.get("startedAt")));
    } else if ended.exists() {
        sheet.field(2, label, "Terminated");
        sheet.optionals(3, ended, &[("Reason", "reason"), ("Message", "message")]);
        sheet.field(3, "Exit Code", number(ended.get("exitCode")));
        sheet.optional(3, "Signal", ended.get("signal").str());
        sheet.field(3, "Started", date(ended.get("startedAt")));
        sheet.field(3, "Finished", date(ended.get("finishedAt")));
    } else {
        sheet.field(2, label, "Waiting");
        sheet.optional(3, "Reason", state.path("waiting.reason").str());
    }
}

fn probe(probe: Value) -> Option<String> {
    let (kind, action) = ["exec", "httpGet", "tcpSocket", "grpc"]
        .into_iter()
        .find_map(|kind| probe.get(kind).exists().then(|| (kind, probe.get(kind))))?;
    let [host, port, path] = ["host", "port", "path"].map(|key| action.get(key).str());
    let action = match kind {
        "exec" => format!("exec [{}]", joined(action.get("command"), " ")),
        "httpGet" => {
            let (scheme, path) =
                (action.get("scheme").str().to_lowercase(), path.replace('?', "%3F"));
            let slash = if path.is_empty() || path.starts_with('/') { "" } else { "/" };
            format!("http-get {scheme}://{host}:{port}{slash}{path}")
        }
        "tcpSocket" => format!("tcp-socket {host}:{port}"),
        _ => format!("grpc <pod>:{port} {}", action.get("service").str()),
    };
    let [delay, timeout, period, success, failure] = [
        "initialDelaySeconds",
        "timeoutSeconds",
        "periodSeconds",
        "successThreshold",
        "failureThreshold",
    ]
    .map(|key| number(probe.get(key)));
    Some(format!(
        "{action} delay={delay}s timeout={timeout}s period={period}s #success={success} #failure={failure}"
    ))
}

fn environment(sheet: &mut Sheet, container: Value, pod: Value) {
    if !container.get("envFrom").is_empty() {
        sheet.line(2, "Environment Variables from:");
    }
    for source in container.get("envFrom").items() {
        let (kind, reference) = match source.get("secretRef") {
            secret if secret.exists() => ("Secret", secret),
            _ => ("ConfigMap", source.get("configMapRef")),
        };
        let (name, is_optional) = (reference.get("name").str(), flag(reference.get("optional")));
        let prefix = framed(" with prefix '", source.get("prefix").str(), "'");
        sheet.line(3, format_args!("{name}\t{kind}{prefix}\tOptional: {is_optional}"));
    }
    let variables = container.get("env");
    sheet.line(2, if variables.is_empty() { "Environment:\t<none>" } else { "Environment:" });
    for variable in variables.items() {
        let value = match variable.get("valueFrom").entries().next() {
            Some((kind, source)) => value_from(kind, source, container, pod),
            None => variable.get("value").str().replace('\n', "\n      \t"),
        };
        sheet.field(3, variable.get("name").str(), value);
    }
}

fn value_from(kind: &str, source: Value, container: Value, pod: Value) -> String {
    let [key, name, path, resource] =
        ["key", "name", "fieldPath", "resource"].map(|key| source.get(key).str());
    let optional = format!("\tOptional: {}", flag(source.get("optional")));
    match kind {
        "secretKeyRef" => format!("<set to the key '{key}' in secret '{name}'>{optional}"),
        "configMapKeyRef" => format!("<set to the key '{key}' of config map '{name}'>{optional}"),
        "resourceFieldRef" => {
            let amount = |value: Value| Quantity::parse(value.str()).map_or(0, |q| q.thousandths);
            let divisor =
                Some(amount(source.get("divisor"))).filter(|&own| own > 0).unwrap_or(1000);
            match amount(container.get("resources").path(resource)) {
                0 if ["limits.cpu", "limits.memory"].contains(&resource) => {
                    format!("node allocatable ({resource})")
                }
                amount => format!("{} ({resource})", amount.saturating_add(divisor - 1) / divisor),
            }
        }
        _ => {
            // Only what is in the metadata is known without the kubelet.
            let value = match path.strip_suffix("']").and_then(|path| path.split_once("['")) {
                Some((map, key)) => pod.path(map).get(key).str(),
                None if path.starts_with("metadata.") => pod.path(path).str(),
                None => "",
            };
            format!("{value} ({}:{path})", source.get("apiVersion").str())
        }
    }
}

fn mounts(sheet: &mut Sheet, container: Value) {
    let by_path = |list: &str, key: &str| {
        let mut items: Vec<Value> = container.get(list).items().collect();
        items.order_by_key(|item| item.get(key).str());
        items
    };
    let mounts = by_path("volumeMounts", "mountPath");
    sheet.line(2, if mounts.is_empty() { "Mounts:\t<none>" } else { "Mounts:" });
    for mount in mounts {
        let [path, name, part] = ["mountPath", "name", "subPath"].map(|key| mount.get(key).str());
        let access = if flag(mount.get("readOnly")) { "ro" } else { "rw" };
        sheet.line(
            3,
            format_args!("{path} from {name} ({access}{})", framed(",path=\"", part, "\"")),
        );
    }
    let devices = by_path("volumeDevices", "devicePath");
    if !devices.is_empty() {
        sheet.line(2, "Devices:");
    }
    for device in devices {
        let (path, name) = (device.get("devicePath").str(), device.get("name").str());
        sheet.line(3, format_args!("{path} from {name}"));
    }
}
