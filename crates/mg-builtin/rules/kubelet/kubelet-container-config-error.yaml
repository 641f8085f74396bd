id: kubelet-container-config-error
severity: warning
title: "{subjects} cannot be configured: {error}"
brief: an unresolvable pod configuration
component: "{operator_component}"
match:
  - {in: containers, any: ["CreateContainerConfigError: <error>"], for: 5m}
  - in: [events/Pod, kubelet]
    any:
      - 'with CreateContainerConfigError: "<error>"" pod'
      - "couldn't find key <key> in ConfigMap "
      - "couldn't find key <key> in Secret "
      - 'Failed: Error: secret "<object>" not found'
      - 'Failed: Error: configmap "<object>" not found'
      - "Error: container has runAsNonRoot and image "
      - " subPath for volumeMount "
      - " subPath directory for volumeMount "
    # Lines of the journal that do not name the pod would be taken for a fault of the node.
    with: ["Failed: Error: ", ' pod="']
    unless: [openshift-must-gather]
    capture: ["Failed: Error: <error>"]
    subject: pod
    at_least: 3
    for: 5m
group_by: [namespace, error]
resolved_when: {healthy: true}
breaks: pods
caused_by:
  - {rule: cco-credentials-failing}
explanation: >-
  The container's environment refers to a Secret, ConfigMap or key that does not exist, its security
  settings contradict its image, or a subPath cannot be made in its volume. The kubelet keeps trying, so it starts once that is corrected.
next_steps:
  - "See what it refers to: `oc describe pod -n {namespace} {pod}`"
  - "Compare with what exists: `oc get secret,configmap -n {namespace}`"
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/kubelet_pods.go
tests:
  fires:
    - {waiting: openshift-demo/widget-0/widget, reason: CreateContainerConfigError, text: &secret 'secret "widget-keys" not found', title: 'widget-0 cannot be configured: secret "widget-keys" not found'}
    - {name: 4.12 to 5.0, event: Pod/openshift-demo/widget-0, reason: Failed, text: "Error: couldn't find key region in ConfigMap openshift-demo/widget"}
    - {name: 4.12 to 5.0, event: Pod/openshift-demo/widget-0, reason: Failed, text: "Error: couldn't find key user in Secret openshift-demo/widget"}
    - {name: 4.12 to 5.0, event: Pod/openshift-demo/widget-0, reason: Failed, text: 'Error: secret "widget-keys" not found'}
    - {name: 4.12 to 5.0, event: Pod/openshift-demo/widget-0, reason: Failed, text: 'Error: configmap "widget" not found'}
    - {name: 4.12 to 5.0, log: kubelet, text: 'E0305 10:20:07.482139    2210 pod_workers.go:1301] "Error syncing pod, skipping" err="failed to \"StartContainer\" for \"widget\" with CreateContainerConfigError: \"container has runAsNonRoot and image will run as root\"" pod="openshift-demo/widget-0"'}
    - {name: 4.12 to 5.0, event: Pod/openshift-demo/widget-0, reason: Failed, text: 'Error: container has runAsNonRoot and image will run as root (pod: "widget-0_openshift-demo(3f1c)", container: widget)'}
    - {name: 4.12 to 5.0, event: Pod/openshift-demo/widget-0, reason: Failed, text: 'Error: failed to prepare subPath for volumeMount "data" of container "widget"'}
    - {name: 4.12 to 5.0, event: Pod/openshift-demo/widget-0, reason: Failed, text: 'Error: failed to create subPath directory for volumeMount "data" of container "widget"'}
  quiet:
    - {name: its Secret is on the way, waiting: openshift-demo/widget-0/widget, reason: CreateContainerConfigError, text: *secret, from: 1m}
