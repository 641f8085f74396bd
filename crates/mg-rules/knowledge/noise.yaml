# Messages that are routine on healthy clusters. They are left out of generic rules and of the
# unexplained errors, but never hide a line that a specific rule asks for. An `echo` only quotes
# something that is reported elsewhere, so it is hidden from every rule.
# A test checks that each entry silences its `samples`.

write-conflict:
  any: ["the object has been modified; please apply your changes"]
  samples:
    - 'E0305 10:20:07.482139       1 sync.go:77] Operation cannot be fulfilled on deployments.apps "web": the object has been modified; please apply your changes to the latest version and try again'

# An operator announces each change of its status with the old and the new message.
status-change:
  echo: true
  any: ["OperatorStatusChanged", "Status for clusteroperator/", "] clusteroperator/<name> diff "]
  samples:
    - 'E0305 10:20:07.482139       1 event.go:282] reason: ''OperatorStatusChanged'' Status for clusteroperator/etcd changed: Degraded message changed from "etcdserver: request timed out" to ""'
