id: dns-upstream-failure
severity: warning
title: "Cluster DNS on {nodes|a node} cannot use its upstream resolver: {error}"
brief: no upstream DNS
component: Networking / DNS
match:
  # Stray timeouts are normal, and so is one name whose own servers are slow.
  - in: openshift-dns/dns
    any: ["plugin/errors: <rcode> <query> <type>: <error>"]
    with: ["i/o timeout", "connection refused", "no route to host"]
    # A disconnected cluster keeps asking for these.
    unless: &public ["openshift.com", "redhat.com", "redhat.io", "quay.io", "docker.io"]
    at_least: 20
    distinct: {of: query, at_least: 3}
    within: 5m
    for: 3m
  - in: openshift-dns/dns
    any: ["plugin/errors: <rcode> <query> <type>: <error>"]
    with: ["i/o timeout", "connection refused", "no route to host"]
    unless: *public
    at_least: 25
    within: 10m
    for: 8m
    severity: info
  - {in: [openshift-dns/dns, containers], any: ['detected for zone "<zone>"'], set: {error: its queries come back to it in a loop}, severity: critical}
  - {in: conditions/ClusterOperator/dns, any: ['DNS "default" is unavailable.'], supporting: true}
resolved_when: {quiet_for: 6m}
breaks: name-resolution
caused_by:
  - {rule: kernel-conntrack-full, same: node}
  - {rule: net-ovs-stalled, same: node}
explanation: >-
  CoreDNS answers for Services itself and forwards every other name to the node's resolver, which
  does not reply. Pods cannot resolve outside names. If only one node shows it, suspect that node's
  network rather than the resolver.
next_steps:
  - "See which resolver the node uses, and query it from there: `oc debug node/{node} -- cat /host/etc/resolv.conf`"
  - "Check the configured forwarders: `oc get dns.operator default -o yaml`"
sources:
  - https://github.com/coredns/coredns/blob/master/plugin/errors/errors.go
  - https://github.com/coredns/coredns/blob/master/plugin/loop/loop.go
tests:
  fires:
    - log: dns
      text: &timeout "[ERROR] plugin/errors: 2 host$n.example.test. A: read udp 10.128.0.9:41234->10.0.0.2:53: i/o timeout"
      every: 10s
      severity: warning
    - {log: dns, text: "[ERROR] plugin/errors: 2 host$n.example.test. AAAA: read udp 10.128.0.9:41234->10.0.0.2:53: read: connection refused", every: 10s}
    - {log: dns, text: '[FATAL] plugin/loop: Loop (127.0.0.1:41234 -> :5353) detected for zone ".", see https://coredns.io/plugins/loop#troubleshooting.', severity: critical}
  quiet:
    - {name: a trickle, log: dns, text: *timeout, every: 2m}
    - {name: its pods are not running, condition: ClusterOperator/dns Available=False, text: DNS "default" is unavailable.}
