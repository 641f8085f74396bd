id: machine-azure-quota
severity: warning
title: The Azure subscription has reached its {quota|core} quota
brief: an exhausted Azure quota
component: Cloud Compute / Machine API Providers
match:
  - in: conditions/Machine
    any: &words
      - "results in exceeding approved <quota> quota"
      - "Operation results in exceeding quota limits of Core"
  - in: [machine-controller, events/Machine]
    any: *words
    subject: machine
  - in: [cloud-controller-manager, kube-controller-manager, csi-driver, csi-provisioner, csi-attacher]
    any: *words
    at_least: 3
  - in: installer
    any: *words
resolved_when: {seen: ["created instance, requeuing", "has no node yet, requeuing", "Install complete!"]}
breaks: instances
explanation: >-
  The new VM would take the subscription over its limit of cores for the region or the VM family.
  Waiting does not help, and a Machine that was refused stays Failed even afterwards.
next_steps:
  - "Compare use and limit, then ask for more: `az vm list-usage --location REGION -o table`"
  - "Changes the cluster: once that is mended, replace each Failed Machine: `oc delete machine -n openshift-machine-api {machine|NAME}`"
sources:
  - https://github.com/openshift/machine-api-provider-azure/blob/main/pkg/cloud/azure/actuators/machine/reconciler.go
  - https://github.com/Azure/OpenShift/issues/69
tests:
  fires:
    - title: "The Azure subscription has reached its standardDSv3Family Cores quota"
      objects:
        - kind: Machine
          metadata: {namespace: openshift-machine-api, name: demo-worker-a-7k2pq, creationTimestamp: $now-90m}
          status:
            phase: Failed
            errorReason: InvalidConfiguration
            errorMessage: 'failure sending request for machine demo-worker-a-7k2pq: Code="OperationNotAllowed" Message="Operation could not be completed as it results in exceeding approved standardDSv3Family Cores quota. Additional details - Deployment Model: Resource Manager, Location: eastus, Current Limit: 24, Current Usage: 24, Additional Required: 4"'
    - log: machine-controller
      text: "W0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to create machine: Operation results in exceeding quota limits of Core. Maximum allowed: 10"
    - event: Machine/openshift-machine-api/demo-worker-a-7k2pq
      reason: FailedCreate
      text: 'failure sending request for machine demo-worker-a-7k2pq: Code="OperationNotAllowed" Message="Operation could not be completed as it results in exceeding approved standardDSv3Family Cores quota. Additional details - Deployment Model: Resource Manager, Location: eastus, Current Limit: 24, Current Usage: 24, Additional Required: 4"'
    - log: openshift-cluster-csi-drivers/csi-driver
      text: "E0305 10:20:07.482139       1 controller.go:310] Operation could not be completed as it results in exceeding approved PremiumDiskCount quota."
    - log: installer
      from: 1m
      until: 1m
      text: "level=error msg=Error: Operation results in exceeding quota limits of Core."
    - name: from 4.16
      log: machine-controller
      text: |
        W0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to create machine: cannot create vm: PUT https://management.azure.com/subscriptions/0/vm
        --------------------
        RESPONSE 409: 409
        ERROR CODE: OperationNotAllowed
        --------------------
        {
          "error": {
            "code": "OperationNotAllowed",
            "message": "Operation could not be completed as it results in exceeding approved Total Regional Cores quota. Additional details"
          }
        }
        --------------------
      title: The Azure subscription has reached its Total Regional Cores quota
  quiet:
    - log: machine-controller
      name: throttling with the same code
      text: 'W0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to create machine: Code="OperationNotAllowed" Message="The server rejected the request because too many requests have been received for this subscription."'
