title: Two tabs on one loop
explanation: >-
  A page and a window that it opens can reach each other's objects, so they share one event loop. While the report works
  for 600 ms, a click in the first tab has to wait.
html: < index.html
script: < main.js
files:
  report.html: < report.html
inputs:
  - { atMs: 100, type: click, target: '#open' }
  - { atMs: 400, type: click, target: '#like' }
