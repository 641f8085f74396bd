id: ignition-fetch-failed
severity: critical
title: "A new host cannot fetch its Ignition config: {error}"
brief: failing Ignition fetches
component: Machine Config Operator
match:
  # Hosts retry by design until the bootstrap host or the control plane serves them.
  # In a serial console, Ignition's lines stand among the kernel's.
  - &refused
    in: [ignition, kernel]
    any: ["GET error: <error>", "GET result: Internal Server Error"]
    for: 20m
  # Until then it is only worth a line.
  - {<<: *refused, for: 8m, severity: info}
  - in: [ignition, kernel]
    any: [":22623/config/<pool>: attempt #"]
    for: 20m
  - in: machine-config-server
    any: ["couldn't get config for req: "]
    capture: ["error: <error>"]
    at_least: 3
    for: 5m
    severity: warning
resolved_when: {seen: ["GET result: OK"]}
breaks: [joining, bootstrap]
caused_by:
  - {rule: generic-x509-expired, same: node}
  - {rule: generic-x509-unknown-authority, same: node}
  - {rule: install-ignition-certs-expired}
explanation: >-
  On its first boot a host downloads its configuration from port 22623 of api-int, and does nothing
  else until that works. It never starts a kubelet, so the cluster sees neither a node nor a
  certificate request from it.
next_steps:
  - "From the host's subnet, test the port: `curl -kI https://api-int.CLUSTER.DOMAIN:22623/healthz`"
  - "See whether its requests arrive: `oc logs -n openshift-machine-config-operator -l k8s-app=machine-config-server --tail=50`"
sources:
  - https://github.com/coreos/ignition/blob/main/internal/resource/http.go
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/server/api.go
  - https://github.com/okd-project/okd/issues/174
tests:
  fires:
    - log: ignition
      text: 'GET error: Get "https://api-int.demo.example.test:22623/config/worker": dial tcp 10.0.0.5:22623: i/o timeout'
    - log: kernel
      text: "ignition[812]: GET result: Internal Server Error"
    - log: ignition
      text: "GET https://api-int.demo.example.test:22623/config/worker: attempt #$n"
    - log: machine-config-server
      severity: warning
      text: "E0305 10:20:07.482139       1 api.go:117] couldn't get config for req: {worker 0xc0001}, error: could not fetch config rendered-worker-1a2b"
    - {log: ignition, text: "GET result: Internal Server Error", from: 10m, severity: info}
  quiet:
    - name: a worker waits for the control plane
      log: ignition
      from: 12m
      text: "GET result: Internal Server Error"
