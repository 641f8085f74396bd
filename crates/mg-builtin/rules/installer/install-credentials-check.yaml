id: install-credentials-check
severity: critical
title: "The cloud rejects the installer's credentials: {error}"
brief: rejected install credentials
component: Installer / openshift-installer
match:
  in: installer
  any:
    - 'failed to generate asset "Platform Credentials Check": <error>'
    - "InvalidClientTokenId: The security token included in the request is invalid"
    - "failed to create a network client: Authentication failed"
# The installer says it once and stops.
resolved_when: {never_by_quiet: true, healthy: true, seen: ["Install complete!"]}
causes:
  - {rule: install-config-invalid}
  - {rule: install-permissions-check}
explanation: >-
  The installer could not sign in to the cloud: its credentials are missing, wrong or expired.
  Environment variables override the credentials file, so it may not be using the ones that you
  expect.
next_steps:
  - "Try the same credentials from the same shell with the cloud's own client, such as `aws sts get-caller-identity` or `openstack token issue`."
sources:
  - https://github.com/openshift/installer/blob/main/pkg/asset/installconfig/platformcredscheck.go
  - https://github.com/openshift/installer/issues/1349
tests:
  fires:
    - log: installer
      from: 1m
      until: 1m
      text: 'level=fatal msg=failed to fetch Cluster: failed to fetch dependency of "Cluster": failed to generate asset "Platform Credentials Check": creating Azure session: failed to load credentials'
    - log: installer
      from: 1m
      until: 1m
      text: "level=fatal msg=failed to fetch Cluster: InvalidClientTokenId: The security token included in the request is invalid."
    - log: installer
      from: 1m
      until: 1m
      text: "level=fatal msg=failed to create a network client: Authentication failed"
  quiet:
    - log: installer
      from: 1m
      until: 1m
      name: the check runs
      text: "level=debug msg=Generating Platform Credentials Check..."
