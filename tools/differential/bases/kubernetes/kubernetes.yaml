# No controller runs, so nothing waits for one.
kubernetes_namespace_v1: {metadata: [{name: shop, labels: {team: shop}, annotations: {owner: shop}}]}
kubernetes_config_map_v1: {metadata: [{name: settings, namespace: <kubernetes_namespace_v1.id>}], data: {mode: live, port: "8080"}}
kubernetes_config_map_v1/frozen: {metadata: [{name: frozen}], immutable: true, data: {mode: live}}
kubernetes_secret_v1: {metadata: [{name: login}], type: kubernetes.io/basic-auth, data: {username: shop, password: fake-shop-password}}
kubernetes_service_account_v1: {metadata: [{name: web}], automount_service_account_token: false, image_pull_secret: [{name: registry}]}
kubernetes_service_v1:
  metadata: [{name: web, labels: {app: web}}]
  spec: [{selector: {app: web}, port: [{name: http, port: 80, target_port: "8080"}, {name: metrics, port: 9090}]}]
kubernetes_persistent_volume_claim_v1:
  metadata: [{name: uploads}]
  wait_until_bound: false
  spec: [{access_modes: [ReadWriteOnce], storage_class_name: fast, resources: [{requests: {storage: 5Gi}}]}]
kubernetes_storage_class_v1:
  {metadata: [{name: fast}], storage_provisioner: disk.example.com, reclaim_policy: Retain, parameters: {type: ssd}, mount_options: [noatime]}
kubernetes_deployment_v1:
  metadata: [{name: web, labels: {app: web}}]
  wait_for_rollout: false
  spec:
    - replicas: "2"
      selector: [{match_labels: {app: web}}]
      template:
        - metadata: [{labels: {app: web}}]
          spec:
            - container:
                - name: web
                  image: "web:1.4"
                  args: [serve, --verbose]
                  env: [{name: MODE, value: live}]
                  port: [{container_port: 8080}]
                  resources: [{limits: {cpu: 500m, memory: 1Gi}}]
kubernetes_cron_job_v1:
  metadata: [{name: report}]
  spec:
    - schedule: "0 3 * * *"
      job_template:
        - metadata: [{}]
          spec: [{template: [{metadata: [{}], spec: [{restart_policy: Never, container: [{name: report, image: "report:2"}]}]}]}]
kubernetes_network_policy_v1:
  metadata: [{name: web}]
  spec:
    - pod_selector: [{match_labels: {app: web}}]
      policy_types: [Ingress]
      ingress: [{ports: [{port: "8080", protocol: TCP}], from: [{ip_block: [{cidr: 10.0.0.0/8}]}]}]
kubernetes_ingress_v1:
  metadata: [{name: web}]
  spec:
    - ingress_class_name: public
      rule: [{host: shop.example.com, http: [{path: [{path: /, path_type: Prefix, backend: [{service: [{name: web, port: [{number: 80}]}]}]}]}]}]
kubernetes_role_v1: {metadata: [{name: reader}], rule: [{api_groups: [""], resources: [pods, services], verbs: [get, list]}]}
kubernetes_role_binding_v1:
  metadata: [{name: reader}]
  role_ref: [{api_group: rbac.authorization.k8s.io, kind: Role, name: reader}]
  subject: [{kind: ServiceAccount, name: web, namespace: default}]
kubernetes_cluster_role_v1: {metadata: [{name: watcher}], rule: [{api_groups: [apps], resources: [deployments], verbs: [get, watch]}]}
kubernetes_limit_range_v1:
  {metadata: [{name: limits, namespace: <kubernetes_namespace_v1.id>}], spec: [{limit: [{type: Pod, max: {cpu: "2", memory: 4Gi}}]}]}
kubernetes_priority_class_v1: {metadata: [{name: urgent}], value: 1000, description: Before all else}
kubernetes_pod_disruption_budget_v1: {metadata: [{name: web}], spec: [{max_unavailable: "1", selector: [{match_labels: {app: web}}]}]}
kubernetes_horizontal_pod_autoscaler_v1:
  {metadata: [{name: web}], spec: [{min_replicas: 2, max_replicas: 8, scale_target_ref: [{kind: Deployment, name: web, api_version: apps/v1}]}]}
