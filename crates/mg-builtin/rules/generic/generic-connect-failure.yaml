id: generic-connect-failure
severity: warning
role: generic
title: "Connections to {address|a server} fail: {error}"
brief: "{address|a server} unreachable"
component: Networking / cluster-network-operator
match:
  # Every node and control-plane program needs this address.
  - in: logs
    any: &wordings
      - "dial tcp <address>: connect: connection refused"
      - "dial tcp <address>: connect: no route to host"
      - "dial tcp <address>: i/o timeout"
      - "net/http: TLS handshake timeout"
      - "http2: client connection lost"
    with: ["https://api-int."]
    unless: ["lookup "]
    capture: &how [": connect: <error>"]
    at_least: 10
    for: 5m
    severity: critical
  - &several
    in: [logs, events]
    any: *wordings
    # A program's own node has no API server during each rollout, and the others have their own rules.
    unless: ["https://api-int.", "lookup ", "dial tcp [::1]:", "dial tcp 127.0.0.1:", "//localhost:", "Probe failed", "probe failed", "probe error", "ailed calling webhook", "Scrape failed"]
    set: {via: pod network}
    capture: *how
    distinct: {of: reporter, at_least: 3}
    within: 2m
    for: 5m
  # A short burst that many programs saw is worth a line of history.
  - {<<: *several, distinct: {of: reporter, at_least: 8}, within: 1m, for: 15s, severity: info}
group_by: [address]
# Short, so that what happened between two API outages stays apart from them.
resolved_when: {quiet_for: 1m}
breaks: api-access
caused_by:
  - {rule: apiserver-not-ready}
causes:
  - {rule: kcm-lease-lock-error}
  - {rule: kubelet-api-unreachable}
explanation: >-
  A refusal means that nothing listens there, no route that the host is gone, and a timeout that
  packets are dropped or the server is overloaded. Port 6443, or 443 on the first Service address,
  is the API; 2379 and 2380 are etcd, and 10250 is a kubelet.
next_steps:
  - "Find what has that address: `oc get nodes,services,pods -A -o wide`"
  - If the clients all run on one node, check that node's network rather than the server.
sources:
  - https://github.com/golang/net/blob/master/http2/transport.go
  - https://github.com/openshift-metal3/dev-scripts/issues/354
tests:
  fires:
    - log: &widget openshift-demo/widget-0/widget
      text: 'E0305 10:20:07.482139       1 sync.go:77] Get "https://api-int.demo.example.test:6443/version": dial tcp 10.0.0.2:6443: connect: connection refused'
      severity: critical
    - {log: &many openshift-demo/widget-$n/widget$n, text: &gone "E0305 10:20:07.482139       1 sync.go:77] dial tcp 10.0.0.9:8443: connect: no route to host", every: 4s, from: 20m, severity: warning}
    - {log: *many, text: "E0305 10:20:07.482139       1 sync.go:77] dial tcp 10.0.0.9:8443: i/o timeout", every: 4s, from: 20m}
    - {log: *many, text: 'E0305 10:20:07.482139       1 sync.go:77] Get "https://172.30.0.1:443/version": net/http: TLS handshake timeout', every: 4s, from: 20m}
    - {log: *many, text: 'E0305 10:20:07.482139       1 sync.go:77] Get "https://172.30.0.1:443/version": http2: client connection lost', every: 4s, from: 20m}
  quiet:
    - {name: only one program, log: *widget, text: *gone}
    - {name: a rollout, log: *many, text: 'E0305 10:20:07.482139       1 sync.go:77] Get "https://localhost:6443/version": dial tcp [::1]:6443: connect: connection refused', every: 4s, from: 20m}
