#!/bin/bash
# Records gather.tar.gz and described.txt from a real API server that listens on loopback only.
# Needs etcd, kube-apiserver, kube-controller-manager, oc and openssl.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
work=$(mktemp -d)
trap 'kill $(jobs -p); wait; rm -rf "$work"' EXIT
cd "$work"
export TZ=UTC KUBECONFIG=$work/kubeconfig KUBECACHEDIR=$work/cache

openssl genrsa -out accounts.key 2048
printf '%s\n' admin,admin,1,system:masters alice,alice,2,system:masters mallory,mallory,3,guests >tokens.csv
echo '{"apiVersion": "audit.k8s.io/v1", "kind": "Policy", "rules": [{"level": "Metadata"}]}' >policy.json
etcd --unsafe-no-fsync --listen-client-urls http://127.0.0.1:42379 --advertise-client-urls http://127.0.0.1:42379 \
  --listen-peer-urls http://127.0.0.1:42380 &>etcd.log &
kube-apiserver --etcd-servers http://127.0.0.1:42379 --bind-address 127.0.0.1 --advertise-address 127.0.0.1 \
  --secure-port 46443 --endpoint-reconciler-type none --cert-dir certs --token-auth-file tokens.csv \
  --authorization-mode RBAC --disable-admission-plugins ServiceAccount --service-cluster-ip-range 172.30.0.0/16 \
  --service-account-issuer https://example.test --service-account-key-file accounts.key \
  --service-account-signing-key-file accounts.key --audit-policy-file policy.json --audit-log-path audit.log &>api.log &
oc config set-cluster lab --server https://127.0.0.1:46443 --insecure-skip-tls-verify
oc config set-credentials admin --token admin
oc config set-context lab --cluster lab --user admin --namespace shop
oc config use-context lab
for _ in {1..90}; do oc get --raw /readyz && break || sleep 2; done

oc create -f - <<END
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: widgets.example.test}
spec:
  group: example.test
  scope: Namespaced
  names: {kind: Widget, plural: widgets}
  versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}]
END
oc wait --for condition=Established crd/widgets.example.test
oc create --validate=false -f "$here/manifests.yaml"
# No kubelet runs, so this stands for its report.
oc patch pod db --subresource status -p '{"status": {"phase": "Running", "startTime": "2026-03-05T10:00:00Z",
  "podIP": "10.128.2.7", "hostIP": "192.0.2.10", "conditions": [{"type": "Ready", "status": "False"}],
  "initContainerStatuses": [{"name": "setup", "ready": true, "containerID": "cri-o://1a", "state": {"terminated":
    {"exitCode": 0, "reason": "Completed", "startedAt": "2026-03-05T10:00:01Z", "finishedAt": "2026-03-05T10:00:02Z"}}}],
  "containerStatuses": [{"name": "exporter", "ready": true, "state": {"running": {"startedAt": "2026-03-05T10:00:03Z"}}},
    {"name": "db", "restartCount": 7, "state": {"waiting": {"reason": "CrashLoopBackOff"}}, "lastState": {"terminated":
      {"exitCode": 1, "reason": "Error", "message": "FATAL: no space\nexiting", "finishedAt": "2026-03-05T11:55:00Z"}}}]}}'
kube-controller-manager --kubeconfig kubeconfig --secure-port 0 --leader-elect=false --controllers \
  deployment,replicaset,daemonset,statefulset,job,endpoint,endpointslice,persistentvolume-binder &>controllers.log &
oc wait --for jsonpath=.status.phase=Bound pvc/data --timeout 120s
sleep 20
kill $! && wait $! || true

oc create configmap doomed
oc --token mallory delete configmap doomed || true
oc --token alice delete configmap doomed

mkdir -p gather/audit_logs/kube-apiserver
kinds=pods,deployments,replicasets,daemonsets,statefulsets,jobs,cronjobs,services,pvc,pv,secrets,widgets,nodes
oc get -A -o yaml "$kinds,events,endpointslices,leases" >gather/objects.yaml
for object in $(oc get -o name "$kinds"); do
  echo "### $object"
  oc describe "$object"
done >"$here/described.txt"
date '+%F %T +0000 UTC' >gather/timestamp
gzip <audit.log >gather/audit_logs/kube-apiserver/master-0-audit.log.gz
tar -czf "$here/gather.tar.gz" --owner 0 --group 0 gather
