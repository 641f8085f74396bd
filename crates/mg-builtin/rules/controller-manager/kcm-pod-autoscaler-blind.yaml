id: kcm-pod-autoscaler-blind
severity: warning
role: wrapper
scope: workload
title: "Pod autoscaler {namespace}/{name} cannot scale: {error}"
brief: a pod autoscaler that cannot scale
component: Pod Autoscaler
match:
  in: events/HorizontalPodAutoscaler
  any: ["FailedGetResourceMetric: <error>", "FailedGetContainerResourceMetric: <error>", "FailedGetPodsMetric: <error>", "FailedGetObjectMetric: <error>", "FailedGetExternalMetric: <error>", "FailedGetScale: <error>"]
  # New pods have no metrics for a minute or two.
  at_least: 20
  within: 20m
  for: 15m
needs: aggregated-apis
explanation: >-
  The autoscaler cannot read its metric or its target, so the workload stays at its present size
  whatever the load. A missing request is a fault of the pod's specification. A metrics API that
  does not answer is one of monitoring, and affects every autoscaler.
next_steps:
  - "Read its conditions: `oc describe hpa {name} -n {namespace}`"
  - "Check that the metrics API answers: `oc get apiservice v1beta1.metrics.k8s.io`"
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/controller/podautoscaler/horizontal.go
tests:
  fires:
    - name: 4.12 to 5.0
      event: HorizontalPodAutoscaler/shop/web
      reason: FailedGetResourceMetric
      text: "failed to get cpu utilization: missing request for cpu"
      title: "Pod autoscaler shop/web cannot scale: failed to get cpu utilization: missing request for cpu"
    - event: HorizontalPodAutoscaler/shop/web
      reason: FailedGetContainerResourceMetric
      text: "no metrics returned"
    - event: HorizontalPodAutoscaler/shop/web
      reason: FailedGetPodsMetric
      text: "no metrics returned"
    - event: HorizontalPodAutoscaler/shop/web
      reason: FailedGetObjectMetric
      text: "no metrics returned"
    - event: HorizontalPodAutoscaler/shop/web
      reason: FailedGetExternalMetric
      text: "no metrics returned"
    - event: HorizontalPodAutoscaler/shop/web
      reason: FailedGetScale
      text: 'deployments/scale.apps "web" not found'
  quiet:
    - name: a rollout
      event: HorizontalPodAutoscaler/shop/web
      reason: FailedGetResourceMetric
      text: "failed to get cpu utilization: did not receive metrics for targeted pods (pods might be unready)"
      from: 2m
