# Which conditions are bad news. Each entry is a list of words that a condition's type can hold.
# Any other condition is taken to be good when it is True.

# True says that something is not as it should be, or not yet.
bad_when_true:
  [Degraded, Fail, Pressure, Unavailable, Error, Unhealthy, Remaining, Denied, Pending, Missing,
   Updating, Disabled, Paused, Insufficient, Deprecated, Detected, Conflict, Suspended, Unpacking,
   Implicitly, Ignored, Stale, Stalled, Invalid, Deadlock, Readonly, ReadOnly, Frequent, Corrupt,
   Problem]

# Of those, the ones with which the object does not work.
fault_when_true:
  [Degraded, Failed, Failing, Failure, Error, Unhealthy, Stalled, Deadlock, Readonly, ReadOnly,
   Frequent, Corrupt, Problem]

# Whole types. False says that the object does not work.
fault_when_false: [Ready, Available, Healthy]

# Kinds whose conditions have rules of their own, or are a history, or say nothing of health.
judged_elsewhere:
  [APIService, BareMetalHost, CatalogSource, CertificateSigningRequest, ClusterOperator,
   ClusterServiceVersion, ClusterVersion, ControlPlaneMachineSet, CredentialsRequest, Deployment,
   IngressController, InstallPlan, Job, Machine, MachineConfigNode, MachineConfigPool, MachineSet,
   Namespace, OperatorGroup, Pod, PodDisruptionBudget, ReplicaSet, Subscription, Build]
