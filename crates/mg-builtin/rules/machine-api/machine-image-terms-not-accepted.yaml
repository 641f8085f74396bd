id: machine-image-terms-not-accepted
severity: warning
title: The account has not accepted the terms of a Machine's marketplace image
brief: unaccepted marketplace terms
component: Cloud Compute / Machine API Providers
match:
  - in: [conditions/Machine, installer]
    any: &words ["Marketplace product you need to accept terms", "You have not accepted the legal terms on this subscription"]
  - {in: [machine-controller, events/Machine], any: *words, subject: machine}
resolved_when: {seen: ["created instance, requeuing", "has no node yet, requeuing", "Install complete!"]}
breaks: instances
explanation: >-
  The boot image comes from the cloud's marketplace, and the account must subscribe to it before any
  instance can use it.
next_steps:
  - "On AWS, subscribe at the address in the error. On Azure, accept the terms: `az vm image terms accept --urn URN`"
  - "Changes the cluster: once that is mended, replace each Failed Machine: `oc delete machine -n openshift-machine-api {machine|NAME}`"
sources:
  - https://github.com/openshift/machine-api-provider-aws/blob/main/pkg/actuators/machine/instances.go
  - https://github.com/openshift/machine-api-provider-azure/blob/main/pkg/cloud/azure/actuators/machine/reconciler.go
tests:
  fires:
    - name: AWS, 4.12 to 5.0
      objects:
        - kind: Machine
          metadata: {namespace: openshift-machine-api, name: demo-worker-a-7k2pq, creationTimestamp: $now-90m}
          status: {phase: Failed, errorReason: InvalidConfiguration, errorMessage: "error launching instance: In order to use this AWS Marketplace product you need to accept terms and subscribe."}
    - name: Azure, 4.12 to 5.0
      log: machine-controller
      text: "W0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to create machine: Error message: 'You have not accepted the legal terms on this subscription for this plan.'"
  quiet:
    - name: no such image
      log: machine-controller
      text: "W0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to create machine: error getting AMI: no image for given filters not found"
