id: install-config-invalid
severity: critical
role: wrapper
title: "The install config is invalid: {error}"
brief: an invalid install config
component: Installer / openshift-installer
match:
  in: installer
  any:
    - 'invalid "install-config.yaml" file: <error>'
    - 'failed to load asset "Install Config": <error>'
# The installer says it once and stops.
resolved_when: {never_by_quiet: true, healthy: true, seen: ["Install complete!"]}
needs: cloud-api
explanation: >-
  install-config.yaml did not pass validation, and nothing has been created. Several faults may be
  listed between brackets. Some checks call the cloud, so a sign-in error can show up here too.
next_steps:
  - "Correct the fields that the error names. To see what one accepts: `openshift-install explain installconfig.FIELD`"
sources:
  - https://github.com/openshift/installer/blob/main/pkg/asset/installconfig/installconfig.go
  - https://github.com/openshift/hive/blob/master/config/configmaps/install-log-regexes-configmap.yaml
tests:
  fires:
    - log: installer
      from: 1m
      until: 1m
      text: 'level=fatal msg=failed to fetch Metadata: failed to load asset "Install Config": invalid "install-config.yaml" file: pullSecret: Invalid value: "": auths required'
    - log: installer
      from: 1m
      until: 1m
      text: 'level=error msg=failed to fetch Metadata: failed to load asset "Install Config": failed to unmarshal install-config.yaml: error converting YAML to JSON'
  quiet:
    - log: installer
      from: 1m
      until: 1m
      name: it is loaded
      text: "level=debug msg=Loading Install Config..."
