id: kubelet-mount-failed
severity: warning
title: "Mounting {volume} fails for {pod|a pod}: {output|exit status 32}"
brief: a failing mount
component: Storage
match:
  - &events
    in: events/Pod
    any: ['MountVolume.SetUp failed for volume "<volume>"']
    with: ["exit status 32"]
    capture: ["Output: <output...>", ' pod "<pod>"']
    subject: pod
    at_least: 2
    for: 5m
  # The journal does not give the pod's namespace.
  - {<<: *events, in: kubelet, subject: {kind: Volume, namespace: NAMESPACE, name: "{volume}"}}
resolved_when: {healthy: true}
causes:
  - {rule: kubelet-mount-timeout, same: subject}
  - {rule: kcm-deployment-stalled, same: owner}
  - {rule: monitoring-rollout-failed, same: namespace}
explanation: >-
  The node ran the mount command and it failed, so the pod cannot start. For NFS the usual reasons are a
  wrong path, an export that does not allow this node, or a firewall.
next_steps:
  - "Read the command and its output: `oc describe pod -n {namespace} {pod}`"
  - "Check the server and the path: `oc describe pv {volume}`"
sources:
  - https://github.com/kubernetes-sigs/nfs-subdir-external-provisioner/issues/333
  - https://github.com/openshift/origin/issues/13232
tests:
  fires:
    - event: Pod/openshift-demo/widget-0
      reason: FailedMount
      text: &nfs |
        MountVolume.SetUp failed for volume "shared" : mount failed: exit status 32
        Mounting command: mount
        Output: mount.nfs: access denied by server while mounting nfs.example.test:/shared
    - {log: kubelet, text: 'E0305 10:20:07.482139    2210 nestedpendingoperations.go:348] Error: MountVolume.SetUp failed for volume "shared" (UniqueName: "kubernetes.io/nfs/3f1c-shared") pod "widget-0" (UID: "3f1c") : mount failed: exit status 32'}
  quiet:
    - {name: for a minute, event: Pod/openshift-demo/widget-0, reason: FailedMount, text: *nfs, from: 1m}
