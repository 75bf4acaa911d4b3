apiVersion: 1
providers:
  - name: Loopscope
    type: file
    options:
      path: /etc/grafana/dashboards
