id: kubelet-mount-object-missing
severity: warning
title: "{pod|A pod} cannot start without {object|an object}, which does not exist"
brief: a missing Secret or ConfigMap
component: "{operator_component}"
match:
  - &events
    in: events/Pod
    any: ['MountVolume.SetUp failed for volume "<volume>"']
    capture: [' pod "<pod>"']
    with: ['secret "<object>" not found', 'configmap "<object>" not found', 'secrets "<object>" not found', 'configmaps "<object>" not found']
    subject: pod
    # In an install, many pods wait some minutes for service-ca to issue their certificates.
    at_least: 3
    for: 9m
  # The journal does not give the pod's namespace.
  - {<<: *events, in: kubelet, subject: {kind: Volume, namespace: NAMESPACE, name: "{volume}"}}
group_by: [object]
resolved_when: {healthy: true}
breaks: pods
needs: service-certificates
caused_by:
  - {rule: cco-credentials-failing}
explanation: >-
  The pod mounts a Secret or ConfigMap that nobody has created, and waits in ContainerCreating until
  someone does. If several serving certificates are missing at once, service-ca is not issuing them.
next_steps:
  - "On the cluster, see whether it exists by now: `oc get secret,configmap -n {namespace} {object} --ignore-not-found`"
  - "If it is a serving certificate, check its issuer: `oc get clusteroperator service-ca`"
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/volume/util/operationexecutor/operation_generator.go
tests:
  fires:
    - event: Pod/openshift-demo/widget-0
      reason: FailedMount
      text: &secret 'MountVolume.SetUp failed for volume "tls" : secret "widget-tls" not found'
      title: widget-0 cannot start without widget-tls, which does not exist
    - {name: 4.12 to 5.0, log: kubelet, text: 'E0305 10:20:07.482139    2210 nestedpendingoperations.go:348] Error: MountVolume.SetUp failed for volume "config" (UniqueName: "kubernetes.io/configmap/3f1c-config") pod "widget-0" (UID: "3f1c") : configmap "widget-config" not found'}
  quiet:
    - {name: in an install, event: Pod/openshift-demo/widget-0, reason: FailedMount, text: *secret, from: 5m}
    - {event: Pod/openshift-demo/widget-0, reason: FailedMount, text: 'MountVolume.SetUp failed for volume "tls" : object "openshift-demo"/"widget-tls" not registered'}
