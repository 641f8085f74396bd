id: net-multus-lookup-failed
severity: warning
title: "Multus cannot look up {missing}: {error}"
brief: a failed Multus lookup
component: Networking / multus
match:
  - &events
    in: events/Pod
    any:
      - "cannot find a network-attachment-definition (<network>) in namespace (<place>)"
      - "namespace isolation enabled, annotation violates permission, <error>"
    set: {missing: a secondary network}
    at_least: 3
    for: 5m
  - <<: *events
    any: ["error getting pod: <error>", "error waiting for pod: <error>"]
    with: ["Multus: ["]
    # The pod was deleted meanwhile.
    unless: ["not found"]
    set: {missing: pods in the API}
group_by: [missing]
resolved_when: {healthy: true}
needs: api-access
explanation: >-
  Multus reads each new pod, and the definitions of its extra networks, from the API. The pod stays
  in ContainerCreating while a definition is missing or in a namespace that it may not use, or while
  Multus on its node is refused or cut off.
next_steps:
  - "Compare the pod's networks annotation with what exists: `oc get network-attachment-definitions -n {namespace}`"
  - "Changes the cluster: if Multus is unauthorized, renew its credentials with `oc delete pod -n openshift-multus -l app=multus --field-selector spec.nodeName={node}`"
sources:
  - https://github.com/k8snetworkplumbingwg/multus-cni/blob/master/pkg/k8sclient/k8sclient.go
tests:
  fires:
    - {event: Pod/openshift-demo/widget-0, reason: FailedCreatePodSandBox, text: "Failed to create pod sandbox: Multus: [openshift-demo/widget-0]: error getting pod: Unauthorized", title: "Multus cannot look up pods in the API: Unauthorized"}
    - {event: Pod/shop/web-0, reason: FailedCreatePodSandBox, text: "Failed to create pod sandbox: Multus: [shop/web-0/3f1c]: error waiting for pod: dial tcp 10.0.0.2:6443: i/o timeout"}
    - {event: Pod/shop/web-0, reason: FailedCreatePodSandBox, text: 'Failed to create pod sandbox: Multus: [shop/web-0/3f1c]: error loading k8s delegates k8s args: getKubernetesDelegate: cannot find a network-attachment-definition (backend) in namespace (shop): network-attachment-definitions.k8s.cni.cncf.io "backend" not found'}
    - {name: 4.12 to 4.22, event: Pod/openshift-demo/widget-0, reason: FailedCreatePodSandBox, text: 'Failed to create pod sandbox: GetNetworkDelegates: namespace isolation enabled, annotation violates permission, pod is in namespace shop but refers to target namespace storage'}
  quiet:
    - {event: Pod/shop/web-0, reason: FailedCreatePodSandBox, text: 'Failed to create pod sandbox: Multus: [shop/web-0/3f1c]: error waiting for pod: pods "web-0" not found'}
