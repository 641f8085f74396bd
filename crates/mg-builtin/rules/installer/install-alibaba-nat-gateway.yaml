id: install-alibaba-nat-gateway
severity: critical
title: The installer finds no enhanced NAT gateway in {region|the region}, which can be false
brief: a doubtful NAT gateway check
component: Installer / Alibaba Cloud
match:
  in: installer
  any:
    - "enhanced NAT gateway is not supported in the current region"
  capture: ['alibabacloud.region: Invalid value: "<region>"']
# The installer says it once and stops.
resolved_when: {never_by_quiet: true, healthy: true, seen: ["Install complete!"]}
causes:
  - {rule: install-provisioning-check}
explanation: >-
  The installer says this whenever its query for NAT gateway zones comes back empty, so the message
  can be false. The 4.10 installer asked Alibaba's global endpoint instead of the regional one, and
  so rejected regions that do support the gateway. That is fixed in 4.11. Nothing has been created
  yet.
next_steps:
  - "Ask the regional endpoint (the odd spelling is the API's): `aliyun vpc ListEnhanhcedNatGatewayAvailableZones --RegionId {region|REGION} --endpoint vpc.{region|REGION}.aliyuncs.com`"
  - "If it lists a zone, use an installer of 4.11 or later. If not, choose another region."
sources:
  - https://github.com/openshift/installer/blob/release-4.11/pkg/asset/installconfig/alibabacloud/validation.go
  - https://github.com/openshift/installer/pull/5664
known_issues:
  - id: Bug 2048067
    url: https://bugzilla.redhat.com/show_bug.cgi?id=2048067
    summary: The installer asks the global endpoint, which does not know every region's NAT gateways.
    fixed_in: [4.11.0]
    error: ["enhanced NAT gateway"]
tests:
  fires:
    - log: installer
      from: 1m
      until: 1m
      text: 'level=fatal msg=failed to fetch Cluster: failed to fetch dependency of "Cluster": failed to generate asset "Platform Provisioning Check": platform.alibabacloud.region: Invalid value: "ap-southeast-6": enhanced NAT gateway is not supported in the current region'
      title: "The installer finds no enhanced NAT gateway in ap-southeast-6, which can be false"
    - log: installer
      from: 1m
      until: 1m
      name: quoted
      text: 'level=fatal msg="failed to fetch Cluster: failed to fetch dependency of \"Cluster\": failed to generate asset \"Platform Provisioning Check\": platform.alibabacloud.region: Invalid value: \"ap-southeast-6\": enhanced NAT gateway is not supported in the current region"'
  quiet:
    - log: installer
      from: 1m
      until: 1m
      name: the check runs
      text: "level=debug msg=Generating Platform Provisioning Check..."
