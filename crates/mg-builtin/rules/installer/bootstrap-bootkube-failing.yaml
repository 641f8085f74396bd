id: bootstrap-bootkube-failing
severity: critical
role: wrapper
title: "bootkube keeps failing on the bootstrap host: {error}"
brief: a failing bootstrap
component: Installer / openshift-installer
match:
  # Each run waits 20 minutes for the permanent control plane. One or two that time out are usual on slow hosts.
  - in: bootkube
    any: ['re:(?<error>error while checking pod status: [^"]+)']
    with: ["^Error: "]
    at_least: 3
  - in: [bootkube, systemd]
    any: ["bootkube.service: Failed with result "]
    at_least: 3
    for: 10m
  - {in: bootkube, any: ["^Error: <error>"], supporting: true}
resolved_when: {quiet_for: 45m, seen: ["bootkube.service complete"]}
breaks: bootstrap
explanation: >-
  bootkube runs a temporary control plane until the permanent one takes over, and systemd starts it
  again whenever it fails. It has failed three times or more and has not succeeded since. If it times
  out while checking pods, the control-plane hosts have not joined or cannot run their static pods.
next_steps:
  - "On the bootstrap host, read what it last waited for: `journalctl -b -u bootkube`"
  - "See whether the control-plane nodes have joined and are Ready: `oc get nodes`"
settled_by: The journals of the control-plane hosts.
sources:
  - https://github.com/openshift/installer/issues/4187
tests:
  fires:
    - &timeout
      log: bootkube
      from: 55m
      every: 20m
      text: "Error: error while checking pod status: timed out waiting for the condition"
      title: "bootkube keeps failing on the bootstrap host: error while checking pod status: timed out waiting for the condition"
    - log: bootkube
      text: |
        Error: unknown flag: --demo
        bootkube.service: Failed with result 'exit-code'.
      title: "bootkube keeps failing on the bootstrap host: unknown flag: --demo"
    - <<: *timeout
      name: the fourth run succeeded
      state: resolved
      and: [{log: bootkube, from: 2m, until: 2m, text: bootkube.service complete}]
  quiet:
    - name: two runs
      log: bootkube
      from: 35m
      every: 20m
      text: "Error: error while checking pod status: timed out waiting for the condition"
