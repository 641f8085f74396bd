id: bootstrap-service-failed
severity: critical
role: wrapper
title: "{name} fails on the bootstrap host: {error}"
brief: a failing bootstrap service
component: Installer / openshift-installer
match:
  kind: BootstrapService
  # Services are restarted, so only the last run that came to an end tells. Its errorMessage is the
  # end of the unit's journal, whose last line is the nearest to the failure.
  when: >-
    object.records.filter(r, r.?phase.orValue('') == 'service end' || r.?result.orValue('') == 'failure')
    .map(r, r.?result.orValue('')).reverse()[?0].orValue('') == 'failure'
  evidence: records
  set:
    error: >-
      object.records.filter(r, r.?result.orValue('') == 'failure').reverse()[0]
      .?errorMessage.orValue('it recorded no message').trim().split('\n').reverse()[0]
breaks: bootstrap
causes:
  - {rule: bootstrap-unit-failed}
explanation: >-
  The bootstrap host records how each of its services ends, and the last run of this one failed.
  systemd starts it again, but the install cannot get past it until it succeeds.
next_steps:
  - "On the bootstrap host, read its journal: `journalctl -b -u {name}`"
sources:
  - https://github.com/openshift/installer/blob/main/docs/dev/bootstrap_services.md
tests:
  fires:
    - title: "bootkube fails on the bootstrap host: Error: no such file: demo.yaml"
      files:
        bootstrap/services/bootkube.json: |
          [{"timestamp": "$now-9m", "phase": "service end", "result": "failure", "errorMessage": "Rendering manifests\nError: no such file: demo.yaml"}]
    - name: "it has been started again"
      files:
        bootstrap/services/bootkube.json: |
          [{"timestamp": "$now-9m", "phase": "service end", "result": "failure", "errorMessage": "Rendering manifests\nError: no such file: demo.yaml"},
           {"timestamp": "$now-8m", "phase": "service start"}]
  quiet:
    - name: "a retry succeeded"
      files:
        bootstrap/services/bootkube.json: |
          [{"timestamp": "$now-9m", "phase": "service end", "result": "failure", "errorMessage": "Rendering manifests\nError: no such file: demo.yaml"},
           {"timestamp": "$now-8m", "phase": "service start"},
           {"timestamp": "$now-2m", "phase": "service end", "result": "success"}]
    - name: "still at work"
      files:
        bootstrap/services/bootkube.json: |
          [{"timestamp": "$now-8m", "phase": "service start"}]
