id: kcm-startup-failed
severity: critical
role: wrapper
title: "{reporter} cannot start: {error}"
brief: the controller manager not starting
component: kube-controller-manager
match:
  in: [kube-controller-manager, cluster-policy-controller]
  any:
    - 'rror building controller context" err="<error>"'
    - "rror building controller context: <error>"
    - 'rror starting controllers" err="<error>"'
    - "rror starting controllers: <error>"
    - 'Error building controllers" err="<error>"'
    - 'Error initializing a controller" err="<error>"'
    - "failed to wait for apiserver being healthy"
    - "unable to load configmap based request-header-client-ca-file"
  # A gather keeps only the last two runs of a container, and one failed start is routine.
  distinct: {of: minute, at_least: 2}
  within: 15m
# The kubelet waits up to five minutes between starts.
resolved_when: {quiet_for: 6m}
breaks: controller-manager
needs: api
causes:
  - {rule: kubelet-crashloop, same: subject}
  - {rule: operator-static-pod-degraded, in: [kube-controller-manager]}
explanation: >-
  The program exits before its controllers run. Unless another replica leads, no pod is created for
  a Deployment, no certificate is signed and no dead node is noticed.
next_steps:
  - "Read the end of its last run: `oc logs -n {namespace} {pod} -c {reporter} --previous --tail 20`"
  - "If the error is about the API, repair that first: `oc get --raw '/readyz?verbose'`"
  - "If it is about the cloud, check `oc get configmap cloud-provider-config -n openshift-config -o yaml`"
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/cmd/kube-controller-manager/app/controllermanager.go
  - https://github.com/kubernetes/apiserver/blob/master/pkg/server/options/authentication.go
tests:
  fires:
    - name: 4.12 and 4.13
      log: kube-controller-manager
      text: "F0305 10:20:07.482139       1 controllermanager.go:244] error building controller context: failed to wait for apiserver being healthy: timed out waiting for the condition"
    - name: from 4.14
      log: kube-controller-manager
      text: 'E0305 10:20:07.482139       1 controllermanager.go:235] "Error building controller context" err="cloud provider could not be initialized: no region"'
      every: 5m
      from: 7m
      title: "kube-controller-manager cannot start: cloud provider could not be initialized: no region"
    - {name: 4.12 and 4.13, log: kube-controller-manager, text: "F0305 10:20:07.482139       1 controllermanager.go:250] error starting controllers: failed to discover resources"}
    - {name: 4.14 to 4.21, log: kube-controller-manager, text: 'E0305 10:20:07.482139       1 controllermanager.go:246] "Error starting controllers" err="failed to discover resources"'}
    - log: kube-controller-manager
      text: &early 'Error: unable to load configmap based request-header-client-ca-file: Get "https://api-int.demo.example.test:6443/api/v1/namespaces/kube-system/configmaps/extension-apiserver-authentication": dial tcp 192.0.2.5:6443: i/o timeout'
    - name: from 4.22
      log: kube-controller-manager
      text: 'E0305 10:20:07.482139       1 controllermanager.go:296] "Error building controllers" err="failed to probe volume plugins"'
      title: "kube-controller-manager cannot start: failed to probe volume plugins"
    - name: one controller, 5.0
      log: kube-controller-manager
      text: 'E0305 10:20:07.482139       1 controllermanager.go:652] "Error initializing a controller" err="failed to probe volume plugins" controller="persistentvolume-binder-controller"'
  quiet:
    - {name: once while the API comes up, log: kube-controller-manager, text: *early, from: 1m, until: 1m}
