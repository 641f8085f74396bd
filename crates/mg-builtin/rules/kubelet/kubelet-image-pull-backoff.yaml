id: kubelet-image-pull-backoff
severity: warning
role: wrapper
title: "{subjects} cannot pull an image: {error}"
brief: failing image pulls
component: "{operator_component}"
match:
  - &waiting
    kind: Pod
    each: status.containerStatuses
    when: >-
      item.?state.?waiting.?reason.orValue('') in ['ImagePullBackOff', 'ErrImagePull', 'InvalidImageName', 'ErrImageNeverPull',
        'RegistryUnavailable', 'SignatureValidationFailed', 'ImageInspectError']
      && object.status.?phase.orValue('') != 'Failed'
      && !object.metadata.namespace.startsWith('openshift-must-gather') && !item.?image.orValue('').startsWith('registry.redhat.io/redhat/')
      && !(object.metadata.namespace == 'openshift-marketplace' && object.metadata.name.matches('^(redhat|certified|community)-(operators|marketplace)-'))
    since: >-
      object.?status.?conditions.orValue([]).filter(c, c.type == 'Ready' && has(c.lastTransitionTime)).map(c, c.lastTransitionTime)[?0].orValue('')
    evidence: state.waiting.message
    set:
      image: item.?image.orValue('')
      service_namespace: object.metadata.namespace
      error: "item.state.waiting.?message.orValue('').matches('^Back-off pulling image [^ ]+$') ? '' : item.state.waiting.?message.orValue('')"
    for: 3m
  - {<<: *waiting, each: status.initContainerStatuses}
  - in: [events/Pod, kubelet]
    any:
      - 'Back-off pulling image "<image>"'
      - 'Failed to pull image "<image>"'
      - " with ErrImagePull: "
      - ' with InvalidImageName: "<error>"" pod'
      - ' with ImageInspectError: "<error>"" pod'
      - ' with ErrImageNeverPull: "<error>"" pod'
    # The default catalogs cannot be pulled on a disconnected cluster, and a gather's own pod is no fault.
    unless: &expected
      - registry.redhat.io/redhat/
      - registry.access.redhat.com/redhat/
      - openshift-marketplace/redhat-
      - openshift-marketplace/certified-operators
      - openshift-marketplace/community-operators
      - _openshift-marketplace(
      - must-gather
    capture: ['Failed to pull image "<image>": <error>', 'with ErrImagePull: "<error>"" pod']
    subject: pod
    at_least: 3
    for: 5m
  # Expected where the cluster has no way to the public registries.
  - &catalog
    <<: *waiting
    namespace: openshift-marketplace
    when: item.?state.?waiting.?reason.orValue('') in ['ImagePullBackOff', 'ErrImagePull', 'RegistryUnavailable']
    severity: info
  - {<<: *catalog, each: status.initContainerStatuses}
group_by: [namespace, registry]
resolved_when: {healthy: true}
breaks: pods
needs: egress
explanation: >-
  The pull failed, and the kubelet waits up to five minutes between tries, so the container cannot start.
  The default catalogs of openshift-marketplace always do this on a disconnected cluster.
next_steps:
  - "Read the registry's answer in the pod's events: `oc describe pod -n {namespace} {pod}`"
  - "If those have expired, try it from the node: `oc debug node/{node} -- chroot /host crictl pull {image|IMAGE}`"
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/images/image_manager.go
known_issues:
  - id: OCPNODE-4070
    url: https://issues.redhat.com/browse/OCPNODE-4070
    summary: Image names without a registry are refused.
    fixed_in: [4.21.2]
    affects_from: [4.21.0]
    mentions: ["short name", "short-name"]
  - id: OCPNODE-4065
    url: https://issues.redhat.com/browse/OCPNODE-4065
    summary: Release images need Sigstore signatures, which a mirror may lack.
    fixed_in: [4.21.1]
    affects_from: [4.21.0]
    mentions: ["ignature"]
tests:
  fires:
    - {waiting: openshift-demo/widget-0/widget, reason: ImagePullBackOff, text: &backoff 'Back-off pulling image "registry.example.test/demo/widget:1.4"', and: [&event {event: Pod/openshift-demo/widget-0, reason: BackOff, text: *backoff}]}
    - {waiting: openshift-demo/widget-0/widget, reason: ErrImagePull, text: "copying system image from manifest list: unexpected EOF"}
    - {<<: *event, title: 'widget-0 cannot pull an image: Back-off pulling image "registry.example.test/demo/widget:1.4"'}
    - {name: 4.12 to 5.0, log: kubelet, text: 'E0305 10:20:07.482139    2210 pod_workers.go:1301] "Error syncing pod, skipping" err="failed to \"StartContainer\" for \"widget\" with ImagePullBackOff: \"Back-off pulling image \\\"registry.example.test/demo/widget:1.4\\\"\"" pod="openshift-demo/widget-0"'}
    - name: a default catalog
      waiting: openshift-marketplace/redhat-operators-x2x9q/registry-server
      reason: ImagePullBackOff
      text: &index 'Back-off pulling image "registry.redhat.io/redhat/redhat-operator-index:v4.18"'
      and: [{event: Pod/openshift-marketplace/redhat-operators-x2x9q, reason: BackOff, text: *index}]
      severity: info
    - {name: 4.12 to 5.0, log: kubelet, text: 'E0305 10:20:07.482139    2210 pod_workers.go:1301] "Error syncing pod, skipping" err="failed to \"StartContainer\" for \"widget\" with InvalidImageName: \"Failed to apply default image tag \\\"Widget:\\\": invalid reference format\"" pod="openshift-demo/widget-0" podUID="3f1c"'}
    - {name: 4.12 to 5.0, log: kubelet, text: 'E0305 10:20:07.482139    2210 pod_workers.go:1301] "Error syncing pod, skipping" err="failed to \"StartContainer\" for \"widget\" with ImageInspectError: \"Failed to inspect image \\\"widget\\\": layer not known\"" pod="openshift-demo/widget-0" podUID="3f1c"'}
    - {name: 4.12 to 5.0, log: kubelet, text: 'E0305 10:20:07.482139    2210 pod_workers.go:1301] "Error syncing pod, skipping" err="failed to \"StartContainer\" for \"widget\" with ErrImageNeverPull: \"Container image \\\"widget:1.4\\\" is not present with pull policy of Never\"" pod="openshift-demo/widget-0" podUID="3f1c"'}
  quiet:
    - {name: a first failure, waiting: openshift-demo/widget-0/widget, reason: ImagePullBackOff, text: *backoff, from: 30s}
    - {waiting: openshift-must-gather-x2x9q/must-gather-7k2pq/gather, reason: ImagePullBackOff, text: *backoff}
