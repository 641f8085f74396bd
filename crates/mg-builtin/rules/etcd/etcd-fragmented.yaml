id: etcd-fragmented
severity: info
title: "{unused}% of the {size} MiB etcd database is unused space"
brief: a fragmented etcd
component: Etcd
match:
  # The operator defragments at 45% by itself, and in a small database it does not matter.
  - &sparse
    kind: EtcdEndpointStatus
    each: .
    when: item.?Status.?dbSize.orValue(0) > 0 && has(item.Status.dbSizeInUse)
    evidence: Status.dbSizeInUse
    set:
      unused: 100 - int(item.Status.dbSizeInUse) * 100 / int(item.Status.dbSize)
      size: int(item.Status.dbSize) / 1048576
    where: [unused >= 50, size >= 1024, size < 4096]
    subject: {kind: ClusterOperator, name: etcd}
  - {<<: *sparse, where: [unused >= 50, size >= 4096], severity: warning}
causes:
  - {rule: etcd-near-quota}
explanation: >-
  Space that old revisions held stays in the file, and counts against the quota, until the member
  is defragmented. The operator does that only while every member is healthy.
next_steps:
  - "See why the operator has not: `oc logs -n openshift-etcd-operator deployment/etcd-operator | grep -i defrag`"
  - "Changes the cluster: run `etcdctl defrag` on one member at a time, the leader last."
sources:
  - https://etcd.io/docs/v3.5/op-guide/maintenance/#defragmentation
tests:
  fires:
    - files: {etcd_info/endpoint_status.json: '[{"Endpoint":"https://192.0.2.3:2379","Status":{"dbSize":4294967296,"dbSizeInUse":1073741824}}]'}
      title: 75% of the 4096 MiB etcd database is unused space
      severity: warning
    - files: {etcd_info/endpoint_status.json: '[{"Endpoint":"https://192.0.2.3:2379","Status":{"dbSize":2147483648,"dbSizeInUse":536870912}}]'}
      severity: info
  quiet:
    - name: a small database
      files: {etcd_info/endpoint_status.json: '[{"Endpoint":"https://192.0.2.3:2379","Status":{"dbSize":120000000,"dbSizeInUse":40000000}}]'}
