id: kubelet-image-pull-auth
severity: warning
title: "The registry refuses {pod|a node} the image {image|that it needs}"
brief: a refused image pull
component: Node / CRI-O
match:
  - &waiting
    kind: Pod
    each: status.containerStatuses
    when: >-
      item.?state.?waiting.?message.hasValue()
      && ['unauthorized: authentication required', 'unauthorized: access to the requested', 'invalid username/password',
        'access to the resource is denied', 'pull access denied'].exists(text, item.state.waiting.message.contains(text))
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
      - "unauthorized: authentication required"
      - "unauthorized: access to the requested resource is not authorized"
      - "unable to retrieve auth token: invalid username/password"
      - "requested access to the resource is denied"
      - "pull access denied, repository does not exist"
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
group_by: [registry]
resolved_when: {healthy: true}
breaks: pods
causes:
  - {rule: mco-os-update-failed, same: node}
explanation: >-
  The registry answered and rejected the credentials, or got none. The pull secret is missing, wrong or
  expired. Some registries give the same answer for a repository that does not exist.
next_steps:
  - "See which pull secrets the pod has: `oc get pod -n {namespace} {pod} -o jsonpath='{.spec.imagePullSecrets}'`"
  - "Try the cluster's own pull secret: `oc debug node/{node} -- chroot /host podman pull --authfile /var/lib/kubelet/config.json {image|IMAGE}`"
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/images/image_manager.go
  - https://github.com/openshift/sriov-network-operator/issues/988
known_issues:
  - id: OCPCLOUD-2434
    url: https://issues.redhat.com/browse/OCPCLOUD-2434
    summary: Nodes no longer use their instance's role to pull from ECR.
    fixed_in: [4.14.11]
    affects_from: [4.14.0]
    mentions: [".dkr.ecr."]
tests:
  fires:
    - {name: 4.12 to 5.0, event: Pod/openshift-demo/widget-0, reason: Failed, text: &denied 'Failed to pull image "registry.example.test/demo/widget:1.4": reading manifest 1.4 in registry.example.test/demo/widget: unauthorized: authentication required'}
    - {waiting: openshift-demo/widget-0/widget, reason: ErrImagePull, text: "reading manifest 1.4 in registry.example.test/demo/widget: unauthorized: access to the requested resource is not authorized"}
    - {name: 4.12 to 5.0, log: kubelet, text: 'E0305 10:20:07.482139    2210 pod_workers.go:1301] "Error syncing pod, skipping" err="failed to \"StartContainer\" for \"widget\" with ErrImagePull: \"initializing source docker://registry.example.test/demo/widget:1.4: unable to retrieve auth token: invalid username/password: unauthorized\"" pod="openshift-demo/widget-0"'}
    - {name: 4.12 to 5.0, log: crio, text: 'time="2025-03-05T10:20:07Z" level=warning msg="initializing source docker://quay.io/openshift-release-dev/ocp-release:4.18.0: unauthorized: authentication required"'}
    - name: an old event of a pod that still backs off
      event: Pod/openshift-demo/widget-0
      reason: Failed
      text: *denied
      until: 88m
      and: [{waiting: openshift-demo/widget-0/widget, reason: ImagePullBackOff, text: 'Back-off pulling image "registry.example.test/demo/widget:1.4"'}]
    - {name: 4.12 to 5.0, log: crio, text: 'time="2025-03-05T10:20:07Z" level=warning msg="initializing source docker://registry.example.test/demo/widget:1.4: unauthorized: authentication required"', severity: info}
    - {name: 4.12 to 5.0, event: Pod/openshift-demo/widget-0, reason: Failed, text: 'Failed to pull image "registry.example.test/demo/widget:1.4": reading manifest 1.4 in registry.example.test/demo/widget: requested access to the resource is denied'}
    - {name: containerd, event: Pod/openshift-demo/widget-0, reason: Failed, text: 'Failed to pull image "registry.example.test/demo/widget:1.4": failed to pull and unpack image "registry.example.test/demo/widget:1.4": failed to resolve reference "registry.example.test/demo/widget:1.4": pull access denied, repository does not exist or may require authorization'}
    - {name: a back-off that repeats the last error, log: kubelet, text: 'E0305 10:20:07.482139    2210 pod_workers.go:1301] "Error syncing pod, skipping" err="failed to \"StartContainer\" for \"widget\" with ImagePullBackOff: \"Back-off pulling image \\\"registry.example.test/demo/widget:1.4\\\": ErrImagePull: reading manifest 1.4 in registry.example.test/demo/widget: unauthorized: authentication required\"" pod="openshift-demo/widget-0" podUID="3f1c"'}
  quiet:
    - {name: once in a new namespace, event: Pod/openshift-demo/widget-0, reason: Failed, text: *denied, from: 0s}
    - {waiting: openshift-marketplace/redhat-operators-x2x9q/registry-server, reason: ErrImagePull, text: "unable to retrieve auth token: invalid username/password: unauthorized"}
