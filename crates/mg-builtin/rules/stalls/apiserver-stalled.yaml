id: apiserver-stalled
severity: critical
title: The API server on {node} froze for {silence}
brief: a frozen API server
component: kube-apiserver
match:
  analyzer: server-stall
group_by: [node]
signals:
  api-timeout:
    in: [kube-controller-manager, kube-scheduler]
    any:
      - "error retrieving resource lock <request>Client.Timeout exceeded"
      - "error retrieving resource lock <request>: context deadline exceeded"
      - "Error retrieving lease lock<request>Client.Timeout exceeded"
      - "Error retrieving lease lock<request>: context deadline exceeded"
breaks: api
needs: host
causes:
  - {rule: kcm-node-status-unknown}
  - {rule: apiserver-request-timeout}
  - {rule: etcd-unresponsive, same: node}
explanation: >-
  The API server was silent for {silence}: {reason}. One that waits for etcd or for a webhook says
  so, so this one was not running at all. Lost leases of that time are effects.
next_steps:
  - Check CPU steal, memory pressure and pause events for {node} in the cloud's or hypervisor's metrics.
  - "See whether the node's other logs stopped too: `mg-analyze logs --merge --node {node} --from INPUT`"
sources:
  - https://github.com/kubernetes/apiserver/blob/master/pkg/server/filters/timeout.go
  - https://github.com/kubernetes/client-go/blob/master/tools/leaderelection/leaderelection.go
tests:
  fires:
    - log: kube-apiserver
      text: &work 'I0305 10:20:07.482139       1 handler.go:288] Adding GroupVersion metrics.k8s.io v1beta1 to ResourceManager'
      until: 10m
      and:
        - &after {log: kube-apiserver, text: *work, from: 6m}
        - &waiting
          log: kube-scheduler
          node: demo-master-1
          text: 'E0305 10:20:17.482139       1 leaderelection.go:448] error retrieving resource lock kube-system/kube-scheduler: Get "https://api-int.demo.example.test:6443/apis/coordination.k8s.io/v1/namespaces/kube-system/leases/kube-scheduler?timeout=5s": context deadline exceeded'
          from: 9m50s
          until: 6m10s
        - <<: *waiting
          node: demo-master-2
          text: 'E0305 10:20:17.482139       1 leaderelection.go:452] "Error retrieving lease lock" err="Get \"https://api-int.demo.example.test:6443/apis/coordination.k8s.io/v1/namespaces/kube-system/leases/kube-scheduler?timeout=5s\": net/http: request canceled (Client.Timeout exceeded while awaiting headers)" lock="kube-system/kube-scheduler"'
      title: The API server on demo-master-0 froze for 4m
      state: resolved
  quiet:
    - {name: idle, log: kube-apiserver, text: *work, until: 10m, and: [*after]}
    - {name: one other node is cut off, log: kube-apiserver, text: *work, until: 10m, and: [*after, *waiting]}
