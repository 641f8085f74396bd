id: bootstrap-api-dns
severity: warning
title: The bootstrap host cannot resolve or reach {url|the API's name}
brief: an unreachable API name
component: Installer / openshift-installer
match:
  - in: bootkube
    any: ["Unable to resolve API_INT_URL <url>", "Unable to reach API_INT_URL's https endpoint at <url>"]
  # The external name need not work from inside the cluster's network.
  - in: bootkube
    any: ["Unable to resolve API_URL <url>", "Unable to reach API_URL's https endpoint at <url>"]
    severity: info
group_by: [url]
# bootkube checks once and goes on.
resolved_when:
  never_by_quiet: true
  seen: ["Successfully resolved <label> <url>", "Success while trying to reach <label>'s https endpoint at <url>", "bootkube.service complete"]
breaks: bootstrap
causes:
  - {rule: ignition-fetch-failed}
explanation: >-
  Hosts fetch their configuration and join the cluster through the internal API name, api-int. If
  its DNS record or its load balancer is wrong, no control-plane host can join. A failure of the
  external name alone may be harmless.
next_steps:
  - "From the bootstrap host, check the record: `getent hosts api-int.CLUSTER.DOMAIN`"
  - "Check that the load balancer listens on 6443 and 22623, with the bootstrap host as a back end."
sources:
  - https://github.com/openshift/installer/blob/main/data/data/bootstrap/files/usr/local/bin/bootstrap-verify-api-server-urls.sh
tests:
  fires:
    - log: bootkube
      severity: warning
      text: "Unable to resolve API_INT_URL api-int.demo.example.test"
    - log: bootkube
      text: "Unable to reach API_INT_URL's https endpoint at https://api-int.demo.example.test:6443/version"
    - log: bootkube
      severity: info
      text: "Unable to resolve API_URL api.demo.example.test"
    - log: bootkube
      severity: info
      text: "Unable to reach API_URL's https endpoint at https://api.demo.example.test:6443/version"
    - name: it resolved later
      log: bootkube
      until: 5m
      state: resolved
      and: [{log: bootkube, from: 4m, text: Successfully resolved API_INT_URL api-int.demo.example.test}]
      text: "Unable to resolve API_INT_URL api-int.demo.example.test"
  quiet:
    - log: bootkube
      text: "Successfully resolved API_INT_URL api-int.demo.example.test"
