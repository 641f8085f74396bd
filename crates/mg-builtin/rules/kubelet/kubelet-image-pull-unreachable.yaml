id: kubelet-image-pull-unreachable
severity: warning
title: "{pod|A node} cannot pull from {registry|the registry}: {error}"
brief: an unreachable registry
component: Node / CRI-O
match:
  - &waiting
    kind: Pod
    each: status.containerStatuses
    when: >-
      item.?state.?waiting.?message.hasValue()
      && ['pinging docker registry', 'pinging container registry', 'too many requests to registry', 'toomanyrequests: ',
        'the registry is unavailable', 'unexpected HTTP status: 5', 'failed to do request: ', ']: 50'].exists(text, item.state.waiting.message.contains(text))
      && !object.metadata.namespace.startsWith('openshift-must-gather') && !item.?image.orValue('').startsWith('registry.redhat.io/redhat/')
      && !(object.metadata.namespace == 'openshift-marketplace' && object.metadata.name.matches('^(redhat|certified|community)-(operators|marketplace)-'))
    since: &unready >-
      object.?status.?conditions.orValue([]).filter(c, c.type == 'Ready' && has(c.lastTransitionTime)).map(c, c.lastTransitionTime)[?0].orValue('')
    evidence: state.waiting.message
    set: {image: "item.?image.orValue('')", error: item.state.waiting.message}
    for: 3m
  - {<<: *waiting, each: status.initContainerStatuses}
  # The kubelet's own limit on pulls clears itself, unless it goes on.
  - {in: [events/Pod, kubelet], any: ["pull QPS exceeded"], unless: [must-gather], subject: pod, for: 9m}
  - in: [events/Pod, kubelet]
    any: &errors
      - "pinging docker registry <registry>: "
      - "pinging container registry <registry>: "
      - "too many requests to registry"
      - "toomanyrequests: "
      - "image pull failed for <registry>/<path> because the registry is unavailable"
      - "received unexpected HTTP status: 5"
      - 'failed to do request: Head "https://<registry>/'
      - "pulling from host <registry> failed with status code [<request>]: 5"
    with: ['Failed to pull image "', " with ErrImagePull: ", " with ImagePullBackOff: ", " with RegistryUnavailable: "]
    # The default catalogs cannot be pulled on a disconnected cluster, and a gather's own pod is no fault.
    unless: &expected
      - registry.redhat.io/redhat/
      - registry.access.redhat.com/redhat/
      - openshift-marketplace/redhat-
      - openshift-marketplace/certified-operators
      - openshift-marketplace/community-operators
      - _openshift-marketplace(
      - must-gather
    capture: &image ['Failed to pull image "<image>"', "docker://<image>: ", ' image="<image>"', '/v2/": <error>"', '.go:<line>] <error>', "registry <registry>: <error>", 'pull image "<image>": <error>', 'ull image "<registry>/']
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
        .exists(c, c.?state.?waiting.?reason.orValue('') in ['ImagePullBackOff', 'ErrImagePull', 'RegistryUnavailable'])
    evidence: status
    supporting: true
group_by: [registry]
resolved_when: {healthy: true}
breaks: pods
needs: [egress, name-resolution]
explanation: >-
  The node got no usable answer from the registry, so neither the credentials nor the image were tested.
  The end of the error tells whether DNS, a certificate, a proxy, routing or a rate limit is in the way.
next_steps:
  - "Try it from the node: `oc debug node/{node} -- chroot /host crictl pull {image|IMAGE}`"
  - "Check the proxy and the trusted registries: `oc get proxy/cluster image.config/cluster -o yaml`"
sources:
  - https://github.com/containers/image/blob/main/docker/docker_client.go
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/images/helpers.go
tests:
  fires:
    - {name: 4.12 to 5.0, event: Pod/openshift-demo/widget-0, reason: Failed, text: 'Failed to pull image "registry.example.test/demo/widget:1.4": pinging container registry registry.example.test: Get "https://registry.example.test/v2/": dial tcp 192.0.2.8:443: i/o timeout'}
    - {waiting: openshift-demo/widget-0/widget, reason: ErrImagePull, text: &old 'rpc error: code = Unknown desc = error pinging docker registry registry.example.test: Get "https://registry.example.test/v2/": x509: certificate signed by unknown authority'}
    - {name: 4.12 to 5.0, log: kubelet, text: 'E0305 10:20:07.482139    2210 pod_workers.go:1301] "Error syncing pod, skipping" err="failed to \"StartContainer\" for \"widget\" with ErrImagePull: \"too many requests to registry\"" pod="openshift-demo/widget-0"'}
    - {name: 4.12 to 5.0, event: Pod/openshift-demo/widget-0, reason: Failed, text: &qps 'Failed to pull image "registry.example.test/demo/widget:1.4": pull QPS exceeded'}
    - {log: release-image, text: 'Error: initializing source docker://quay.io/openshift-release-dev/ocp-release:4.18.0: pinging container registry quay.io: Get "https://quay.io/v2/": dial tcp 192.0.2.8:443: i/o timeout'}
    - {name: 4.12 to 5.0, log: crio, text: 'time="2025-03-05T10:20:07Z" level=warning msg="pinging container registry registry.example.test: connection refused"', severity: info}
    - {name: 4.15 to 5.0, log: kubelet, text: 'E0305 10:20:07.482139    2210 pod_workers.go:1301] "Error syncing pod, skipping" err="failed to \"StartContainer\" for \"widget\" with RegistryUnavailable: \"image pull failed for registry.example.test/demo/widget:1.4 because the registry is unavailable: pinging container registry registry.example.test: Get \\\"https://registry.example.test/v2/\\\": dial tcp 192.0.2.8:443: connect: connection refused\"" pod="openshift-demo/widget-0" podUID="3f1c"'}
    - {name: "4.14", log: kubelet, text: 'E0305 10:20:07.482139    2210 pod_workers.go:1301] "Error syncing pod, skipping" err="failed to \"StartContainer\" for \"widget\" with RegistryUnavailable: \"image pull failed for registry.example.test/demo/widget:1.4 because the registry is unavailable.\"" pod="openshift-demo/widget-0" podUID="3f1c"'}
    - {name: 4.12 to 5.0, event: Pod/openshift-demo/widget-0, reason: Failed, text: 'Failed to pull image "registry.example.test/demo/widget:1.4": reading manifest 1.4 in registry.example.test/demo/widget: received unexpected HTTP status: 503 Service Unavailable'}
    - {name: 4.12 to 5.0, event: Pod/openshift-demo/widget-0, reason: Failed, text: 'Failed to pull image "registry.example.test/demo/widget:1.4": reading manifest 1.4 in registry.example.test/demo/widget: toomanyrequests: pull rate limit reached'}
    - {name: containerd, event: Pod/openshift-demo/widget-0, reason: Failed, text: 'Failed to pull image "registry.example.test/demo/widget:1.4": failed to pull and unpack image "registry.example.test/demo/widget:1.4": failed to resolve reference "registry.example.test/demo/widget:1.4": pulling from host registry.example.test failed with status code [manifests 1.4]: 503 Service Unavailable'}
    - {name: containerd, event: Pod/openshift-demo/widget-0, reason: Failed, text: 'Failed to pull image "registry.example.test/demo/widget:1.4": failed to pull and unpack image "registry.example.test/demo/widget:1.4": failed to resolve reference "registry.example.test/demo/widget:1.4": failed to do request: Head "https://registry.example.test/v2/demo/widget/manifests/1.4": dial tcp 192.0.2.8:443: i/o timeout'}
  quiet:
    - {name: many pods start at once, event: Pod/openshift-demo/widget-0, reason: Failed, text: *qps, from: 1m}
    - {waiting: openshift-marketplace/certified-operators-x2x9q/registry-server, reason: ErrImagePull, text: *old}
    - {waiting: openshift-must-gather-x2x9q/must-gather-7k2pq/gather, reason: ErrImagePull, text: *old}
