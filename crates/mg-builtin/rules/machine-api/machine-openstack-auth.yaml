id: machine-openstack-auth
severity: warning
title: "OpenStack refuses the credentials: {error}"
brief: refused OpenStack credentials
component: Cloud Compute / OpenStack Provider
match:
  - in: conditions/Machine
    any: &words
      - "Failed to authenticate provider client: <error>"
      - "Unable to re-authenticate: "
      - "Request forbidden: [<request>]"
      - "], but got 401 instead"
      - "], but got 403 instead"
    capture: &capture
      - "failed to create machine: <error>"
      - "ailed to check if machine exists: <error>"
    # These tails are network, certificate and quota errors in the same wrapper.
    unless: &unless
      - "dial tcp"
      - "x509: "
      - "Quota exceeded"
      - "but got 5"
      - "context deadline exceeded"
      - "TLS handshake timeout"
  # A new key or role is refused for a minute or so.
  - in: [machine-controller, events/Machine]
    any: *words
    capture: *capture
    unless: *unless
    subject: machine
    at_least: 3
    for: 2m
  - in: [cloud-controller-manager, kube-controller-manager, csi-driver, csi-provisioner, csi-attacher]
    any: *words
    capture: *capture
    unless: *unless
    at_least: 3
    for: 2m
  - in: installer
    any: *words
    capture: *capture
    # The installer's own checks have rules with better advice. It gives the reason for a 403 in its next entry.
    unless: ["dial tcp", "x509: ", "Quota exceeded", "Platform Credentials Check", "but got 403 instead"]
resolved_when: {seen: ["Install complete!"]}
breaks: cloud-api
explanation: >-
  Keystone rejected the credentials in clouds.yaml, or a policy forbids the call. Running servers
  are not touched, but none can be created or deleted.
next_steps:
  - "Try the same clouds.yaml by hand: `openstack token issue`"
  - "Changes the cluster: store working credentials: `oc set data -n kube-system secret/openstack-credentials --from-file=clouds.yaml`"
sources:
  - https://github.com/openshift/machine-api-provider-openstack/blob/main/pkg/clients/utils.go
tests:
  fires:
    - log: machine-controller
      text: "E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to check if machine exists: Failed to authenticate provider client: Authentication failed"
    - condition: Machine/openshift-machine-api/demo-worker-a-7k2pq InstanceExists=Unknown
      reason: ErrorCheckingProvider
      text: "Failed to check if machine exists: Failed to authenticate provider client: Authentication failed"
    - log: openshift-cluster-csi-drivers/csi-driver
      text: "E0305 10:20:07.482139       1 controller.go:310] Unable to re-authenticate: Authentication failed"
    - event: Machine/openshift-machine-api/demo-worker-a-7k2pq
      reason: FailedCreate
      text: "Request forbidden: [POST https://nova.example.test/v2.1/servers], error message: Policy does not allow this"
    - log: installer
      from: 1m
      until: 1m
      text: "level=error msg=Error: Request forbidden: [POST https://neutron.example.test/v2.0/ports]"
    - name: 4.12 to 5.0
      log: machine-controller
      text: "E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to check if machine exists: Expected HTTP response code [200] when accessing [GET https://nova.example.test/v2.1/servers], but got 401 instead"
    - log: machine-controller
      text: "E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to check if machine exists: Expected HTTP response code [200] when accessing [GET https://nova.example.test/v2.1/servers], but got 403 instead"
  quiet:
    - log: machine-controller
      name: an unknown CA
      text: 'E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to check if machine exists: Failed to authenticate provider client: Get "https://keystone.example.test/": x509: certificate signed by unknown authority'
    - log: machine-controller
      name: once
      from: 0s
      text: "E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to check if machine exists: Unable to re-authenticate: Authentication failed"
    - name: Keystone is down
      log: machine-controller
      text: "E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to check if machine exists: Failed to authenticate provider client: Expected HTTP response code [201] when accessing [POST https://keystone.example.test/v3/auth/tokens], but got 503 instead"
