id: kubelet-image-pull-not-found
severity: warning
title: "The registry lacks the image of {pod|a node}: {image|manifest unknown}"
brief: a missing image
component: "{operator_component}"
match:
  - &waiting
    kind: Pod
    each: status.containerStatuses
    when: >-
      item.?state.?waiting.?message.hasValue()
      && item.state.waiting.message.matches('manifest unknown|name unknown|no image found in |failed to resolve reference [^ ]+ [^ ]+ not found')
      && !object.metadata.namespace.startsWith('openshift-must-gather') && !item.?image.orValue('').startsWith('registry.redhat.io/redhat/')
      && !(object.metadata.namespace == 'openshift-marketplace' && object.metadata.name.matches('^(redhat|certified|community)-(operators|marketplace)-'))
    since: &unready >-
      object.?status.?conditions.orValue([]).filter(c, c.type == 'Ready' && has(c.lastTransitionTime)).map(c, c.lastTransitionTime)[?0].orValue('')
    evidence: state.waiting.message
    set: {image: "item.?image.orValue('')", error: item.state.waiting.message}
    for: 3m
  - {<<: *waiting, each: status.initContainerStatuses}
  - in: [events/Pod, kubelet]
    any: &errors
      - "manifest unknown"
      - ": name unknown"
      - "no image found in manifest list for architecture"
      - "no image found in image index for architecture"
      - 're:failed to resolve reference [^ ]+ [^ ]+ not found'
    with: ['Failed to pull image "', " with ErrImagePull: ", " with ImagePullBackOff: "]
    # The default catalogs cannot be pulled on a disconnected cluster, and a gather's own pod is no fault.
    unless: &expected
      - registry.redhat.io/redhat/
      - registry.access.redhat.com/redhat/
      - openshift-marketplace/redhat-
      - openshift-marketplace/certified-operators
      - openshift-marketplace/community-operators
      - _openshift-marketplace(
      - must-gather
    capture: &image ['Failed to pull image "<image>"', "docker://<image>: ", ' image="<image>"', '/v2/": <error>"', '.go:<line>] <error>', "registry <registry>: <error>", 'pull image "<image>": <error>']
    subject: pod
    at_least: 2
    for: 1m
  # These lines name no pod, so only a release image shows that the platform is concerned.
  - &nameless
    in: [kubelet, crio, release-image]
    any: *errors
    unless: [pod=, Container]
    with: [openshift-release-dev]
    capture: *image
    subject: {kind: Image, name: release}
    for: 5m
  - {<<: *nameless, in: crio, with: [], unless: [openshift-release-dev, registry.redhat.io/redhat/, registry.access.redhat.com/redhat/, must-gather], subject: node, severity: info}
  # The error is recorded on the first few tries only. It holds for as long as the pod backs off.
  - kind: Pod
    condition: Ready=False
    when: >-
      object.metadata.namespace != 'openshift-marketplace'
      && (object.status.?containerStatuses.orValue([]) + object.status.?initContainerStatuses.orValue([]))
        .exists(c, c.?state.?waiting.?reason.orValue('') in ['ImagePullBackOff', 'ErrImagePull'])
    evidence: status
    supporting: true
group_by: [namespace, registry]
resolved_when: {healthy: true}
breaks: pods
causes:
  # With mirrors, the source is tried last and is not expected to answer.
  - {rule: kubelet-image-pull-unreachable, same: subject}
  - {rule: kubelet-image-pull-auth, same: subject}
explanation: >-
  The registry answered, but has no such tag or digest, or none for the node's architecture. The
  reference is wrong, the image was deleted, or it was never mirrored. Where the message lists mirrors,
  their errors are the ones that count.
next_steps:
  - "Check the reference: `oc image info {image|IMAGE}`"
  - "See which mirrors are tried: `oc get imagedigestmirrorset,imagecontentsourcepolicy -o yaml`"
sources:
  - https://github.com/containers/image/blob/main/docker/docker_image_src.go
tests:
  fires:
    - {name: 4.12 to 5.0, event: Pod/openshift-demo/widget-0, reason: Failed, text: 'Failed to pull image "registry.example.test/demo/widget:1.4": reading manifest 1.4 in registry.example.test/demo/widget: manifest unknown'}
    - {waiting: openshift-demo/widget-0/widget, reason: ErrImagePull, text: "rpc error: code = Unknown desc = Error reading manifest 1.4 in registry.example.test/demo/widget: manifest unknown: manifest unknown"}
    - {name: 4.12 to 5.0, log: kubelet, text: 'E0305 10:20:07.482139    2210 pod_workers.go:1301] "Error syncing pod, skipping" err="failed to \"StartContainer\" for \"widget\" with ErrImagePull: \"initializing source docker://registry.example.test/demo/widget:1.4: (Mirrors also failed: [mirror.example.test/demo/widget:1.4: reading manifest 1.4 in mirror.example.test/demo/widget: manifest unknown]): pinging container registry registry.example.test: i/o timeout\"" pod="openshift-demo/widget-0"'}
    - {name: 4.12 to 5.0, log: crio, text: 'time="2025-03-05T10:20:07Z" level=warning msg="reading manifest 4.18.0 in quay.io/openshift-release-dev/ocp-release: manifest unknown"'}
    - {name: 4.12 to 5.0, log: crio, text: 'time="2025-03-05T10:20:07Z" level=warning msg="reading manifest 1.4 in registry.example.test/demo/widget: manifest unknown"', severity: info}
    - {name: 4.12 to 5.0, event: Pod/openshift-demo/widget-0, reason: Failed, text: 'Failed to pull image "registry.example.test/demo/widget:1.4": reading manifest 1.4 in registry.example.test/demo/widget: name unknown: repository name not known to registry'}
    - {name: 4.12 to 5.0, event: Pod/openshift-demo/widget-0, reason: Failed, text: 'Failed to pull image "registry.example.test/demo/widget:1.4": choosing image instance: no image found in manifest list for architecture "arm64", variant "v8", OS "linux"'}
    - {name: 4.12 to 5.0, event: Pod/openshift-demo/widget-0, reason: Failed, text: 'Failed to pull image "registry.example.test/demo/widget:1.4": choosing image instance: no image found in image index for architecture "arm64", variant "v8", OS "linux"'}
    - {name: containerd, event: Pod/openshift-demo/widget-0, reason: Failed, text: 'Failed to pull image "registry.example.test/demo/widget:1.4": failed to pull and unpack image "registry.example.test/demo/widget:1.4": failed to resolve reference "registry.example.test/demo/widget:1.4": registry.example.test/demo/widget:1.4: not found'}
  quiet:
    - {event: Pod/openshift-marketplace/redhat-operators-x2x9q, reason: Failed, text: 'Failed to pull image "registry.redhat.io/redhat/redhat-operator-index:v4.99": reading manifest v4.99 in registry.redhat.io/redhat/redhat-operator-index: manifest unknown'}
