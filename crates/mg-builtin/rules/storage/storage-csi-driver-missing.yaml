id: storage-csi-driver-missing
severity: warning
title: The CSI driver {driver|of a volume} does not run on {nodes|a node}
brief: a missing CSI driver
component: Storage / Kubernetes External Components
match:
  - &events
    in: events/Pod
    any:
      - "driver name <driver> not found in the list of registered CSI drivers"
      - "dial unix /var/lib/kubelet/plugins/<driver>/csi.sock: connect: "
    subject: pod
    # A driver registers a little after its node boots, or its pod is replaced.
    at_least: 3
    # The kubelet backs off, so its ninth try comes after two minutes and its tenth after four.
    for: 2m
  # The journal does not give the pod's namespace.
  - {<<: *events, in: kubelet, subject: {kind: CSIDriver, namespace: "", name: "{driver}"}}
group_by: [driver]
resolved_when: {quiet_for: 6m}
breaks: volumes
explanation: >-
  The kubelet mounts and unmounts such a volume through the driver's pod on the same node, and none has
  registered or answers there. That pod is failing, does not tolerate the node's taints, or the driver
  was removed while its volumes remain.
next_steps:
  - "See which drivers the node has: `oc describe csinode {node}`"
  - "Find the driver's pod there: `oc get pods -A -o wide --field-selector spec.nodeName={node} | grep -i csi`"
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/volume/csi/csi_client.go
tests:
  fires:
    - name: 4.12 to 5.0
      event: Pod/openshift-demo/widget-0
      reason: FailedMount
      text: &absent 'MountVolume.MountDevice failed for volume "pvc-3f1c" : kubernetes.io/csi: attacher.MountDevice failed to create newCsiDriverClient: driver name disk.example.test not found in the list of registered CSI drivers'
      title: The CSI driver disk.example.test does not run on demo-master-0
    - {name: 4.12 to 5.0, log: kubelet, text: 'E0305 10:20:07.482139    2210 nestedpendingoperations.go:348] Error: MountVolume.SetUp failed for volume "pvc-3f1c" : rpc error: code = Unavailable desc = connection error: desc = "transport: Error while dialing: dial unix /var/lib/kubelet/plugins/disk.example.test/csi.sock: connect: connection refused"'}
  quiet:
    - {name: after a boot, event: Pod/openshift-demo/widget-0, reason: FailedMount, text: *absent, from: 1m}
