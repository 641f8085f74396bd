id: cco-credentials-failing
severity: warning
role: wrapper
title: "Cloud credentials cannot be issued: {error}"
brief: cloud credentials not issued
component: Cloud Credential Operator
match:
  - in: conditions/CredentialsRequest
    any: ["CredentialsProvisionFailure=True <reason>: <error>", "cloud creds are insufficient to satisfy CredentialsRequest"]
    for: 10m
  - {in: conditions/ClusterOperator/cloud-credential, any: ["credentials requests are failing to sync"], for: 10m}
  - in: cloud-credential-operator
    any: ["error syncing credentials: <error>", "errored with condition: CredentialsProvisionFailure"]
    for: 10m
breaks: cloud-credentials
explanation: >-
  The operator derives each component's cloud credentials from the cluster's root secret, and that
  fails. Components that have none yet cannot create machines, DNS records or volumes.
next_steps:
  - "Find the requests that fail, and the cloud's answer: `oc get credentialsrequests -n openshift-cloud-credential-operator -o yaml`"
  - Check that the cloud's secret in kube-system is valid and still has its permissions.
sources:
  - https://github.com/openshift/cloud-credential-operator/tree/master/pkg/operator/credentialsrequest
tests:
  fires:
    - {condition: ClusterOperator/cloud-credential Degraded=True, reason: CredentialsFailing, text: &some 1 of 5 credentials requests are failing to sync.}
    - condition: CredentialsRequest/openshift-cloud-credential-operator/openshift-ingress CredentialsProvisionFailure=True
      reason: CredentialsProvisionFailure
      text: "failed to grant creds: the root secret is not valid"
      title: "Cloud credentials cannot be issued: failed to grant creds: the root secret is not valid"
    - {condition: CredentialsRequest/openshift-cloud-credential-operator/openshift-ingress InsufficientCloudCreds=True, text: cloud creds are insufficient to satisfy CredentialsRequest}
    - log: openshift-cloud-credential-operator/cloud-credential-operator
      text: &logged 'time="2025-03-05T10:20:07Z" level=error msg="error syncing credentials: the root secret is not valid" controller=credreq'
      title: "Cloud credentials cannot be issued: the root secret is not valid"
  quiet:
    - {name: over long ago, log: openshift-cloud-credential-operator/cloud-credential-operator, text: *logged, from: 90m, until: 88m}
    - {name: early in an install, condition: ClusterOperator/cloud-credential Degraded=True, text: *some, from: 3m}
