id: net-ipam-exhausted
severity: warning
title: "{node|A node} has no pod address left in {range|its subnet}"
brief: no free pod addresses
component: Networking / multus
match:
  - in: [events/Pod, openshift-sdn/*, kubelet, crio]
    any: ["no IP addresses available in range set: <range>"]
  - in: [events/Pod, openshift-ovn-kubernetes/*]
    any: ["failed to assign pod addresses for "]
    with: ["range is full", "subnet address pool exhausted"]
    capture: [" on switch: <node>, err", " on node: <node>, err"]
    at_least: 3
group_by: [node]
breaks: pod-network
explanation: >-
  Every address of the node's range is reserved, so no further pod can start there. If the node runs
  far fewer pods than the range holds, the reservations of deleted pods have leaked.
next_steps:
  - "Count its pods: `oc get pods -A --field-selector spec.nodeName={node} --no-headers | wc -l`"
  - "Compare with the reservations: `oc debug node/{node} -- ls -R /host/var/lib/cni/networks`"
sources:
  - https://github.com/openshift/sdn/blob/release-4.14/pkg/network/node/pod.go
tests:
  fires:
    - event: Pod/openshift-demo/widget-0
      reason: FailedCreatePodSandBox
      text: "Failed to create pod sandbox: CNI request failed with status 400: 'failed to run IPAM for 3f1c: failed to run CNI IPAM ADD: failed to allocate for range 0: no IP addresses available in range set: 10.128.0.1-10.128.1.254"
      title: demo-master-0 has no pod address left in 10.128.0.1-10.128.1.254
    - {log: openshift-sdn/sdn, text: "W0305 10:20:07.482139    2210 pod.go:274] CNI_ADD shop/web-0 failed: failed to run IPAM for 3f1c: failed to allocate for range 0: no IP addresses available in range set: 10.128.0.1-10.128.1.254"}
    - {name: OVN-Kubernetes, event: Pod/openshift-demo/widget-0, reason: ErrorAddingResource, text: 'failed to assign pod addresses for pod default/openshift-demo/widget-0 on switch: demo-master-0, err: range is full'}
    - {name: newer OVN-Kubernetes, event: Pod/openshift-demo/widget-0, reason: ErrorAddingResource, text: 'failed to assign pod addresses for default/openshift-demo/widget-0: subnet address pool exhausted'}
  quiet:
    - {name: another failure of IPAM, log: openshift-sdn/sdn, text: "W0305 10:20:07.482139    2210 pod.go:274] CNI_ADD shop/web-0 failed: failed to run IPAM for 3f1c: signal: killed"}
