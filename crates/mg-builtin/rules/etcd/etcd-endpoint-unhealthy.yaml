id: etcd-endpoint-unhealthy
severity: warning
role: symptom
title: "etcd endpoint {endpoint} failed its health check: {error}"
brief: an unhealthy etcd endpoint
component: Etcd
match:
  kind: EtcdEndpointHealth
  each: .
  # Some releases also list a Unix socket for each member, which never answers.
  when: item.?health.orValue(true) == false && !item.?endpoint.orValue('').startsWith('unix')
  evidence: error
  set: {endpoint: item.?endpoint.orValue(''), error: item.?error.orValue('no error given')}
  subject: {kind: ClusterOperator, name: etcd}
needs: [etcd-members, etcd]
causes:
  - {rule: etcd-quorum-fragile}
  - {rule: etcd-members-degraded}
explanation: >-
  When the gather asked, this member could not complete a request. It is down, cut off from the
  others, or was just restarting.
next_steps:
  - "Find the pod with that address, and read its log: `oc get pods -n openshift-etcd -l app=etcd -o wide`"
settled_by: The etcd log of that member, and the state of its node.
sources:
  - https://github.com/etcd-io/etcd/blob/release-3.5/etcdctl/ctlv3/command/ep_command.go
tests:
  fires:
    - files: {etcd_info/endpoint_health.json: '[{"endpoint":"https://192.0.2.3:2379","health":true},{"endpoint":"https://192.0.2.4:2379","health":false,"error":"context deadline exceeded"}]'}
      title: "etcd endpoint https://192.0.2.4:2379 failed its health check: context deadline exceeded"
  quiet:
    - files: {etcd_info/endpoint_health.json: '[{"endpoint":"https://192.0.2.3:2379","health":true},{"endpoint":"unixs://192.0.2.3:0","health":false,"error":"context deadline exceeded"}]'}
