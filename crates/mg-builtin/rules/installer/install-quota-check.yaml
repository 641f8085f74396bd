id: install-quota-check
severity: critical
title: The install needs more {quota|cloud} quota than is left in {region|the region}
brief: too little cloud quota
component: Installer / openshift-installer
match:
  in: installer
  any:
    - "error(MissingQuota): <quota> is not available in <region> because the required number of resources"
# The installer says it once and stops.
resolved_when: {never_by_quiet: true, healthy: true, seen: ["Install complete!"]}
explanation: >-
  The installer added up what the cluster needs and found that the quota does not cover it. Nothing
  has been created yet. The error gives the amounts, and may name several quotas.
next_steps:
  - "Raise the quota, or free what earlier clusters left behind, then run the installer again."
sources:
  - https://github.com/openshift/installer/blob/main/pkg/asset/quota/quota.go
  - https://github.com/openshift/hive/blob/master/config/configmaps/install-log-regexes-configmap.yaml
tests:
  fires:
    - log: installer
      from: 1m
      until: 1m
      text: 'level=fatal msg=failed to fetch Cluster: failed to fetch dependency of "Cluster": failed to generate asset "Platform Quota Check": error(MissingQuota): compute.googleapis.com/cpus is not available in us-east1 because the required number of resources (24) is more than remaining quota of 8'
      title: "The install needs more compute.googleapis.com/cpus quota than is left in us-east1"
    - log: installer
      from: 1m
      until: 1m
      text: 'level=error msg=failed to fetch Cluster: failed to fetch dependency of "Cluster": failed to generate asset "Platform Quota Check": error(MissingQuota): compute.googleapis.com/cpus is not available in us-east1 because the required number of resources (24) is more than the limit of 12'
  quiet:
    - log: installer
      from: 1m
      until: 1m
      name: only a warning
      text: "level=warning msg=Following quotas compute.googleapis.com/cpus (us-east1) are available but will be completely used pretty soon."
