apiVersion: repo.github.upbound.io/v1alpha1
kind: BranchProtection
metadata:
  creationTimestamp: "2025-09-16T08:00:03Z"
  generation: 2
  name: main
  resourceVersion: "4803924"
  uid: 0f0daa10-2ee2-4e09-8e65-a9bb22aba103
spec:
  deletionPolicy: Delete
  forProvider:
    pattern: main
    repositoryId: handbook
    requiredPullRequestReviews:
    - requiredApprovingReviewCount: 9
  managementPolicies:
  - "*"
  providerConfigRef:
    name: default
status:
  atProvider: {}
  conditions:
  - lastTransitionTime: "2025-09-16T08:45:03Z"
    message: 'observe failed: cannot run refresh: refresh failed: expected required_pull_request_reviews.0.required_approving_review_count
      to be in the range (0 - 6), got 9: '
    reason: ReconcileError
    status: "False"
    type: Synced
