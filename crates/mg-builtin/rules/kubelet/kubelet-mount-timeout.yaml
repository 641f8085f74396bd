id: kubelet-mount-timeout
severity: warning
role: wrapper
title: "{pod|A pod} cannot mount {volumes|a volume}: {error}"
brief: unmounted volumes
component: Storage
match:
  - &events
    in: events/Pod
    any: ["MountVolume.MountDevice failed", "not found in the list of registered CSI drivers"]
    capture: ['failed for volume "<volumes>"', ' : <error>']
    subject: pod
    # A CSI driver registers a little after its node boots.
    at_least: 2
    for: 2m
  # The journal does not give the pod's namespace.
  - {<<: *events, in: kubelet, subject: {kind: Volume, namespace: NAMESPACE, name: "{volumes}"}}
  - in: [events/Pod, kubelet]
    # From 4.15 a timeout leaves no event, and only the pod worker's line in the journal.
    any: ["Unable to attach or mount volumes", 'err="unmounted volumes=[']
    unless: [openshift-must-gather, context canceled]
    capture: ["unmounted volumes=[<volumes>]", ']: <error>" pod=', "]: <error>"]
    subject: pod
    at_least: 2
    for: 5m
resolved_when: {healthy: true}
breaks: pods
needs: volumes
caused_by:
  - {rule: kcm-attach-failed, same: subject, within: 5m, outlasts: true}
  - {rule: kcm-multi-attach, same: subject, within: 5m, outlasts: true}
explanation: >-
  The pod cannot start until all its volumes are mounted, and the kubelet gives up on each try after
  two minutes. Only the volumes listed as unmounted matter; the pod's other events usually say why.
next_steps:
  - "Read the pod's other volume events: `oc describe pod -n {namespace} {pod}`"
  - "Check the attachments and the node's drivers: `oc get volumeattachment` and `oc describe csinode {node}`"
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/volumemanager/volume_manager.go
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/volume/csi/csi_client.go
tests:
  fires:
    - event: Pod/openshift-demo/widget-0
      reason: FailedMount
      text: &late "Unable to attach or mount volumes: unmounted volumes=[data], unattached volumes=[data kube-api-access-x2x9q]: timed out waiting for the condition"
      every: 2m
      title: "widget-0 cannot mount data: timed out waiting for the condition"
    - {name: 4.12 to 5.0, event: Pod/openshift-demo/widget-0, reason: FailedMount, text: 'MountVolume.MountDevice failed for volume "pvc-3f1c" : kubernetes.io/csi: attacher.MountDevice failed to create newCsiDriverClient: driver name disk.example.test not found in the list of registered CSI drivers'}
    - {name: 4.12 to 5.0, log: kubelet, text: 'E0305 10:20:07.482139    2210 nestedpendingoperations.go:348] Error: MountVolume.MountDevice failed for volume "pvc-3f1c" (UniqueName: "kubernetes.io/csi/disk.example.test^vol-7") pod "widget-0" (UID: "3f1c") : rpc error: code = Internal desc = device not found'}
    - {name: 4.12 to 4.14, log: kubelet, text: 'E0305 10:20:07.482139    2210 kubelet.go:1948] "Unable to attach or mount volumes for pod; skipping pod" err="unmounted volumes=[data], unattached volumes=[], failed to process volumes=[]: context deadline exceeded" pod="openshift-demo/widget-0"'}
    - {name: 4.15 to 5.0, log: kubelet, text: 'E0305 10:20:07.482139    2210 pod_workers.go:1301] "Error syncing pod, skipping" err="unmounted volumes=[data], unattached volumes=[], failed to process volumes=[]: context deadline exceeded" pod="openshift-demo/widget-0" podUID="3f1c"', every: 2m, title: "widget-0 cannot mount data: context deadline exceeded"}
  quiet:
    - {name: a slow attach, event: Pod/openshift-demo/widget-0, reason: FailedMount, text: *late, from: 2m, every: 2m}
