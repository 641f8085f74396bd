id: kcm-endpoints-update-failed
severity: warning
role: wrapper
title: "The endpoints of Service {namespace}/{name} cannot be updated: {error}"
brief: stale endpoints
component: kube-controller-manager
match:
  in: [events/Service, events/Endpoints]
  any:
    - "Error updating Endpoint Slices for Service <service>: <error>"
    - "Failed to update endpoint <service>: <error>"
    - "Failed to create endpoint for service <service>: <error>"
  # These come with every rollout and deletion, and the retry works.
  unless: ["the object has been modified", "being terminated", "not found", "already exists", "Precondition failed"]
  at_least: 10
  within: 20m
  for: 10m
explanation: >-
  The controller cannot store which pods stand behind this Service. Traffic keeps going to pods that
  are gone, and never reaches new ones.
next_steps:
  - "Compare its endpoints with its pods: `oc get endpointslices,pods -n {namespace} -o wide`"
  - Mend the webhook, quota or permission that the error names.
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/controller/endpointslice/endpointslice_controller.go
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/controller/endpoint/endpoints_controller.go
tests:
  fires:
    - name: slices, 4.12 to 5.0
      event: Service/shop/web
      reason: FailedToUpdateEndpointSlices
      text: 'Error updating Endpoint Slices for Service shop/web: admission webhook "policy.example.test" denied the request: no owner label'
      title: 'The endpoints of Service shop/web cannot be updated: admission webhook "policy.example.test" denied the request: no owner label'
    - name: an update, 4.12 to 5.0
      event: Endpoints/shop/web
      reason: FailedToUpdateEndpoint
      text: "Failed to update endpoint shop/web: etcdserver: request is too large"
    - name: a creation, 4.12 to 5.0
      event: Endpoints/shop/web
      reason: FailedToCreateEndpoint
      text: "Failed to create endpoint for service shop/web: etcdserver: request is too large"
  quiet:
    - name: a conflict
      event: Endpoints/shop/web
      reason: FailedToUpdateEndpoint
      text: 'Failed to update endpoint shop/web: Operation cannot be fulfilled on endpoints "web": the object has been modified'
