id: install-dns-conflict
severity: critical
title: "The cluster's DNS name is taken or has no zone: {error}"
brief: a DNS zone conflict
component: Installer / openshift-installer
match:
  in: installer
  any:
    - "the zone already has record sets for the domain of the cluster"
    - "and might be in use by another cluster, please remove it to continue"
    - "cluster name is unavailable, private zone name <zone> already exists"
    - 'getting public zone for "<domain>"'
    - "no matching Route53Zone found"
  # The lookup itself can fail, which says nothing about the zone.
  unless: ["Throttling", "AccessDenied", "InvalidClientTokenId", "dial tcp"]
# The installer says it once and stops.
resolved_when: {never_by_quiet: true, healthy: true, seen: ["Install complete!"]}
causes:
  - {rule: install-provisioning-check}
  - {rule: install-infrastructure-failed}
explanation: >-
  Records for this cluster name already exist, from a live cluster or the remains of one, or the
  base domain has no public zone in this account.
next_steps:
  - "Find out who owns the records before you remove any; another cluster name is the safe way out."
  - "If the zone is missing, create it or correct baseDomain."
sources:
  - https://github.com/openshift/installer/blob/main/pkg/asset/installconfig/aws/route53.go
  - https://github.com/openshift/installer/blob/main/pkg/asset/manifests/dns.go
  - https://github.com/openshift/hive/blob/master/config/configmaps/install-log-regexes-configmap.yaml
tests:
  fires:
    - log: installer
      from: 1m
      until: 1m
      text: 'level=fatal msg=failed to fetch Cluster: failed to fetch dependency of "Cluster": failed to generate asset "Platform Provisioning Check": aws.hostedZone: Invalid value: "Z0": the zone already has record sets for the domain of the cluster: [api.demo.example.test. (A)]'
    - log: installer
      from: 1m
      until: 1m
      text: "level=fatal msg=api.demo.example.test CNAME record already exists in example.test and might be in use by another cluster, please remove it to continue"
    - log: installer
      from: 1m
      until: 1m
      text: "level=fatal msg=cluster name is unavailable, private zone name demo.example.test already exists"
    - log: installer
      from: 1m
      until: 1m
      text: 'level=fatal msg=failed to generate asset "DNS Config": getting public zone for "example.test": No public hosted zone found'
    - log: installer
      from: 1m
      until: 1m
      text: "level=error msg=Error: no matching Route53Zone found"
  quiet:
    - log: installer
      from: 1m
      until: 1m
      name: the lookup was refused
      text: 'level=fatal msg=getting public zone for "example.test": Throttling: Rate exceeded'
