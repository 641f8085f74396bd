id: kubelet-mount-failed
severity: warning
role: wrapper
title: "Mounting {volume} fails for {pod|a pod}: {error}"
brief: a failing mount
component: Storage
match:
  - &events
    in: events/Pod
    any:
      - 'MountVolume.SetUp failed for volume "<volume>"'
      - 'MountVolume.Setup failed while expanding volume for volume "<volume>"'
      - 'MountVolume.NodeAffinity check failed for volume "<volume>"'
      - 'MountVolume.NewMounter initialization failed for volume "<volume>"'
      - 'MountVolume.WaitForAttach failed for volume "<volume>"'
      - 'MapVolume.SetUpDevice failed for volume "<volume>"'
      - 'MapVolume.MapPodDevice failed for volume "<volume>"'
    # A missing object has a rule of its own. The rest only say that the kubelet waits for the API.
    unless:
      - 're:(secret|configmap)s? [^ ]+ not found'
      - '" not registered'
      - " cache: timed out waiting"
      - "failed to fetch token"
    capture: ["Output: <error>", " : <error>", ' pod "<pod>"']
    subject: pod
    at_least: 2
    # The kubelet backs off, so its ninth try comes after two minutes and its tenth after four.
    for: 2m
  # The journal does not give the pod's namespace.
  - {<<: *events, in: kubelet, subject: {kind: Volume, namespace: NAMESPACE, name: "{volume}"}}
resolved_when: {healthy: true}
breaks: pods
needs: volumes
causes:
  - {rule: kubelet-mount-timeout, same: subject}
  - {rule: monitoring-rollout-failed, same: namespace}
explanation: >-
  The node cannot give the pod its volume, so the pod cannot start. An `rpc error` is the CSI driver's
  own answer, and the log of its pod on that node has more. For NFS the usual reasons are a wrong path,
  an export that does not allow this node, or a firewall.
next_steps:
  - "Read the command and its output: `oc describe pod -n {namespace} {pod}`"
  - "Check the server and the path: `oc describe pv {volume}`"
sources:
  - https://github.com/kubernetes-sigs/nfs-subdir-external-provisioner/issues/333
  - https://github.com/openshift/origin/issues/13232
known_issues:
  - id: STOR-2486
    url: https://issues.redhat.com/browse/STOR-2486
    summary: vSAN file volumes, and the volumes of some NFS servers, cannot be mounted.
    fixed_in: [4.19.3]
    affects_from: [4.19.0]
    mentions: ["nfs"]
tests:
  fires:
    - event: Pod/openshift-demo/widget-0
      reason: FailedMount
      text: &nfs |
        MountVolume.SetUp failed for volume "shared" : mount failed: exit status 32
        Mounting command: mount
        Output: mount.nfs: access denied by server while mounting nfs.example.test:/shared
    - {name: 4.12 to 5.0, log: kubelet, text: 'E0305 10:20:07.482139    2210 nestedpendingoperations.go:348] Error: MountVolume.SetUp failed for volume "shared" (UniqueName: "kubernetes.io/nfs/3f1c-shared") pod "widget-0" (UID: "3f1c") : mount failed: exit status 32'}
    - {name: 4.12 to 5.0, log: kubelet, text: 'E0305 10:20:07.482139    2210 nestedpendingoperations.go:348] Error: MountVolume.SetUp failed for volume "pvc-3f1c" (UniqueName: "kubernetes.io/csi/disk.example.test^vol-7") pod "widget-0" (UID: "3f1c") : rpc error: code = Internal desc = volume is not staged'}
    - {name: 4.12 to 5.0, event: Pod/openshift-demo/widget-0, reason: FailedMount, text: 'MountVolume.SetUp failed for volume "keys" : hostPath type check failed: /etc/keys is not a directory', title: "Mounting keys fails for widget-0: hostPath type check failed: /etc/keys is not a directory"}
    - {name: 4.12 to 5.0, event: Pod/openshift-demo/widget-0, reason: FailedMount, text: 'MountVolume.Setup failed while expanding volume for volume "pvc-3f1c" : Expander.NodeExpand failed to expand the volume'}
    - {name: 4.12 to 5.0, event: Pod/openshift-demo/widget-0, reason: FailedMount, text: 'MountVolume.NodeAffinity check failed for volume "pvc-3f1c" : no matching NodeSelectorTerms'}
    - {name: 4.12 to 5.0, event: Pod/openshift-demo/widget-0, reason: FailedMount, text: 'MountVolume.NewMounter initialization failed for volume "pvc-3f1c" : path "/mnt/local-storage/sdb" does not exist'}
    - {name: 4.12 to 5.0, event: Pod/openshift-demo/widget-0, reason: FailedMount, text: 'MountVolume.WaitForAttach failed for volume "pvc-3f1c" : no fc disk found'}
    - {name: 4.12 to 5.0, event: Pod/openshift-demo/widget-0, reason: FailedMapVolume, text: 'MapVolume.SetUpDevice failed for volume "pvc-3f1c" : rpc error: code = Internal desc = device not found'}
    - {name: 4.12 to 5.0, event: Pod/openshift-demo/widget-0, reason: FailedMapVolume, text: 'MapVolume.MapPodDevice failed for volume "pvc-3f1c" : rpc error: code = Internal desc = device not found'}
  quiet:
    - {name: for a minute, event: Pod/openshift-demo/widget-0, reason: FailedMount, text: *nfs, from: 1m}
    - {name: the kubelet has just started, event: Pod/openshift-demo/widget-0, reason: FailedMount, text: 'MountVolume.SetUp failed for volume "tls" : object "openshift-demo"/"widget-tls" not registered'}
    - {name: a missing Secret, event: Pod/openshift-demo/widget-0, reason: FailedMount, text: 'MountVolume.SetUp failed for volume "tls" : secret "widget-tls" not found'}
