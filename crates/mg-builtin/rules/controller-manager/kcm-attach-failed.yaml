id: kcm-attach-failed
severity: warning
role: wrapper
title: "{verb} of volume {volume} fails: {error}"
brief: volumes not attaching
component: Storage
match:
  # One retry is common.
  - &failed
    in: events/Pod
    any: ['AttachVolume.Attach failed for volume "<volume>"', 'DetachVolume.Detach failed for volume "<volume>"']
    capture: ["Volume.<verb> failed for volume", '" : <error>']
    for: 5m
  - {<<: *failed, in: kube-controller-manager, subject: {kind: Volume, name: "{volume}"}}
resolved_when:
  healthy: true
  quiet_for: 5m
  seen: ['AttachVolume.Attach succeeded for volume "<volume>"', 'DetachVolume.Detach succeeded for volume "<volume>"']
needs: cloud-api
causes:
  - {rule: kubelet-mount-timeout, same: subject}
explanation: >-
  The storage back end refuses to attach or detach this volume, or does not answer in time. A pod
  that needs it stays in ContainerCreating.
next_steps:
  - "Read the error on its attachment: `oc get volumeattachments -o custom-columns=PV:.spec.source.persistentVolumeName,Node:.spec.nodeName,Error:.status.attachError.message`"
  - "Read the log of the CSI driver's controller: `oc get pods -n openshift-cluster-csi-drivers`"
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/volume/util/operationexecutor/operation_generator.go
  - https://github.com/kubernetes-sigs/vsphere-csi-driver/issues/2522
tests:
  fires:
    - &event
      event: Pod/openshift-demo/widget-0
      reason: FailedAttachVolume
      text: 'AttachVolume.Attach failed for volume "pvc-3f1c" : CNS: Failed to retrieve datastore for vol 7a2e'
      title: "Attach of volume pvc-3f1c fails: CNS: Failed to retrieve datastore for vol 7a2e"
    - log: kube-controller-manager
      text: 'E0305 10:20:07.482139       1 nestedpendingoperations.go:301] Operation for "{volumeName:kubernetes.io/csi/disk.example.test^7a2e podName: nodeName:}" failed. Error: DetachVolume.Detach failed for volume "pvc-3f1c" (UniqueName: "kubernetes.io/csi/disk.example.test^7a2e") on node "demo-worker-0" : rpc error: code = Internal desc = disk is busy'
  quiet:
    - {<<: *event, name: one retry, from: 40s}
