id: alert-firing
severity: info
role: symptom
title: "Alert {alert} ({level|no severity}) is firing: {error}"
brief: alert {alert}
component: "{operator_component}"
match:
  # Most clusters have some alert firing. Only a critical one about the platform is a fault by itself.
  - {analyzer: firing-alerts, where: urgent >= 1, severity: warning}
  - {analyzer: firing-alerts, where: urgent < 1}
group_by: [alert, urgent]
caused_by:
  - {rule: "*", same: subject}
  - {rule: "*", same: owner}
  - {rule: "etcd-*", same: namespace}
explanation: >-
  Prometheus had this alert firing when the gather was taken. It sees metrics that a gather does not
  hold, so it can be the only sign of a fault.
next_steps:
  - "Look {alert} up in the runbooks at https://github.com/openshift/runbooks, and read its graph in the console under Observe."
settled_by: The metrics behind alert {alert}, which a gather does not hold.
sources:
  - https://github.com/openshift/enhancements/blob/master/enhancements/monitoring/alerting-consistency.md
tests:
  fires:
    - files:
        monitoring/alerts.json: |
          {"data": {"groups": [{"rules": [{"alerts": [{"state": "firing", "activeAt": "$now-1h",
            "labels": {"alertname": "etcdHighFsyncDurations", "namespace": "openshift-etcd", "severity": "critical"},
            "annotations": {"summary": "etcd cluster 99th percentile fsync durations are too high."}}]}]}]}}
      severity: warning
    - name: about an application
      files:
        monitoring/alerts.json: |
          {"data": {"groups": [{"rules": [{"alerts": [{"state": "firing",
            "labels": {"alertname": "CheckoutSlow", "namespace": "shop", "severity": "critical"}}]}]}]}}
      severity: info
  quiet:
    - files:
        monitoring/alerts.json: |
          {"data": {"groups": [{"rules": [{"alerts": [
            {"state": "firing", "labels": {"alertname": "Watchdog", "severity": "none"}},
            {"state": "firing", "labels": {"alertname": "AlertmanagerReceiversNotConfigured", "severity": "warning"}},
            {"state": "pending", "labels": {"alertname": "KubeAPIDown", "severity": "critical"}}]}]}]}}
