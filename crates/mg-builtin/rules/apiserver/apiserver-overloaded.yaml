id: apiserver-overloaded
severity: warning
title: The API server was overloaded and turned requests away
brief: an overloaded API server
component: kube-apiserver
match:
  # A server that starts or stops does this briefly.
  - &shed
    in: logs
    any: ["Too many requests, please try again later.", "the server has received too many requests and has asked us to try again later"]
    subject: {kind: ClusterOperator, name: kube-apiserver}
    distinct: {of: reporter, at_least: 3}
    within: 5m
    for: 5m
  # One client alone may be the one that is rightly held back, so it takes more.
  - {<<: *shed, distinct: {of: minute, at_least: 5}}
resolved_when: {quiet_for: 2m}
breaks: api
needs: etcd
causes:
  - {rule: apiserver-request-timeout}
explanation: >-
  The server's queues were full, so it answered with status 429. Either some client floods it, or
  slow answers from etcd keep ordinary requests in flight for too long.
next_steps:
  - "See which priority level rejects: `oc get --raw /debug/api_priority_and_fairness/dump_priority_levels`"
  - "Find the busiest client in the audit logs: `oc adm must-gather -- /usr/bin/gather_audit_logs`"
sources:
  - https://github.com/kubernetes/apiserver/blob/master/pkg/server/filters/maxinflight.go
  - https://github.com/kubernetes/apimachinery/blob/master/pkg/api/errors/errors.go
known_issues:
  - id: MCO-1094
    url: https://issues.redhat.com/browse/MCO-1094
    summary: Kubelets post their status far too often, which loads the control plane.
    fixed_in: [4.12.53, 4.13.37, 4.14.16]
    affects_from: [4.12.51, 4.13.33, 4.14.12]
tests:
  fires:
    - &shedding
      log: kube-controller-manager
      text: "E0305 10:20:07.482139       1 reflector.go:138] failed to list *v1.Pod: the server has received too many requests and has asked us to try again later (get pods)"
    - {log: openshift-demo/operator-$n/operator-$n, text: "E0305 10:20:07.482139       1 sync.go:77] sync failed: Too many requests, please try again later.", every: 1m}
  quiet:
    - {<<: *shedding, name: a server that starts, from: 1m, every: 2s}
    - {name: the client's own limit, log: kube-controller-manager, text: "I0305 10:20:07.482139       1 request.go:665] Waited for 1.04s due to client-side throttling, not priority and fairness, request: GET:https://192.0.2.1:443/apis"}
