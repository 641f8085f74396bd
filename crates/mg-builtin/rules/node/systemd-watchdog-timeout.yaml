id: systemd-watchdog-timeout
severity: warning
title: "{unit} hung on {node}, and systemd killed it"
brief: "{unit} hanging"
component: Node / CRI-O
match:
  in: journals
  any: ["<unit>.service: Watchdog timeout (limit <limit>)"]
  with: [crio.service, kubelet.service, systemd-journald.service]
group_by: [node, unit]
resolved_when: {quiet_for: 15m}
breaks: runtime
explanation: >-
  The service did not pass its own health check for {limit}, so systemd aborted it and starts it again.
  If several services time out together, the host was starved or its disk stood still.
next_steps:
  - "Read the stacks that it printed when it was aborted: `oc adm node-logs {node} -u {unit} --tail 500`"
  - Check disk latency and memory pressure on {node} at that time.
sources:
  - https://github.com/cri-o/cri-o/blob/main/contrib/systemd/crio.service
tests:
  fires:
    - {name: 4.19 to 5.0, log: crio, text: "crio.service: Watchdog timeout (limit 1min)!", from: 2m, until: 2m, title: "crio hung on demo-master-0, and systemd killed it"}
  quiet:
    - {log: systemd, text: "site-agent.service: Watchdog timeout (limit 3min)!"}
