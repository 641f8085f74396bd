id: cvo-update-blocked
severity: warning
role: wrapper
title: "The cluster does not accept an update: {error}"
brief: the update refused
component: Cluster Version Operator
match:
  - in: conditions/ClusterVersion
    any:
      - "The update cannot be verified: <error>"
      - "Unable to download and prepare the update: <error>"
      - 'Precondition "<check>" failed because of "<reason>": <error>'
      - "Retrieving payload failed version=<rest...>"
  # Without a request, this only says that the next minor version would be refused.
  - {in: conditions/ClusterVersion, any: ["should not be upgraded between minor versions: <error>"], with: ["^Upgradeable=False "], severity: info}
caused_by:
  - {rule: kubelet-image-pull-unreachable, in: [openshift-cluster-version]}
  - {rule: mco-pool-not-ready}
explanation: >-
  The release could not be fetched or verified, or a precondition forbids it. Nothing has been
  changed, and the cluster keeps running its present version.
next_steps:
  - "Read the reason in full: `oc adm upgrade`"
  - "Changes the cluster: supply the release image and its signature, or meet the precondition; or withdraw the request with `oc adm upgrade --clear`"
sources:
  - https://github.com/openshift/cluster-version-operator/blob/release-4.9/pkg/cvo/updatepayload.go
  - https://github.com/openshift/cluster-version-operator/blob/release-4.9/pkg/cvo/upgradeable.go
tests:
  fires:
    - condition: ClusterVersion/version ReleaseAccepted=False
      reason: PreconditionChecks
      text: 'Preconditions failed for payload loaded version="4.16.3" image="registry.example.test/release@sha256:3f1c": Precondition "ClusterVersionUpgradeable" failed because of "DegradedPool": Cluster operator machine-config should not be upgraded between minor versions: One or more machine config pools are degraded'
      severity: warning
    - condition: ClusterVersion/version Failing=True
      text: "The update cannot be verified: unable to locate a valid signature for one or more sources"
      title: "The cluster does not accept an update: unable to locate a valid signature for one or more sources"
    - {condition: ClusterVersion/version ReleaseAccepted=False, text: 'Retrieving payload failed version="4.16.3" image="registry.example.test/release:4.16.3" failure=context deadline exceeded'}
    - {condition: ClusterVersion/version Failing=True, text: "Unable to download and prepare the update: deadline exceeded"}
    - {condition: ClusterVersion/version Upgradeable=False, text: "Cluster operator storage should not be upgraded between minor versions: the hypervisor is too old", severity: info}
  quiet:
    - {condition: ClusterVersion/version RetrievedUpdates=False, text: The update channel has not been configured.}
