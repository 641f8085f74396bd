id: etcd-member-learner
severity: warning
title: etcd member {member} is still a learner
brief: an etcd learner
component: Etcd
match:
  # Every member begins as one, so during an install it is expected.
  - &learner
    kind: EtcdMemberList
    each: members
    when: item.?isLearner.orValue(false) && !cluster.installing
    evidence: isLearner
    set: {member: "item.?name.orValue(item.?peerURLs.orValue([])[?0].orValue(''))"}
    subject: {kind: ClusterOperator, name: etcd}
  - {<<: *learner, when: item.?isLearner.orValue(false) && cluster.installing, severity: info}
breaks: etcd-members
explanation: >-
  A learner copies the data but has no vote, so it adds nothing to the majority. The operator
  promotes it once it has caught up, which normally takes a minute or two.
next_steps:
  - "On the cluster, see whether it still is one: `oc exec -n openshift-etcd ETCD_POD -c etcdctl -- etcdctl member list -w table`"
  - "If so, see why: `oc logs -n openshift-etcd-operator deployment/etcd-operator | grep -i learner`"
sources:
  - https://etcd.io/docs/v3.5/learning/design-learner/
tests:
  fires:
    - files: {etcd_info/member_list.json: '{"members":[{"ID":1,"name":"demo-master-0"},{"ID":2,"name":"demo-master-1","isLearner":true}]}'}
      title: etcd member demo-master-1 is still a learner
  quiet:
    - files: {etcd_info/member_list.json: '{"members":[{"ID":1,"name":"demo-master-0"}]}'}
