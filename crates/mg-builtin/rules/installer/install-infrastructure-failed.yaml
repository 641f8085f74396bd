id: install-infrastructure-failed
severity: critical
role: wrapper
title: "The installer could not create the infrastructure: {error}"
brief: failed infrastructure creation
component: Installer / openshift-installer
match:
  # Terraform's own error comes some lines before the installer's summary, and says more.
  - in: installer
    any: ["VpcLimitExceeded", "NatGatewayLimitExceeded", "AddressLimitExceeded", "TooManyBuckets"]
  - in: installer
    any: ["failed to apply Terraform", "infrastructure was not ready within ", "failed to provision control-plane machines"]
  - in: installer
    any: ["level=error msg=Error: <error>", 'level=error msg="Error: <error>"', "ERROR Error: <error>"]
    supporting: true
# The installer says it once and stops.
resolved_when: {never_by_quiet: true, healthy: true, seen: ["Install complete!", "Waiting up to <time> for the Kubernetes API"]}
explanation: >-
  Creating the networks, load balancers or first machines failed part of the way. The cause is
  usually an error from the cloud some lines earlier, such as an account limit. What was created is
  still there, and still counts against quotas.
next_steps:
  - "Read the first errors: `grep level=error .openshift_install.log`"
  - "Changes the cluster: remove what was created before you try again: `openshift-install destroy cluster`"
sources:
  - https://github.com/openshift/installer/blob/main/pkg/infrastructure/clusterapi/clusterapi.go
  - https://github.com/openshift/hive/blob/master/config/configmaps/install-log-regexes-configmap.yaml
tests:
  fires:
    - log: installer
      from: 1m
      until: 1m
      and: [{log: installer, from: 70s, until: 70s, text: "level=error msg=Error: the key pair demo does not exist"}]
      text: 'level=fatal msg=failed to fetch Cluster: failed to generate asset "Cluster": failed to create cluster: failed to apply Terraform: exit status 1'
      title: "The installer could not create the infrastructure: the key pair demo does not exist"
    - log: installer
      from: 1m
      until: 1m
      text: "level=error msg=failed to create cluster: infrastructure was not ready within 15m0s"
    - log: installer
      from: 1m
      until: 1m
      text: "level=error msg=failed to create cluster: failed to provision control-plane machines within 15m0s"
    - log: installer
      from: 1m
      until: 1m
      text: "level=error msg=Error: VpcLimitExceeded: The maximum number of VPCs has been reached."
    - log: installer
      from: 1m
      until: 1m
      text: "level=error msg=Error: NatGatewayLimitExceeded"
    - log: installer
      from: 1m
      until: 1m
      text: "level=error msg=Error: AddressLimitExceeded: The maximum number of addresses has been reached."
    - log: installer
      from: 1m
      until: 1m
      text: "level=error msg=Error: TooManyBuckets: You have attempted to create more buckets than allowed"
  quiet:
    - log: installer
      from: 1m
      until: 1m
      name: it waits
      text: "level=info msg=Waiting up to 15m0s for network infrastructure to become ready..."
