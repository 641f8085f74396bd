id: etcd-near-quota
severity: warning
title: The etcd database is at {percent}% of its quota
brief: a nearly full etcd
component: Etcd
match:
  # Before etcd 3.6 the status omits the quota, which OpenShift sets to 8 GiB.
  kind: EtcdEndpointStatus
  each: .
  evidence: Status.dbSize
  set:
    percent: int(item.?Status.?dbSize.orValue(0)) * 100 / int(item.?Status.?dbSizeQuota.orValue(8589934592))
    size: int(item.?Status.?dbSize.orValue(0)) / 1048576
  where: percent >= 75
  subject: {kind: ClusterOperator, name: etcd}
caused_by:
  - {rule: etcd-no-space}
explanation: >-
  The database file has reached {size} MiB. At the quota, taken to be 8 GiB unless etcd states it,
  etcd refuses all writes and the cluster stops changing.
next_steps:
  - Look in etcd_info/object_count.json for a kind of object that piles up.
  - "Changes the cluster: delete what is not needed, then run `etcdctl defrag` on one member at a time, the leader last."
sources:
  - https://etcd.io/docs/v3.5/op-guide/maintenance/#space-quota
tests:
  fires:
    - files: {etcd_info/endpoint_status.json: '[{"Endpoint":"https://192.0.2.3:2379","Status":{"dbSize":7516192768,"dbSizeInUse":7000000000}}]'}
      title: The etcd database is at 87% of its quota
  quiet:
    - files: {etcd_info/endpoint_status.json: '[{"Endpoint":"https://192.0.2.3:2379","Status":{"dbSize":2147483648}}]'}
    - name: a raised quota
      files: {etcd_info/endpoint_status.json: '[{"Endpoint":"https://192.0.2.3:2379","Status":{"dbSize":7516192768,"dbSizeQuota":17179869184}}]'}
