id: install-infrastructure-failed
severity: critical
role: wrapper
title: "The installer could not create the infrastructure: {error}"
brief: failed infrastructure creation
component: Installer / openshift-installer
match:
  # Terraform's own error comes some lines before the installer's summary, and says more.
  - in: installer
    any: ["^Error: <error>", "^│ Error: <error>"]
    with: ["level=error", "ERRO"]
    unless: ["Error applying plan", "Error refreshing state", "Error running plan"]
  # Until 4.1 it lists each resource with its error.
  - in: installer
    any: ['re:\* [a-z]+[_.][^ ]+: (?<error>[^"\n]+)']
    unless: ["error occurred:", "error(s) occurred:", "errors occurred:"]
  - in: installer
    any: ["VpcLimitExceeded", "NatGatewayLimitExceeded", "AddressLimitExceeded", "TooManyBuckets"]
  - in: installer
    any:
      - "failed to apply Terraform"
      - "failed to apply using Terraform"
      - "failed to execute Terraform"
      - "infrastructure was not ready within "
      - "infrastructure is not ready: "
      - "failed to provision control-plane machines"
      - "control-plane machines were not provisioned within "
  - in: installer
    any: ["from Infrastructure Provider: <error>", '\nError: <error>\n']
    supporting: true
  # From 4.16 the controllers of Cluster API do the work, and their errors are debug lines.
  - in: installer
    any:
      - '"Reconciler error" err="<error>" controller'
      - 're:msg="?(\\t|\t)(?<error>(failed|error|unable) .*[^"\s])'
    supporting: true
  - in: installer
    any: ['has status: "False", reason: "<reason>", message: "<error>"']
    unless: [" completed"]
    supporting: true
  - {in: installer, any: ["failed to create cluster: <error>"], supporting: true}
# The installer says it once and stops.
resolved_when: {never_by_quiet: true, healthy: true, seen: ["Install complete!", "Waiting up to <time> for the Kubernetes API"]}
needs: instances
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
    - name: the log is cut before the summary
      log: installer
      from: 1m
      until: 1m
      text: 'level=error msg=Error: creating EC2 Instance: the key pair demo does not exist'
      title: 'The installer could not create the infrastructure: creating EC2 Instance: the key pair demo does not exist'
    - log: installer
      from: 1m
      until: 1m
      text: 'level=error msg=│ Error: no such network: demo'
      title: 'The installer could not create the infrastructure: no such network: demo'
    - log: installer
      from: 1m
      until: 1m
      text: |
        level=error msg="Error: Error applying plan:"
        level=error msg="\t* module.vpc.aws_route.to_nat[0]: 1 error occurred:"
        level=error msg="\t* aws_route.to_nat.0: the route table does not exist"
        level=fatal msg=failed to fetch Cluster: failed to generate asset "Cluster": failed to create cluster: failed to apply using Terraform
      title: 'The installer could not create the infrastructure: the route table does not exist'
    - log: installer
      from: 1m
      until: 1m
      text: 'level=fatal msg=failed to fetch Cluster: failed to generate asset "Cluster": failed to create cluster: failed to apply Terraform: error(GCPComputeBackendTimeout) from Infrastructure Provider: GCP is having backend interruptions'
      title: 'The installer could not create the infrastructure: GCP is having backend interruptions'
    - log: installer
      from: 1m
      until: 1m
      text: 'level=error msg="failed to create cluster: failed to apply Terraform: exit status 1\n\nError: no such folder: demo\n\n  with vsphere_folder.folder"'
      title: 'The installer could not create the infrastructure: no such folder: demo'
    - name: the last error of Cluster API
      log: installer
      from: 1m
      until: 1m
      text: |
        level=debug msg="E0305 10:20:07.482139 41 controller.go:329] \"Reconciler error\" err=\"the subnet is not ready yet\" controller=\"awscluster\""
        level=debug msg="E0305 10:20:09.482139 41 controller.go:329] \"Reconciler error\" err=\"failed to create instance: the image ami-0a1 does not exist\" controller=\"awsmachine\""
        level=fatal msg=failed to fetch Cluster: failed to generate asset "Cluster": failed to create cluster: control-plane machines were not provisioned within 15m0s
      title: 'The installer could not create the infrastructure: failed to create instance: the image ami-0a1 does not exist'
    - name: an error of several lines
      log: installer
      from: 1m
      until: 1m
      text: |
        level=debug msg="E0305 10:20:07.482139 41 controller.go:329] \"Reconciler error\" err=<"
        level=debug msg="\tfailed to create the load balancer: the name is in use"
        level=debug msg=" > controller=\"awscluster\""
        level=fatal msg=failed to fetch Cluster: failed to generate asset "Cluster": failed to create cluster: infrastructure is not ready: timed out
      title: 'The installer could not create the infrastructure: failed to create the load balancer: the name is in use'
    - log: installer
      from: 1m
      until: 1m
      text: |
        level=warning msg=Condition Ready has status: "False", reason: "VpcFailed", message: "0 of 8 completed"
        level=warning msg=Condition VpcReady has status: "False", reason: "VpcFailed", message: "the range overlaps another"
        level=fatal msg=failed to fetch Cluster: failed to generate asset "Cluster": failed to create cluster: infrastructure was not ready within 15m0s
      title: 'The installer could not create the infrastructure: the range overlaps another'
    - log: installer
      from: 1m
      until: 1m
      text: 'level=fatal msg=failed to fetch Cluster: failed to generate asset "Cluster": failed to create cluster: failed to execute Terraform: no such plug-in'
  quiet:
    - name: a retry succeeded
      log: installer
      from: 1m
      until: 1m
      text: |
        level=debug msg=E0305 10:20:07.482139 41 controller.go:329] "Reconciler error" err="AddressLimitExceeded" controller="awscluster"
        level=info msg=Network infrastructure is ready
    - log: installer
      from: 1m
      until: 1m
      name: it waits
      text: "level=info msg=Waiting up to 15m0s for network infrastructure to become ready..."
