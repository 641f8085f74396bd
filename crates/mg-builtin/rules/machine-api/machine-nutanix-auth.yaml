id: machine-nutanix-auth
severity: warning
title: Prism Central refuses the credentials
brief: refused Nutanix credentials
component: Cloud Compute / Nutanix Provider
match:
  - {in: [conditions/Machine, installer], any: &words ["invalid Nutanix credentials"]}
  - {in: [machine-controller, events/Machine], any: *words, subject: machine, at_least: 3}
  - {in: cloud-controller-manager, any: *words, at_least: 3}
breaks: cloud-api
explanation: >-
  The account's password is wrong or has expired, or the account is locked. The cluster's own
  retries can keep it locked. Running VMs are not touched, but none can be created or deleted.
next_steps:
  - Sign in to Prism Central with the same account.
  - "Changes the cluster: store the right password: `oc edit secret -n openshift-machine-api nutanix-credentials`"
sources:
  - https://github.com/nutanix-cloud-native/prism-go-client/blob/main/internal/client.go
tests:
  fires:
    - name: "5.0"
      log: machine-controller
      text: "E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to check if machine exists: invalid Nutanix credentials"
  quiet:
    - name: Prism Central is down
      log: machine-controller
      text: "E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to check if machine exists: status: 503 Service Unavailable"
