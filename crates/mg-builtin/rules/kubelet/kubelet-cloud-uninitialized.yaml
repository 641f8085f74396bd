id: kubelet-cloud-uninitialized
severity: critical
title: The cloud provider has not initialized {nodes}
brief: uninitialized nodes
component: Cloud Compute / Cloud Controller Manager
match:
  - kind: Node
    each: spec.taints
    when: item.?key.orValue('') == 'node.cloudprovider.kubernetes.io/uninitialized'
    since: object.metadata.?creationTimestamp.orValue('')
    evidence: key
    for: 10m
  - in: kubelet
    any:
      - "failed to get node address from cloud provider"
      - "Unable to construct v1.Node object for kubelet"
      - "could not init cloud provider"
    at_least: 5
    within: 10m
    for: 5m
    severity: warning
resolved_when: {quiet_for: 5m}
breaks: [nodes, room]
needs: [cloud-api, cloud-controller]
causes:
  - {rule: kubelet-start-failed, same: node}
explanation: >-
  A new node keeps a taint until the cloud controller has matched it to an instance and given it its
  addresses. Meanwhile almost no pod is scheduled there. The usual reasons are wrong credentials, a wrong
  cloud configuration, or a host name that differs from the instance's.
next_steps:
  - "Find the cloud controller and read its log: `oc get pods -n openshift-cloud-controller-manager`"
  - "Check its configuration: `oc get configmap -n openshift-config cloud-provider-config -o yaml`"
sources:
  - https://github.com/kubernetes/cloud-provider/blob/master/api/well_known_taints.go
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/kubelet_node_status.go
tests:
  fires:
    - objects:
        - kind: Node
          metadata: {name: demo-master-0, creationTimestamp: $now-90m}
          spec: &tainted {taints: [{key: node.cloudprovider.kubernetes.io/uninitialized, value: "true", effect: NoSchedule}]}
    - {name: 4.12 to 4.20, log: kubelet, text: 'E0305 10:20:07.482139    2210 kubelet_node_status.go:589] "Failed to set some node status fields" err="failed to get node address from cloud provider: instance not found" node="demo-master-0"'}
    - {name: 4.12 to 5.0, log: kubelet, text: 'E0305 10:20:07.482139    2210 kubelet_node_status.go:70] "Unable to construct v1.Node object for kubelet" err="failed to get instance ID from cloud provider: instance not found"'}
    - {name: before 4.12, log: kubelet, text: 'E0305 10:20:07.482139    2210 server.go:292] "Failed to run kubelet" err="failed to run Kubelet: could not init cloud provider \"vsphere\": no configuration"'}
  quiet:
    - {name: a new node, objects: [{kind: Node, metadata: {name: demo-worker-0, creationTimestamp: $now-1m}, spec: *tainted}]}
