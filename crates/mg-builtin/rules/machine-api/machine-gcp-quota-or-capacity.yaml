id: machine-gcp-quota-or-capacity
severity: warning
title: "Google Cloud is out of quota or capacity: {error}"
brief: no Google Cloud quota or capacity
component: Cloud Compute / Machine API Providers
match:
  - in: conditions/Machine
    any: &words
      - "Quota '<metric>' exceeded."
      - "Quota exceeded. Metric: <metric>. Usage: "
      - "No quota found. Metric: <metric>"
      - "ZONE_RESOURCE_POOL_EXHAUSTED"
      - "does not have enough resources available to fulfill the request"
    capture: &capture
      - "failed to create machine: <error>"
      - "ailed to check if machine exists: <error>"
  - in: [machine-controller, events/Machine]
    any: *words
    capture: *capture
    subject: machine
  - in: [cloud-controller-manager, kube-controller-manager, csi-driver, csi-provisioner, csi-attacher]
    any: *words
    capture: *capture
    at_least: 3
  - in: installer
    any: *words
    capture: *capture
resolved_when: {seen: ["created instance, requeuing", "has no node yet, requeuing", "Install complete!"]}
breaks: instances
causes:
  - {rule: machine-instance-missing, same: subject}
explanation: >-
  Either the project has reached a quota, which stays until it is raised, or the zone is out of this
  machine type, which may pass. Google reports some of these only on the operation, so other
  Machines may just say that their instance is missing.
next_steps:
  - "Compare use and limits: `gcloud compute regions describe REGION`"
  - "Raise the quota, or choose another zone or machine type."
  - "Changes the cluster: once that is mended, replace each Failed Machine: `oc delete machine -n openshift-machine-api {machine|NAME}`"
sources:
  - https://github.com/openshift/machine-api-provider-gcp/blob/main/pkg/cloud/gcp/actuators/machine/reconciler.go
  - https://github.com/kubernetes/k8s.io/issues/9834
known_issues:
  - id: OCPBUGS-46387
    url: https://github.com/openshift/machine-api-provider-gcp/pull/114
    summary: A Machine is refused if Google Cloud lists no regional quota for its accelerator.
    fixed_in: [4.19.z, 4.20.0]
    not_fixed_before: 2025-05-06
    error: ["No quota found. Metric: "]
tests:
  fires:
    - objects:
        - kind: Machine
          metadata: {namespace: openshift-machine-api, name: demo-worker-a-7k2pq, creationTimestamp: $now-90m}
          status:
            phase: Failed
            errorReason: InvalidConfiguration
            errorMessage: "error launching instance: googleapi: Error 403: Quota 'CPUS' exceeded. Limit: 24.0 in region us-east1., quotaExceeded"
    - log: machine-controller
      text: "W0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to create machine: Quota exceeded. Metric: NVIDIA_T4_GPUS. Usage: 4. Limit: 4."
    - event: Machine/openshift-machine-api/demo-worker-a-7k2pq
      reason: FailedCreate
      text: "ZONE_RESOURCE_POOL_EXHAUSTED"
    - log: openshift-cluster-csi-drivers/csi-driver
      text: "E0305 10:20:07.482139       1 controller.go:310] The zone 'projects/demo/zones/us-east1-b' does not have enough resources available to fulfill the request."
    - log: installer
      from: 1m
      until: 1m
      text: "level=error msg=Error: Quota 'SSD_TOTAL_GB' exceeded. Limit: 500.0 in region us-east1."
    - name: an accelerator, 4.12 to 4.18
      log: machine-controller
      text: "W0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to create machine: No quota found. Metric: NVIDIA_H100_GPUS."
  quiet:
    - log: kube-controller-manager
      name: a namespace's quota
      text: 'E0305 10:20:07.482139       1 controller.go:310] pods "web-0" is forbidden: exceeded quota: compute, requested: cpu=1'
