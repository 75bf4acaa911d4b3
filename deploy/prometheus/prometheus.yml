global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files: [alerts.yml]

scrape_configs:
  - job_name: loopscope
    metrics_path: /actuator/prometheus
    authorization:
      credentials_file: /run/secrets/api/loopscope.api-keys
    # One target for each replica.
    dns_sd_configs: [{names: [loopscope], type: A, port: 8080}]
