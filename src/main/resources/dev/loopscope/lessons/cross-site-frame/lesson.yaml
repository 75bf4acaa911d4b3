title: A frame on a loop of its own
explanation: >-
  Now the same chart comes from another site. Chromium on a desktop gives that site a process of its own, and so another
  event loop. The chart takes as long as before, and the page stays quick. A phone with little memory may still share one.
html: |
  <button id="like">Like</button>
  <iframe src="https://charts.example/chart"></iframe>
script: < ../same-site-frame/main.js
network:
  /chart:
    headers: { content-type: text/html }
    body: < ../same-site-frame/chart.html
inputs:
  - { atMs: 400, type: click, target: '#like' }
