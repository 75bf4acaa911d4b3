title: A pattern that backtracks
explanation: >-
  A repeat inside a repeat can split a word in very many ways, and when the match fails at the end, all of them are
  tried. Each further letter doubles the time, and nothing else runs meanwhile. The second pattern takes the same names,
  but can read each in only one way.
runtime: node
script: < main.js
inputs:
  - { atMs: 100, type: request, path: '/safe?name=abcdefghijklmnopqrstuvwxy!' }
  - { atMs: 200, type: request, path: '/risky?name=abcdefghijklmnopqrstuvwxy!' }
  - { atMs: 210, type: request, path: /health }
