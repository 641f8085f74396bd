id: machine-subnet-full
severity: warning
title: "A Machine's subnet has no free address: {error}"
brief: a full subnet
component: Cloud Compute / Machine API Providers
match:
  - in: conditions/Machine
    any: &words
      - "not enough free addresses in subnet"
      - "InsufficientFreeAddressesInSubnet"
      - 'Code="SubnetIsFull"'
      - "ERROR CODE: SubnetIsFull"
      - "IP_SPACE_EXHAUSTED"
      - "No more IP addresses available on network"
    capture: &capture
      - 're:[Mm]essage(?:=|": ?)"(?<error>[^"\n]+?)(?:\. |\.?")'
      - "failed to create machine: <error>"
      - "ailed to check if machine exists: <error>"
  - {in: [machine-controller, events/Machine], any: *words, capture: *capture, subject: machine}
  - {in: installer, any: *words, capture: *capture}
resolved_when: {seen: ["created instance, requeuing", "has no node yet, requeuing", "Install complete!"]}
breaks: instances
explanation: >-
  Every address of the subnet is taken, by instances or by load balancers, egress IPs and interfaces
  that were left behind. No instance can be created in it until some are freed.
next_steps:
  - List what holds the subnet's addresses in the cloud's console, and release what is unused.
  - "Changes the cluster: or give a MachineSet another subnet: `oc edit machineset -n openshift-machine-api NAME`"
  - "Changes the cluster: once that is mended, replace each Failed Machine: `oc delete machine -n openshift-machine-api {machine|NAME}`"
sources:
  - https://github.com/openshift/machine-api-provider-aws/blob/main/pkg/actuators/machine/instances.go
  - https://github.com/MicrosoftDocs/SupportArticles-docs/blob/main/support/azure/azure-kubernetes/create-upgrade-delete/error-code-subnetisfull-upgrade.md
tests:
  fires:
    - name: AWS, 4.12 to 5.0
      objects:
        - kind: Machine
          metadata: {namespace: openshift-machine-api, name: demo-worker-a-7k2pq, creationTimestamp: $now-90m}
          status: {phase: Failed, errorReason: InvalidConfiguration, errorMessage: "error launching instance: There are not enough free addresses in subnet 'subnet-0a1b' to satisfy the requested number of instances."}
    - name: AWS, the provider's own line
      log: machine-controller
      text: "E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: Error launching instance: InsufficientFreeAddressesInSubnet"
    - name: Azure, 4.12 to 5.0
      log: machine-controller
      text: 'W0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to create machine: failed to create nic: Code="SubnetIsFull" Message="Subnet workers with address prefix 10.0.1.0/27 does not have enough capacity for 1 IP addresses."'
      title: "A Machine's subnet has no free address: Subnet workers with address prefix 10.0.1.0/27 does not have enough capacity for 1 IP addresses"
    - name: Azure's newer SDK
      log: machine-controller
      text: |
        W0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to create machine: PUT https://management.azure.com/subscriptions/0/vm
        --------------------
        RESPONSE 400: 400
        ERROR CODE: SubnetIsFull
        --------------------
        {
          "error": {
            "code": "SubnetIsFull",
            "message": "Subnet workers is full."
          }
        }
        --------------------
    - name: GCP
      log: machine-controller
      text: "W0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to create machine: IP_SPACE_EXHAUSTED"
    - name: OpenStack
      log: machine-controller
      text: "W0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to create machine: error creating Openstack instance: No more IP addresses available on network 7d1e."
  quiet:
    - name: no such subnet
      log: machine-controller
      text: "W0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to create machine: error getting subnet IDs: no subnet IDs were found"
