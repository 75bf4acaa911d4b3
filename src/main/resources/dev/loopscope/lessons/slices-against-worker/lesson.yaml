title: Slices against a worker thread
explanation: >-
  Both routes do 300 ms of work, and neither has a long task. Slices let the loop poll between them, but a new connection
  needs two turns, so a health check waits for up to two slices, and the loop stays full. A worker thread leaves the loop
  idle, and health checks are answered at once. Compare their waits, first beside /sliced and then beside /worker.
runtime: node
script: < main.js
files:
  work.js: < work.js
  worker.js: < worker.js
inputs:
  - { atMs: 100, type: request, path: /sliced }
  - { atMs: 150, type: request, path: /health, count: 3, intervalMs: 70 }
  - { atMs: 600, type: request, path: /worker }
  - { atMs: 650, type: request, path: /health, count: 3, intervalMs: 70 }
