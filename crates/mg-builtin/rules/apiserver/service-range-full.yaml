id: service-range-full
severity: warning
scope: platform
title: "No {resource|address} is left for new Services: range is full"
brief: a full service range
component: kube-apiserver
match:
  in: [logs, events, conditions]
  any: ["failed to allocate a serviceIP", "failed to allocate a nodePort"]
  with: ["range is full"]
  capture: ['re:failed to allocate a (?<resource>serviceIP|nodePort)']
group_by: [resource]
explanation: >-
  Every address of the service network, or every port of the node port range, is taken, so no
  Service that needs one can be created. Existing Services keep working. Usually something creates
  Services and never deletes them.
next_steps:
  - "See which namespace holds the most: `oc get services -A`"
  - "Compare their number with the size of the range: `oc get network.config cluster -o yaml`"
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/registry/core/service/storage/alloc.go
tests:
  fires:
    - name: "4.12"
      log: shop/operator-0/operator
      text: "E0305 10:20:07.482139       1 sync.go:77] cannot create Service: Internal error occurred: failed to allocate a serviceIP: range is full"
      title: "No serviceIP is left for new Services: range is full"
    - name: a node port, 4.12 to 5.0
      log: shop/operator-0/operator
      text: "E0305 10:20:07.482139       1 sync.go:77] cannot create Service: Internal error occurred: failed to allocate a nodePort: range is full"
  quiet:
    - name: etcd did not answer
      log: shop/operator-0/operator
      text: "E0305 10:20:07.482139       1 sync.go:77] Internal error occurred: failed to allocate a serviceIP: etcdserver: request timed out"
