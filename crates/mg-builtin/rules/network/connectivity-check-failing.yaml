id: connectivity-check-failing
severity: warning
role: symptom
scope: platform
title: Pods on {source} cannot reach {target}
brief: failing connectivity checks
component: Networking / cluster-network-operator
match: {analyzer: connectivity, for: 5m}
group_by: [source, target]
needs: [nodes, pod-network]
caused_by:
  - {rule: "net-*", same: node}
  - {rule: kubelet-crashloop, same: node, in: ["openshift-*apiserver", openshift-ovn-kubernetes, openshift-sdn, openshift-network-diagnostics]}
explanation: >-
  The cluster opens a test connection from one pod to each node and API server every minute, and
  these fail. A refusal means that the target is down. A timeout points to the pod network or a
  firewall between the nodes.
next_steps:
  - "Read the outages of each check: `oc get podnetworkconnectivitychecks -n openshift-network-diagnostics -o yaml`"
  - Check that the overlay's UDP port (6081 for OVN, 4789 for SDN) is open between the nodes.
settled_by: The logs of the network plugin on both nodes.
sources:
  - https://github.com/openshift/enhancements/blob/master/enhancements/kube-apiserver/stability-point-to-point-network-check.md
tests:
  fires:
    - objects:
        - &node {kind: Node, metadata: {name: demo-master-0}}
        - &failing
          kind: PodNetworkConnectivityCheck.controlplane.operator.openshift.io
          metadata: {namespace: openshift-network-diagnostics, name: network-check-source-demo-worker-0-to-network-check-target-demo-master-0}
          status:
            conditions: &unreachable
              - type: Reachable
                status: "False"
                reason: TCPConnectError
                message: "network-check-target-demo-master-0: failed to establish a TCP connection to 10.128.0.4:8080: dial tcp 10.128.0.4:8080: i/o timeout"
                lastTransitionTime: $now-30m
      title: Pods on demo-worker-0 cannot reach demo-master-0
    - objects:
        - {<<: *failing, metadata: {namespace: openshift-network-diagnostics, name: network-check-source-demo-worker-0-to-network-check-target-demo-infra-$n}}
      title: Pods on demo-worker-0 cannot reach most of its targets
  quiet:
    - name: left behind by an earlier source pod
      objects: [*node, {<<: *failing, status: {conditions: *unreachable, failures: [{time: $now-25m}]}}]
