id: apiserver-request-timeout
severity: warning
role: symptom
scope: platform
title: API requests timed out
brief: API timeouts
component: kube-apiserver
match:
  in: logs
  any:
    - request did not complete within requested timeout
    - "post-timeout activity - time-elapsed: "
    - Post-timeout activity
    - the server was unable to return a response in the time allotted
  # Operators go on quoting an error after it has passed. Leases have a rule of their own.
  unless: ["status_controller.go", "OperatorStatusChanged", "changed from ", "leaderelection.go"]
  subject: {kind: Service, namespace: default, name: kubernetes}
  # Clients that hang up cause a steady trickle.
  at_least: 50
  within: 5m
  for: 10s
resolved_when: {quiet_for: 40s}
breaks: api
needs: etcd
caused_by:
  - {rule: kcm-webhook-failed}
explanation: >-
  Many requests were still unanswered at their deadline. An API server mostly waits for etcd or for
  admission webhooks, unless its own node is short of CPU or memory.
next_steps:
  - "Check etcd first: `oc logs -n openshift-etcd -l app=etcd -c etcd --prefix --tail 2000 | grep warn`"
  - "Then the load on the control plane: `oc adm top nodes -l node-role.kubernetes.io/master`"
settled_by: The etcd and kube-apiserver logs of those minutes, and the control plane's CPU and memory metrics.
sources:
  - https://github.com/kubernetes/apiserver/blob/master/pkg/server/filters/timeout.go
tests:
  fires:
    - &late
      log: kube-apiserver
      text: 'E0305 10:20:07.482139       1 timeout.go:142] post-timeout activity - time-elapsed: 4.2ms, GET "/api/v1/namespaces/shop/configmaps/state-$n" result: <nil>'
      from: 20m
      every: 3s
    - {<<: *late, text: 'E0305 10:20:07.482139       1 timeout.go:140] "Post-timeout activity" logger="UnhandledError" timeElapsed="4.2ms" method="GET" path="/api/v1/nodes" result=null'}
    - {<<: *late, log: kube-controller-manager, text: "E0305 10:20:07.482139       1 controller.go:187] failed to update lease, error: Timeout: request did not complete within requested timeout 34s"}
    - {<<: *late, log: openshift-demo/widget-0/widget, text: "E0305 10:20:07.482139       1 sync.go:77] the server was unable to return a response in the time allotted, but may still be processing the request (get pods)"}
  quiet:
    - {<<: *late, name: the usual trickle, every: 30s}
