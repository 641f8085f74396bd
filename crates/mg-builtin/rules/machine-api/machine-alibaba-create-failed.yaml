id: machine-alibaba-create-failed
severity: warning
title: "Alibaba Cloud does not create an instance: {error}"
brief: a refused Alibaba Cloud instance
component: Cloud Compute / Machine API Providers
match:
  - in: conditions/Machine
    any: &words
      - "error creating ECS instance: "
      - "failed to create alibabacloud client: "
      - "error waiting ECS instance to Running"
      - "OperationDenied.NoStock"
      - "Zone.NotOnSale"
      - "Forbidden.RAM"
      - "Forbidden.RiskControl"
    capture: &capture
      - "ErrorCode: <error>"
      - "failed to create machine: <error>"
      - "ailed to check if machine exists: <error>"
    unless: &unless
      - "SDK.TimeoutError"
  - in: [machine-controller, events/Machine]
    any: *words
    capture: *capture
    unless: *unless
    subject: machine
  - in: installer
    any: *words
    capture: *capture
    unless: *unless
resolved_when: {seen: ["created instance, requeuing", "has no node yet, requeuing", "Install complete!"]}
breaks: instances
explanation: >-
  The error code tells why: OperationDenied.NoStock and Zone.NotOnSale mean that the zone cannot
  supply the type, Forbidden.RAM is a missing permission, and Forbidden.RiskControl a blocked
  account. A Machine that was refused is not tried again.
next_steps:
  - "Choose another zone or instance type, or mend the RAM policy or the account, as the code says."
  - "Changes the cluster: once that is mended, replace each Failed Machine: `oc delete machine -n openshift-machine-api {machine|NAME}`"
sources:
  - https://github.com/openshift/cluster-api-provider-alibaba/blob/main/pkg/actuators/machine/instances.go
  - https://github.com/alibaba/packer-provider/issues/34
tests:
  fires:
    - objects:
        - kind: Machine
          metadata: {namespace: openshift-machine-api, name: demo-worker-a-7k2pq, creationTimestamp: $now-90m}
          status:
            phase: Failed
            errorReason: InvalidConfiguration
            errorMessage: "error creating ECS instance: SDK.ServerError"
    - log: machine-controller
      text: |
        W0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to create machine: error creating ECS instance: SDK.ServerError
        ErrorCode: OperationDenied.NoStock
        Message: The requested resource is sold out in the specified zone
      title: "Alibaba Cloud does not create an instance: OperationDenied.NoStock"
    - log: machine-controller
      text: "E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to check if machine exists: failed to create alibabacloud client: invalid credentials"
    - event: Machine/openshift-machine-api/demo-worker-a-7k2pq
      reason: FailedCreate
      text: "error waiting ECS instance to Running"
    - log: installer
      from: 1m
      until: 1m
      text: "level=error msg=ErrorCode: Zone.NotOnSale"
    - log: machine-controller
      text: |
        E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to check if machine exists: SDK.ServerError
        ErrorCode: Forbidden.RAM
    - log: installer
      from: 1m
      until: 1m
      text: "level=error msg=ErrorCode: Forbidden.RiskControl"
  quiet:
    - log: machine-controller
      name: the cloud was not reached
      text: "W0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to create machine: error creating ECS instance: [SDK.TimeoutError] Connect timeout."
