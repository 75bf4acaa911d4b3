title: Two tabs on two loops
explanation: >-
  With noopener the new tab has no way to reach the first, so the browser is free to give it a loop of its own. The
  report takes as long as before, and the first tab stays quick.
html: < ../shared-tab-loop/index.html
script: < main.js
files:
  report.html: < ../shared-tab-loop/report.html
inputs:
  - { atMs: 100, type: click, target: '#open' }
  - { atMs: 400, type: click, target: '#like' }
