id: bootstrap-release-image-pull
severity: critical
title: "The bootstrap host cannot get a usable release image: {error}"
brief: no release image
component: Installer / openshift-installer
match:
  - in: release-image
    any: ["Pull failed. Retrying "]
    at_least: 5
  - in: release-image
    any: ["release image arch <image_arch> does not match host arch <host_arch>"]
  # After a failure the installer fetches the host's records, and quotes the end of this unit's journal.
  - in: installer
    any: ["The bootstrap machine failed to download the release image"]
  - {in: [release-image, installer], any: ["^Error: <error>"], supporting: true}
breaks: bootstrap
needs: egress
caused_by:
  - {rule: kubelet-image-pull-auth, same: node}
  - {rule: kubelet-image-pull-unreachable, same: node}
causes:
  - {rule: bootstrap-service-failed}
  - {rule: bootstrap-unit-failed}
explanation: >-
  Everything on the bootstrap host starts from the release image, so the install cannot begin. The
  usual reasons are a wrong pull secret, a mirror or proxy that is not reachable or not trusted, or
  an image for another architecture.
next_steps:
  - "On the bootstrap host, read the error before each retry: `journalctl -b -u release-image`"
  - "Check pullSecret, the mirrors, the proxy and additionalTrustBundle in install-config.yaml."
sources:
  - https://github.com/openshift/installer/blob/main/data/data/bootstrap/files/usr/local/bin/release-image-download.sh.template
tests:
  fires:
    - log: release-image
      text: "Pull failed. Retrying registry.example.test/ocp/release:4.18.0..."
    - log: release-image
      from: 0s
      text: "ERROR: release image arch arm64 does not match host arch amd64"
    - log: installer
      from: 1m
      until: 1m
      text: |
        level=error msg=The bootstrap machine failed to download the release image
        level=info msg=Error: reading manifest 4.18.0: manifest unknown
      title: 'The bootstrap host cannot get a usable release image: reading manifest 4.18.0: manifest unknown'
  quiet:
    - name: a few retries
      log: release-image
      from: 40s
      text: "Pull failed. Retrying registry.example.test/ocp/release:4.18.0..."
