title: One slow route stalls all
explanation: >-
  A Node server has one thread for all its clients. While the report is being worked out, the health checks have arrived,
  but the loop cannot poll for them. Each takes almost no time, and still waits until the report is done.
question: In what order do the lines print?
runtime: node
script: < main.js
inputs:
  - { atMs: 100, type: request, path: /report }
  - { atMs: 150, type: request, path: /health, count: 3, intervalMs: 100 }
