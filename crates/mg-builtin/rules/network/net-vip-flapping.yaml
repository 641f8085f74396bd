id: net-vip-flapping
severity: warning
title: The virtual address {instance} keeps moving between nodes
brief: a flapping virtual address
component: Networking / On-Prem Load Balancer
match:
  # A rollout moves it once for each node.
  - {in: keepalived, any: ["(<instance>) Entering MASTER STATE"], at_least: 5, within: 10m}
  - {in: keepalived, any: ["(<instance>) Receive advertisement timeout"], supporting: true}
group_by: [instance]
resolved_when: {quiet_for: 6m}
breaks: api
needs: api
causes:
  - {rule: auth-route-unreachable}
explanation: >-
  keepalived gives the API or ingress address to a node whose health checks pass, and every move
  resets the connections that are open. Either those checks keep failing, or the nodes do not hear
  each other's VRRP advertisements.
next_steps:
  - "Read the keepalived log of each node around a move, looking for a failed VRRP_Script: `oc logs -n {namespace} {pod} -c keepalived`"
  - If two nodes hold the address at once, check that VRRP passes between them.
sources:
  - https://github.com/okd-project/okd/issues/379
  - https://github.com/openshift/machine-config-operator/pull/3357
tests:
  fires:
    - log: openshift-vsphere-infra/keepalived
      text: &move |
        Wed Mar  5 10:20:07 2025: (demo_API) Receive advertisement timeout
        Wed Mar  5 10:20:07 2025: (demo_API) Entering MASTER STATE
      title: The virtual address demo_API keeps moving between nodes
  quiet:
    - {name: a rollout, log: openshift-vsphere-infra/keepalived, text: *move, every: 5m}
    - name: failed checks that move nothing
      log: openshift-vsphere-infra/keepalived
      text: |
        Wed Mar  5 10:20:07 2025: VRRP_Script(chk_default_ingress) failed (exited with status 1)
        Wed Mar  5 10:20:07 2025: (demo_INGRESS) Changing effective priority from 80 to 30
