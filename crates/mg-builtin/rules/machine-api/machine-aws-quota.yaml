id: machine-aws-quota
severity: warning
title: The AWS account has reached its quota of {resource|vCPUs}
brief: an exhausted AWS quota
component: Cloud Compute / Machine API Providers
match:
  - in: conditions/Machine
    any: &words
      - "VcpuLimitExceeded"
      - "Max spot instance count exceeded"
      - "You have requested more vCPU capacity than your current vCPU limit"
      - "VolumeLimitExceeded: You have exceeded your maximum <resource> limit"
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
  AWS will not create more until the regional limit is raised or something is freed. Waiting does
  not help, and a Machine that was refused stays Failed even afterwards.
next_steps:
  - "Compare use and limit in the Service Quotas console for that region; raise the limit or free resources."
  - "Changes the cluster: once that is mended, replace each Failed Machine: `oc delete machine -n openshift-machine-api {machine|NAME}`"
sources:
  - https://github.com/openshift/installer/issues/2736
  - https://github.com/openshift/hive/blob/master/config/configmaps/install-log-regexes-configmap.yaml
tests:
  fires:
    - title: "The AWS account has reached its quota of vCPUs"
      objects:
        - kind: Machine
          metadata: {namespace: openshift-machine-api, name: demo-worker-a-7k2pq, creationTimestamp: $now-90m}
          status:
            phase: Failed
            errorReason: InvalidConfiguration
            errorMessage: "error launching instance: You have requested more vCPU capacity than your current vCPU limit of 32 allows for the instance bucket that the specified instance type belongs to."
    - log: machine-controller
      text: "W0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to create machine: error creating EC2 instance: VcpuLimitExceeded"
    - event: Machine/openshift-machine-api/demo-worker-a-7k2pq
      reason: FailedCreate
      text: "error launching instance: You have requested more vCPU capacity than your current vCPU limit of 32 allows for the instance bucket that the specified instance type belongs to."
    - log: openshift-cluster-csi-drivers/csi-driver
      text: "E0305 10:20:07.482139       1 controller.go:310] could not create volume in EC2: VolumeLimitExceeded: You have exceeded your maximum gp3 storage limit of 50 TiB in this region."
      title: "The AWS account has reached its quota of gp3 storage"
    - log: installer
      from: 1m
      until: 1m
      text: "level=error msg=Error: Error launching source instance: VcpuLimitExceeded: You have requested more vCPU capacity than your current vCPU limit of 32 allows for the instance bucket that the specified instance type belongs to."
    - name: spot instances, 4.12 to 5.0
      log: machine-controller
      text: "W0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to create machine: error launching instance: Max spot instance count exceeded"
  quiet:
    - log: machine-controller
      name: OpenStack's wording
      text: "W0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to create machine: VolumeLimitExceeded: Maximum number of volumes allowed (10) exceeded"
