id: net-secondary-range-exhausted
severity: warning
title: The secondary network {network|of a pod} has no address left in {range|its range}
brief: no free secondary addresses
component: Networking / multus
match:
  in: [events/Pod, kubelet]
  any: ["Could not allocate IP in range: ip: "]
  with: [FailedCreatePodSandBox, ' pod="']
  capture: [" / range: <range> / ", 'container to network "<network>"']
  subject: pod
  at_least: 2
group_by: [network]
resolved_when: {healthy: true}
breaks: pod-network
explanation: >-
  Whereabouts has reserved every address of this range, which all nodes share. If fewer pods use the
  network than the range holds, the reservations of pods that were lost with their node remain.
next_steps:
  - "Compare the reservations with the pods that exist: `oc get ippools.whereabouts.cni.cncf.io -n openshift-multus -o yaml`"
  - "Check that the reconciler runs: `oc get daemonset -n openshift-multus whereabouts-reconciler`"
sources:
  - https://github.com/openshift/whereabouts-cni/blob/release-4.22/pkg/allocate/allocate.go
tests:
  fires:
    - name: 4.12 to 4.22
      event: Pod/openshift-demo/widget-0
      reason: FailedCreatePodSandBox
      text: 'Failed to create pod sandbox: error adding container to network "storage": error at storage engine: Could not allocate IP in range: ip: 192.0.2.1 / - 192.0.2.14 / range: 192.0.2.0/28 / excludeRanges: []'
      title: The secondary network storage has no address left in 192.0.2.0/28
  quiet:
    - {event: Pod/openshift-demo/widget-0, reason: FailedCreatePodSandBox, text: 'Failed to create pod sandbox: error adding container to network "storage": error at storage engine: context deadline exceeded'}
