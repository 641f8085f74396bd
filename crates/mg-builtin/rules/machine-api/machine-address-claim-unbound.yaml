id: machine-address-claim-unbound
severity: warning
title: "Machine {name} waits for a static IP address that nothing hands out"
brief: an unbound address claim
component: Cloud Compute / vSphere Provider
match:
  in: conditions/Machine
  any: [" IP address claims to be bound"]
  for: 10m
breaks: instances
explanation: >-
  Its provider spec takes addresses from a pool, and the VM is cloned only when each IPAddressClaim
  is bound. OpenShift has no controller that binds them: the one that was installed for the pool is
  not running or has no address left, or an administrator is meant to do it.
next_steps:
  - "See which claims have no address: `oc get ipaddressclaims,ipaddresses.ipam.cluster.x-k8s.io -n openshift-machine-api`"
sources:
  - https://github.com/openshift/machine-api-operator/blob/main/pkg/controller/vsphere/reconciler.go
tests:
  fires:
    - name: from 4.14
      objects:
        - kind: Machine
          metadata: {namespace: openshift-machine-api, name: demo-worker-a-7k2pq, creationTimestamp: $now-90m}
          status:
            phase: Provisioning
            providerStatus: {conditions: [{type: IPAddressClaimed, status: "False", message: Waiting on 1 IP address claims to be bound, lastTransitionTime: $now-80m}]}
      severity: warning
  quiet:
    - name: bound
      objects:
        - kind: Machine
          metadata: {namespace: openshift-machine-api, name: demo-worker-a-7k2pq, creationTimestamp: $now-90m}
          status:
            phase: Provisioning
            providerStatus: {conditions: [{type: IPAddressClaimed, status: "True", message: All IP address claims are bound, lastTransitionTime: $now-80m}]}
