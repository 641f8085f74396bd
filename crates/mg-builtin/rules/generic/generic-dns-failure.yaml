id: generic-dns-failure
severity: warning
role: generic
title: "{reporter} cannot resolve {host|names}: {error}"
brief: "{host|names} not resolved"
component: Networking / DNS
match:
  # Every node and control-plane program needs this name.
  - in: &places [logs, events, containers]
    any:
      - "lookup <host> on <resolver>: no such host"
      - "lookup <host>: no such host"
      - "lookup <host>: i/o timeout"
      - "lookup <host> on <resolver>:53: read udp "
      - "lookup <host> on <resolver>:53: server misbehaving"
    with: ["lookup api-int."]
    capture: ["dial tcp: <error>"]
    at_least: 5
    for: 5m
    severity: critical
  # The resolver answers that there is no such record.
  - &missing
    in: *places
    any: &unknown ["lookup <host> on <resolver>: no such host", "lookup <host>: no such host"]
    # A Service comes and goes with its owner, and a disconnected cluster resolves no public name.
    unless: &routine [".svc", "alertmanager-operated", "api-int.", "openshift.com", "redhat.com", "redhat.io", "quay.io", "docker.io", "ailed calling webhook", "Scrape failed"]
    set: {error: no such host}
    distinct: {of: reporter, at_least: 2}
    at_least: 10
    within: 5m
    for: 8m
  - {<<: *missing, distinct: {of: minute, at_least: 5}, at_least: 5, within: 6m, for: 5m, severity: info}
  - {in: conditions/ClusterOperator, any: *unknown, with: ["^Degraded=True ", "^Available=False "], unless: *routine, set: {error: no such host}, for: 10m}
  # It does not answer, whatever the name, so these make one finding.
  - &silent
    in: *places
    any: ["lookup <query>: i/o timeout", "lookup <query> on <resolver>:53: read udp "]
    unless: ["api-int.", "openshift.com", "redhat.com", "redhat.io", "quay.io", "docker.io"]
    set: {error: the resolver does not answer, via: cluster DNS}
    distinct: {of: reporter, at_least: 2}
    at_least: 10
    within: 5m
    for: 8m
  - {<<: *silent, distinct: {of: minute, at_least: 5}, at_least: 5, within: 6m, for: 5m, severity: info}
group_by: [host]
resolved_when: {quiet_for: 4m}
breaks: [name-resolution, api-access]
needs: name-resolution
explanation: >-
  "No such host" means that the resolver works and has no record of the name. A timeout means that
  the resolver itself is down or out of reach, which affects every name.
next_steps:
  - "Try the name from the node: `oc debug node/{node} -- chroot /host getent hosts {host}`"
  - "If it works there, check the cluster's own resolvers: `oc get pods -n openshift-dns -o wide`"
sources:
  - https://github.com/kubernetes/client-go/issues/1019
  - https://github.com/kubernetes-sigs/cluster-api-provider-azure/pull/1044
tests:
  fires:
    - log: &widget openshift-demo/widget-0/widget
      text: 'E0305 10:20:07.482139       1 sync.go:77] Get "https://api-int.demo.example.test:6443/version": dial tcp: lookup api-int.demo.example.test on 10.0.0.2:53: no such host'
      title: "widget cannot resolve api-int.demo.example.test: lookup api-int.demo.example.test on 10.0.0.2:53: no such host"
      severity: critical
    - log: *widget
      text: &store 'E0305 10:20:07.482139       1 sync.go:77] Get "https://store.example.test/": dial tcp: lookup store.example.test: no such host'
      and: [{log: openshift-demo/gadget-0/gadget, text: *store}]
      severity: warning
    - {name: only one program, log: *widget, text: *store, severity: info}
    - log: *widget
      text: 'E0305 10:20:07.482139       1 sync.go:77] dial tcp: lookup store.example.test: i/o timeout'
      and: [{log: openshift-demo/gadget-0/gadget, text: "E0305 10:20:07.482139       1 sync.go:77] dial tcp: lookup queue.example.test on 172.30.0.10:53: read udp 10.128.0.9:41234->172.30.0.10:53: read: connection refused"}]
      severity: warning
    - condition: ClusterOperator/authentication Degraded=True
      text: 'OAuthServerRouteEndpointAccessibleControllerDegraded: Get "https://oauth-openshift.apps.demo.example.test/healthz": dial tcp: lookup oauth-openshift.apps.demo.example.test on 172.30.0.10:53: no such host'
      title: "authentication cannot resolve oauth-openshift.apps.demo.example.test: no such host"
  quiet:
    - {name: briefly, log: *widget, text: *store, from: 2m}
    - {name: disconnected, log: *widget, text: "E0305 10:20:07.482139       1 sync.go:77] dial tcp: lookup infogw.api.openshift.com on 172.30.0.10:53: no such host"}
