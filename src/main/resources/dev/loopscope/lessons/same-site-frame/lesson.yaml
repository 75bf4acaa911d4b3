title: A frame that blocks its page
explanation: >-
  The chart comes from another origin, so it cannot touch the page's document. But charts.app.example is the same site as
  app.example, and frames of one site share an event loop. While the chart works for 600 ms, a click in the page has to wait.
html: |
  <button id="like">Like</button>
  <iframe src="https://charts.app.example/chart"></iframe>
script: < main.js
network:
  /chart:
    headers: { content-type: text/html }
    body: < chart.html
inputs:
  - { atMs: 400, type: click, target: '#like' }
