- name: journal-clean
  input: [journal-clean.txt]
  rule: [kubelet-pleg-unhealthy]

- name: journal-jenkins-prefix
  input: [journal-jenkins-prefix.txt]
  rule: [kubelet-pleg-unhealthy]

- name: journal-hash-quote
  input: [journal-hash-quote.txt]
  rule: [kubelet-pleg-unhealthy]

- name: journal-grep-n
  input: [journal-grep-n.txt]
  rule: [kubelet-pleg-unhealthy]

- name: journal-newest-first
  input: [journal-newest-first.txt]
  rule: [kubelet-pleg-unhealthy]

- name: journal-json
  input: [journal-json.txt]
  rule: [kubelet-pleg-unhealthy]

- name: journal-short-unix
  input: [journal-short-unix.txt]
  rule: [kubelet-pleg-unhealthy]

- name: journal-short-monotonic
  input: [journal-short-monotonic.txt]
  rule: [kubelet-pleg-unhealthy]

- name: journal-no-hostname
  input: [journal-no-hostname.txt]
  rule: [kubelet-pleg-unhealthy]

- name: journal-short-full-offset
  input: [journal-short-full-offset.txt]
  rule: [kubelet-pleg-unhealthy]

- name: journal-french-months
  input: [journal-french-months.txt]
  rule: [kubelet-pleg-unhealthy]

- name: pod-log-clean
  input: [pod-log-clean.txt]
  rule: [kcm-node-status-unknown]

- name: pod-log-oc-prefix
  input: [pod-log-oc-prefix.txt]
  rule: [kcm-node-status-unknown]

- name: pod-log-stern
  input: [pod-log-stern.txt]
  rule: [kcm-node-status-unknown]

- name: pod-log-grep-r
  input: [pod-log-grep-r.txt]
  rule: [kcm-node-status-unknown]

- name: pod-log-long-preamble
  input: [pod-log-long-preamble.txt]
  rule: [kcm-node-status-unknown]

- name: tables-clean
  input: [tables-clean.txt]
  rule: [kubelet-node-not-ready]

- name: tables-actions-prefix
  input: [tables-actions-prefix.txt]
  rule: [kubelet-node-not-ready]

- name: nodes-yaml-clean
  input: [nodes-yaml-clean.txt]
  rule: [kcm-node-status-unknown]

- name: nodes-yaml-jenkins-prefix
  input: [nodes-yaml-jenkins-prefix.txt]
  rule: [kcm-node-status-unknown]

- name: nodes-yaml-mail-quote
  input: [nodes-yaml-mail-quote.txt]
  rule: [kcm-node-status-unknown]

- name: journal-end-of-february
  input: [journal-end-of-february.txt]
  hides: [froze]
  quiet: true
  answer: A journal without a year goes from 28 February to 1 March. Nothing stalled.
