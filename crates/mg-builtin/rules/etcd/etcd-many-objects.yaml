id: etcd-many-objects
severity: info
title: "etcd holds very many objects of one kind: {most}"
brief: very many objects
component: Etcd
match:
  # A large cluster can hold this many by design. Events expire by themselves, so more are usual.
  kind: EtcdObjectCount
  when: >-
    object.exists(key, int(object[key]) >= (key == 'events' ? 200000 : 30000))
  set:
    most: >-
      object.filter(key, int(object[key]) >= (key == 'events' ? 200000 : 30000)).map(key, string(object[key]) + ' ' + key).sort().join(', ')
  subject: {kind: ClusterOperator, name: etcd}
explanation: >-
  So many objects make the database large, and each full list of them slow for etcd and the API
  servers. Often a controller or a job creates them and nothing removes them.
next_steps:
  - "Find the namespaces that hold them: `oc get KIND -A --no-headers | cut -d' ' -f1 | uniq -c | sort -n | tail`"
sources:
  - https://github.com/kubernetes/community/blob/master/sig-scalability/configs-and-limits/thresholds.md
known_issues:
  - id: API-1819
    url: https://issues.redhat.com/browse/API-1819
    summary: A controller that strips a service account's annotations makes pull secrets multiply without end.
    fixed_in: [4.16.4]
    affects_from: [4.16.0]
    mentions: ["secrets"]
tests:
  fires:
    - files: {etcd_info/object_count.json: '{"secrets":"91000","events":"40000","pods":"321"}'}
      title: "etcd holds very many objects of one kind: 91000 secrets"
    - name: the shape since 4.16
      files:
        etcd_info/object_count.json: '{"etcd_resources":[{"object_count":"91000","object_name":"/kubernetes.io/secrets","object_size":"1.9G"},{"object_count":"31000","object_name":"/kubernetes.io/operators.coreos.com","object_size":"12M"}]}'
      title: "etcd holds very many objects of one kind: 31000 operators.coreos.com, 91000 secrets"
  quiet:
    - files: {etcd_info/object_count.json: '{"etcd_resources":[{"object_count":"671","object_name":"/kubernetes.io/configmaps","object_size":"12M"}]}'}
    - files: {etcd_info/object_count.json: '{"events":"40000","secrets":"696"}'}
