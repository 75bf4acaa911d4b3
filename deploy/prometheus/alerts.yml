groups:
  - name: loopscope
    rules:
      - alert: LoopscopeDown
        expr: absent(up{job="loopscope"} == 1)
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: No replica answers Prometheus.

      - alert: LoopscopeHasNoWorkers
        expr: loopscope_workers == 0
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} has no worker JVM. Its log says why they do not start."

      - alert: LoopscopeOverloaded
        expr: sum(rate(loopscope_problems_total{status="503"}[5m])) > 0.1
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: Requests are turned away. Add replicas or workers, or look at the database.

      - alert: LoopscopeQuickLaneBacklog
        expr: loopscope_queue_depth{lane="quick"} > 50
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "Small runs keep queueing on {{ $labels.instance }}. Add replicas or cores."

      - alert: LoopscopeWorkersRestarting
        expr: increase(loopscope_worker_restarts_total[10m]) > 20
        labels: {severity: warning}
        annotations:
          summary: "Workers keep ending on {{ $labels.instance }}: hostile scenarios, or too little memory."

      - alert: LoopscopeFaults
        expr: increase(loopscope_problems_total{status="500"}[10m]) > 0
        labels: {severity: warning}
        annotations:
          summary: "A request met a fault in Loopscope on {{ $labels.instance }}. Its log has the stack trace."

      - alert: LoopscopeStoreFull
        expr: increase(loopscope_problems_total{status="507"}[30m]) > 0
        labels: {severity: warning}
        annotations:
          summary: Saves are refused, for one client or for all. Delete scenarios, or raise the caps under loopscope.storage.
