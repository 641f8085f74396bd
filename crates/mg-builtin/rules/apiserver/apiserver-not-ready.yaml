id: apiserver-not-ready
severity: warning
role: wrapper
title: "An API server on {node|a node} fails its {check|etcd} check: {error}"
brief: an API server not ready
component: kube-apiserver
match:
  - &etcd
    in: kube-apiserver
    any: ["[-]etcd failed: ", "[-]etcd-readiness failed: ", "error getting data from etcd"]
    capture: &first ["[-]<check> failed: <error>"]
    for: 1m
  # The other checks fail in the first minute of each start, and "shutdown" in each rollout.
  - in: kube-apiserver
    any: ["[-]poststarthook/", "[-]informer-sync failed: ", "[-]autoregister-completion failed: "]
    unless: &stopping ["[-]shutdown failed"]
    capture: *first
    for: 5m
  # Only an API server's probes list an etcd check.
  - &probe
    in: [events/Pod, kubelet]
    any: ["[-]etcd failed: reason withheld", "[-]etcd-readiness failed: reason withheld"]
    capture: *first
    subject: pod
    for: 2m
  - {<<: *probe, any: [" failed: reason withheld"], with: ["[+]etcd ok", "[+]etcd excluded"], unless: *stopping, for: 5m}
  - in: kube-apiserver
    any: ['PostStartHook "<check>" failed: <error>']
    distinct: {of: minute, at_least: 2}
    severity: critical
resolved_when: {quiet_for: 2m}
breaks: api
needs: etcd
causes:
  - {rule: kubelet-crashloop, same: subject}
explanation: >-
  While a health check fails, load balancers send this API server no requests, and a failed start-up
  hook ends it. An etcd check that fails means that the trouble is in etcd or on the way to it.
next_steps:
  - "See every check: `oc get --raw '/readyz?verbose'`"
  - "The server's log gives the reason that probes withhold: `oc logs -n {namespace} {pod} | grep -F '[-]'`"
sources:
  - https://github.com/kubernetes/apiserver/blob/master/pkg/server/healthz/healthz.go
  - https://github.com/kubernetes/apiserver/blob/master/pkg/server/hooks.go
tests:
  fires:
    - log: kube-apiserver
      text: |
        I0305 10:20:07.482139       1 healthz.go:261] etcd check failed: readyz
        [-]etcd failed: error getting data from etcd: context deadline exceeded
      title: "An API server on demo-master-0 fails its etcd check: error getting data from etcd: context deadline exceeded"
    - &hook
      log: kube-apiserver
      text: |
        I0305 10:20:07.482139       1 healthz.go:261] poststarthook/rbac/bootstrap-roles check failed: readyz
        [-]poststarthook/rbac/bootstrap-roles failed: not finished
    - &event
      event: Pod/openshift-kube-apiserver/kube-apiserver-demo-master-0
      reason: ProbeError
      text: "Readiness probe error: HTTP probe failed with statuscode: 500\nbody: [+]ping ok\n[-]etcd failed: reason withheld"
    - {<<: *event, text: "Readiness probe error: HTTP probe failed with statuscode: 500\nbody: [+]etcd ok\n[-]informer-sync failed: reason withheld"}
    - log: kube-apiserver
      text: 'F0305 10:20:07.482139       1 hooks.go:203] PostStartHook "rbac/bootstrap-roles" failed: unable to initialize roles: timed out waiting for the condition'
      severity: critical
  quiet:
    - {<<: *hook, name: a start, from: 40s}
    - {<<: *event, name: a rollout, text: "Readiness probe error: HTTP probe failed with statuscode: 500\nbody: [+]etcd ok\n[-]shutdown failed: reason withheld"}
