id: mhc-remediation-loop
severity: warning
role: symptom
title: "Health check {check} keeps replacing Machines"
brief: Machines being replaced again and again
component: Cloud Compute / MachineHealthCheck
match:
  in: events/Machine
  any: [" has been remediated by requesting to delete Machine object"]
  # This check removes spot instances that the cloud takes back.
  unless: [machine-api-termination-handler]
  capture: ["Machine openshift-machine-api/<check>/"]
  distinct: {of: subject, at_least: 3}
  within: 2h
group_by: [check]
resolved_when: {quiet_for: 45m}
needs: [instances, joining]
explanation: >-
  A MachineHealthCheck has deleted several Machines for being unhealthy. If their replacements go
  the same way, they share a fault that a new Machine does not cure, or nodeStartupTimeout is
  shorter than a node needs to join. Each deletion also destroys the evidence.
next_steps:
  - "See why it judged them unhealthy: `oc logs -n openshift-machine-api deploy/machine-api-controllers -c machine-healthcheck-controller`"
  - "Changes the cluster: pause it, to keep a failed Machine for study: `oc annotate machinehealthcheck -n openshift-machine-api {check} cluster.x-k8s.io/paused=`"
settled_by: The console and kubelet journal of a replaced Machine.
sources:
  - https://github.com/openshift/machine-api-operator/blob/main/pkg/controller/machinehealthcheck/machinehealthcheck_controller.go
tests:
  fires:
    - name: 4.12 to 5.0
      event: "Machine/openshift-machine-api/demo-worker-a-$n"
      reason: MachineDeleted
      text: "Machine openshift-machine-api/workers/demo-worker-a-$n/ has been remediated by requesting to delete Machine object"
      title: Health check workers keeps replacing Machines
  quiet:
    - name: spot instances
      event: "Machine/openshift-machine-api/demo-worker-a-$n"
      reason: MachineDeleted
      text: "Machine openshift-machine-api/machine-api-termination-handler/demo-worker-a-$n/ has been remediated by requesting to delete Machine object"
    - name: one Machine
      event: Machine/openshift-machine-api/demo-worker-a-7k2pq
      reason: MachineDeleted
      text: "Machine openshift-machine-api/workers/demo-worker-a-7k2pq/ has been remediated by requesting to delete Machine object"
      from: 0s
