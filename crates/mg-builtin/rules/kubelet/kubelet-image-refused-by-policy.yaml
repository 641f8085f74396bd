id: kubelet-image-refused-by-policy
severity: warning
title: "The node's image policy refuses the image of {subjects}: {error}"
brief: an image refused by policy
component: Node / CRI-O
match:
  - &refused
    in: [containers, events/Pod]
    any:
      - "Source image rejected: <error>"
      - "because the signature validation failed"
      - "short name mode is enforcing, but image name "
      - "did not resolve to an alias and no "
    unless: [must-gather]
    capture: ["Failed to inspect image <image>: <error>", 'pull image "<image>": <error>']
    subject: pod
    for: 1m
  - {<<: *refused, in: kubelet, with: [' pod="']}
group_by: [namespace]
resolved_when: {healthy: true}
breaks: pods
explanation: >-
  CRI-O itself refuses the image, so trying again does not help. Its registry is blocked or not among
  the allowed ones, it lacks a signature that a policy asks for, or its name has no registry and could
  mean several. A mirror must hold an image's signatures too.
next_steps:
  - "Read the allowed and blocked registries: `oc get image.config/cluster -o yaml`"
  - "Read the policy as the node has it: `oc debug node/{node} -- chroot /host cat /etc/containers/policy.json`"
  - If the name is short, write it with its registry in the workload.
sources:
  - https://github.com/cri-o/cri-o/blob/main/server/image_pull.go
  - https://github.com/cri-o/cri-o/blob/main/internal/storage/image.go
tests:
  fires:
    - {name: 4.12 to 5.0, event: Pod/openshift-demo/widget-0, reason: Failed, text: &blocked 'Failed to pull image "registry.example.test/demo/widget:1.4": Source image rejected: Running image docker://registry.example.test/demo/widget:1.4 is rejected by policy.'}
    - name: 4.15 to 5.0
      waiting: openshift-demo/widget-0/widget
      reason: SignatureValidationFailed
      text: "image pull failed for registry.example.test/demo/widget:1.4 because the signature validation failed: Source image rejected: A signature was required, but no signature exists"
      title: "The node's image policy refuses the image of widget-0: A signature was required, but no signature exists"
    - {name: 4.22 and 5.0, event: Pod/openshift-demo/widget-0, reason: InspectFailed, text: 'Failed to inspect image "": short name mode is enforcing, but image name widget:1.4 returns ambiguous list'}
    - {name: 4.12 to 5.0, log: kubelet, text: 'E0305 10:20:07.482139    2210 pod_workers.go:1301] "Error syncing pod, skipping" err="short-name \"widget\" did not resolve to an alias and no unqualified-search registries are defined" pod="openshift-demo/widget-0"'}
  quiet:
    - {name: soon corrected, event: Pod/openshift-demo/widget-0, reason: Failed, text: *blocked, from: 20s}
