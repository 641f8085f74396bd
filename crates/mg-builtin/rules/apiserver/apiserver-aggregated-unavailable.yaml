id: apiserver-aggregated-unavailable
severity: warning
role: symptom
# Whoever serves it, a missing API holds up discovery and namespace deletion everywhere.
scope: platform
title: "Aggregated API {api|of an extension server} is unavailable: {error}"
brief: an unavailable aggregated API
component: "{operator_component}"
match:
  # A rollout causes a minute or two of this. The subject is the Service, which leads to its pods.
  - &down
    kind: APIService
    condition: Available=False
    when: object.?spec.?service.?namespace.orValue('') in ['openshift-apiserver', 'openshift-oauth-apiserver']
    set:
      api: object.metadata.name
      service: object.?spec.?service.?name.orValue('')
      service_namespace: object.?spec.?service.?namespace.orValue('')
      error: item.?message.orValue(item.?reason.orValue(''))
    subject: {kind: Service, namespace: "{service_namespace}", name: "{service}"}
    for: 5m
    severity: critical
  - &extension
    <<: *down
    when: "!(object.?spec.?service.?namespace.orValue('') in ['openshift-apiserver', 'openshift-oauth-apiserver'])"
    for: 10m
    severity: warning
  - {<<: *extension, for: 3m, only_if: "!cluster.installing && !cluster.updating"}
  - in: conditions/ClusterOperator
    any: ["apiservices.apiregistration.k8s.io/<api>: not available: <error>", "failing or missing response from "]
    for: 10m
  - in: kube-apiserver
    any: ["failing or missing response from "]
    capture: ['err="<api> failed with: ', "] <api> failed with: <error>"]
    for: 8m
  - {in: kube-apiserver, any: ["error resolving <service>: no endpoints available for service"], supporting: true}
  # Clients get this answer for many reasons.
  - {in: kube-controller-manager, any: ["the server is currently unable to handle the request"], supporting: true}
resolved_when: {quiet_for: 3m}
breaks: aggregated-apis
needs: aggregated-apis
caused_by:
  - {rule: net-rollout-stuck}
  - {rule: net-ovn-db-cluster-broken}
  - {rule: kubelet-crashloop, same: namespace}
  - {rule: kubelet-image-pull-backoff, same: namespace}
  - {rule: scheduler-unschedulable, same: namespace}
  - {rule: etcd-request-timeout}
causes:
  - {rule: kcm-discovery-failed}
  - {rule: auth-route-unreachable}
explanation: >-
  The API server passes these requests on to pods of another server, and cannot. Missing endpoints
  mean that those pods are not ready. No response from pods that are ready means that the
  control-plane hosts cannot reach the pod network.
next_steps:
  - "List the APIs that are down, with their Services: `oc get apiservices | grep -v True`"
  - "Check the pods behind them: `oc get pods -n {service_namespace|NAMESPACE} -o wide`"
settled_by: The logs of the pods behind the API, and of the network pods on the control-plane nodes.
sources:
  - https://github.com/kubernetes/kube-aggregator/blob/master/pkg/controllers/status/remote/remote_available_controller.go
  - https://github.com/openshift/library-go/tree/master/pkg/operator/apiserver/controller/apiservice
tests:
  fires:
    - condition: APIService/v1.widgets.example.test Available=False
      reason: MissingEndpoints
      text: endpoints for service/widget in "openshift-demo" have no addresses with port name "https"
      objects: [{kind: APIService, metadata: {name: v1.widgets.example.test}, spec: {service: {namespace: openshift-demo, name: widget}}}]
      severity: warning
    - condition: APIService/v1.route.openshift.io Available=False
      reason: FailedDiscoveryCheck
      text: "failing or missing response from https://192.0.2.9:8443/apis/route.openshift.io/v1: context deadline exceeded"
      objects: [{kind: APIService, metadata: {name: v1.route.openshift.io}, spec: {service: {namespace: openshift-apiserver, name: api}}}]
      severity: critical
    - condition: ClusterOperator/openshift-apiserver Available=False
      reason: APIServices_Error
      text: 'APIServicesAvailable: apiservices.apiregistration.k8s.io/v1.apps.openshift.io: not available: endpoints for service/api in "openshift-apiserver" have no addresses'
    - &log
      log: kube-apiserver
      text: "E0305 10:20:07.482139       1 available_controller.go:508] v1beta1.metrics.k8s.io failed with: failing or missing response from https://192.0.2.9:6443/apis/metrics.k8s.io/v1beta1: context deadline exceeded"
  quiet:
    - {<<: *log, name: a rollout, from: 2m}
    - {condition: APIService/v1.widgets.example.test Available=True, reason: Passed, text: all checks passed}
