aws_internet_gateway: {vpc_id: <aws_vpc.id>, tags: {Name: edge, team: net}}
aws_eip: {domain: vpc, tags: {Name: nat}}
aws_nat_gateway: {allocation_id: <aws_eip.id>, subnet_id: <aws_subnet/a.id>, tags: {Name: nat}}
aws_route_table:
  vpc_id: <aws_vpc.id>
  route:
    - &route {cidr_block: 0.0.0.0/0, gateway_id: <aws_internet_gateway.id>, carrier_gateway_id: null,
       core_network_arn: null, destination_prefix_list_id: null, egress_only_gateway_id: null, ipv6_cidr_block: null,
       local_gateway_id: null, nat_gateway_id: null, network_interface_id: null, transit_gateway_id: null,
       vpc_endpoint_id: null, vpc_peering_connection_id: null}
    - {<<: *route, cidr_block: 172.16.0.0/16}
  tags: {Name: public}
aws_route_table/bare: {vpc_id: <aws_vpc.id>}
aws_route:
  import_id: <aws_route_table/bare.id>_0.0.0.0/0
  route_table_id: <aws_route_table/bare.id>
  destination_cidr_block: 0.0.0.0/0
  gateway_id: <aws_internet_gateway.id>
aws_route_table_association:
  import_id: <aws_subnet/a.id>/<aws_route_table.id>
  subnet_id: <aws_subnet/a.id>
  route_table_id: <aws_route_table.id>
aws_network_acl: {vpc_id: <aws_vpc.id>, subnet_ids: [<aws_subnet/b.id>], tags: {Name: private}}
aws_network_acl_rule:
  {import_id: "<aws_network_acl.id>:100:tcp:false", network_acl_id: <aws_network_acl.id>, rule_number: 100,
   protocol: tcp, rule_action: allow, cidr_block: 10.0.0.0/16, from_port: 443, to_port: 443}
aws_security_group_rule:
  {import_id: <aws_security_group/a.id>_ingress_tcp_80_80_10.1.0.0/16_10.2.0.0/16, type: ingress,
   security_group_id: <aws_security_group/a.id>, protocol: tcp, from_port: 80, to_port: 80,
   cidr_blocks: [10.1.0.0/16, 10.2.0.0/16], description: web}
aws_vpc_security_group_ingress_rule:
  {security_group_id: <aws_security_group/b.id>, ip_protocol: tcp, from_port: 443, to_port: 443,
   cidr_ipv4: 10.0.0.0/8, description: https, tags: {Name: https}}
aws_vpc_security_group_egress_rule:
  {security_group_id: <aws_security_group/b.id>, ip_protocol: udp, from_port: 53, to_port: 53, cidr_ipv4: 10.0.0.0/16}
aws_vpc_endpoint:
  {vpc_id: <aws_vpc.id>, service_name: com.amazonaws.eu-west-1.s3, route_table_ids: [<aws_route_table.id>],
   tags: {Name: s3}}
aws_vpc_peering_connection: {vpc_id: <aws_vpc.id>, peer_vpc_id: <aws_vpc/peer.id>, auto_accept: true}
aws_vpc_dhcp_options: {domain_name: corp.example.com, domain_name_servers: [10.0.0.2, 10.0.0.3], tags: {Name: corp}}
aws_network_interface:
  {subnet_id: <aws_subnet/a.id>, private_ips: [10.0.1.50], description: appliance,
   security_groups: [<aws_security_group/a.id>, <aws_security_group/b.id>]}
aws_ec2_managed_prefix_list:
  {name: offices, address_family: IPv4, max_entries: 5,
   entry: [{cidr: 10.1.0.0/16, description: north}, {cidr: 10.2.0.0/16, description: south}]}
aws_ec2_transit_gateway: {description: hub, amazon_side_asn: 64600, dns_support: enable, tags: {Name: hub}}
aws_flow_log:
  {vpc_id: <aws_vpc.id>, traffic_type: ALL, log_destination_type: s3, log_destination: <aws_s3_bucket/logs.arn>}
aws_lb:
  name: web
  subnets: [<aws_subnet/a.id>, <aws_subnet/b.id>]
  security_groups: [<aws_security_group/a.id>]
  idle_timeout: 120
  tags: {team: web}
aws_lb_target_group:
  name: web
  port: 8080
  protocol: HTTP
  vpc_id: <aws_vpc.id>
  target_type: ip
  health_check: [{path: /health, interval: 20, timeout: 5, healthy_threshold: 2, matcher: "200"}]
  stickiness: [{type: lb_cookie, cookie_duration: 3600}]
aws_lb_listener:
  {load_balancer_arn: <aws_lb.arn>, port: 80, protocol: HTTP,
   default_action: [{type: forward, target_group_arn: <aws_lb_target_group.arn>}]}
aws_lb_listener_rule:
  listener_arn: <aws_lb_listener.arn>
  priority: 10
  action: [{type: fixed-response, fixed_response: [{content_type: text/plain, message_body: ok, status_code: "200"}]}]
  condition: [{path_pattern: [{values: [/a/*, /b/*]}]}, {host_header: [{values: [www.example.com]}]}]
aws_route53_zone: {name: example.com, comment: public, tags: {team: net}}
aws_route53_health_check:
  {fqdn: www.example.com, port: 443, type: HTTPS, resource_path: /health, failure_threshold: 3, request_interval: 30}
aws_acm_certificate:
  {domain_name: www.example.com, subject_alternative_names: [a.example.com, b.example.com], validation_method: DNS}
aws_cloudfront_distribution:
  enabled: true
  wait_for_deployment: false
  comment: site
  default_root_object: index.html
  origin:
    - {domain_name: a.example.com, origin_id: a, custom_origin_config: [
       {http_port: 80, https_port: 443, origin_protocol_policy: https-only, origin_ssl_protocols: [TLSv1.2]}]}
  default_cache_behavior:
    - {allowed_methods: [GET, HEAD], cached_methods: [GET, HEAD], target_origin_id: a,
       viewer_protocol_policy: redirect-to-https, forwarded_values: [{query_string: false, cookies: [{forward: none}]}]}
  restrictions: [{geo_restriction: [{restriction_type: whitelist, locations: [DE, FR]}]}]
  viewer_certificate: [{cloudfront_default_certificate: true}]
aws_wafv2_ip_set:
  {import_id: <aws_wafv2_ip_set.id>/blocked/REGIONAL, name: blocked, scope: REGIONAL, ip_address_version: IPV4,
   addresses: [10.1.0.0/16, 10.2.0.0/16], description: blocked}
