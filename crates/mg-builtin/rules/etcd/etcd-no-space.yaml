id: etcd-no-space
severity: critical
title: etcd has reached its space quota and refuses writes
brief: etcd out of space
component: Etcd
match:
  - in: etcd
    any: ["message exceeded backend quota", '"msg":"alarm raised","alarm":"NOSPACE"', "alarm NOSPACE raised"]
    subject: &etcd {kind: ClusterOperator, name: etcd}
  - {in: anywhere, any: ["mvcc: database space exceeded"], subject: *etcd}
  - kind: EtcdEndpointStatus
    each: .
    when: item.?Status.?errors.orValue([]).exists(error, error.contains('NOSPACE'))
    evidence: Status.errors
    subject: *etcd
  - {kind: EtcdAlarmList, each: alarms, when: "string(item.?alarm.orValue(0)) in ['1', 'NOSPACE']", subject: *etcd}
resolved_when: {seen: ["alarm disarmed"]}
breaks: etcd
explanation: >-
  The database grew to its quota, which is not the size of the disk, and etcd now accepts only reads
  and deletes. No status can be stored, so objects keep the state they had before and may look
  healthy. The alarm stays until someone clears it.
next_steps:
  - "See the sizes: `oc exec -n openshift-etcd ETCD_POD -c etcdctl -- etcdctl endpoint status -w table`"
  - Find what filled it, in etcd_info/object_count.json or the audit log, and stop that client.
  - "Changes the cluster: compact, run `etcdctl defrag` on one member at a time, then `etcdctl alarm disarm`."
sources:
  - https://github.com/etcd-io/etcd/blob/release-3.5/server/etcdserver/server.go
  - https://etcd.io/docs/v3.5/op-guide/maintenance/#space-quota
tests:
  fires:
    - {log: kube-apiserver, text: 'E0305 10:20:07.482139       1 status.go:71] apiserver received an error that is not an metav1.Status: rpctypes.EtcdError{code:0x8, desc:"etcdserver: mvcc: database space exceeded"}', severity: critical}
    - &raised {log: etcd, text: '{"level":"warn","ts":"2025-03-05T10:20:07.482Z","caller":"etcdserver/apply.go:636","msg":"alarm raised","alarm":"NOSPACE","from":"8e9e05c52164694d"}', from: 2m, until: 2m}
    - {log: etcd, text: '{"level":"warn","ts":"2025-03-05T10:20:07.482Z","caller":"etcdserver/server.go:2260","msg":"message exceeded backend quota; raising alarm","quota-size-bytes":8589934592}'}
    - {log: etcd, text: "2025-03-05 10:20:07.482139 W | etcdserver: applying raft message exceeded backend quota"}
    - {condition: ClusterOperator/dns Degraded=True, reason: SyncError, text: "etcdserver: mvcc: database space exceeded"}
    - files: {etcd_info/alarm_list.json: '{"alarms":[{"memberID":10276657743932975437,"alarm":1}]}'}
    - files: {etcd_info/endpoint_status.json: '[{"Endpoint":"https://192.0.2.3:2379","Status":{"dbSize":1000,"errors":["memberID:10276657743932975437 alarm:NOSPACE "]}}]'}
    - <<: *raised
      and: [{log: etcd, text: '{"level":"warn","ts":"2025-03-05T10:20:07.482Z","caller":"etcdserver/apply.go:660","msg":"alarm disarmed","alarm":"NOSPACE","from":"8e9e05c52164694d"}', from: 1m, until: 1m}]
      state: resolved
  quiet:
    - {name: no alarm, files: {etcd_info/alarm_list.json: "{}"}}
    - {name: another alarm, files: {etcd_info/alarm_list.json: '{"alarms":[{"memberID":10276657743932975437,"alarm":2}]}'}}
