title: Context across a request
explanation: >-
  While one request awaits, another runs and overwrites any variable that they share. An AsyncLocalStorage gives each
  request its own value, which follows it through awaits, timers and callbacks.
question: Ada's request is still waiting when Ben's arrives. Whom does each line name?
runtime: node
script: < main.js
inputs:
  - { atMs: 100, type: request, path: /orders, headers: { x-user: Ada } }
  - { atMs: 120, type: request, path: /orders, headers: { x-user: Ben } }
