title: Partial commits
explanation: >-
  Once work is cut into chunks, the user can see its results before it ends. This report adds each month as it is ready
  and lets a frame show it. Each commit writes a row together with the total, so no frame shows one without the other.
html: |
  <button id="build">Build the report</button>
  <ul id="rows"></ul>
  <p id="total"></p>
setup: < setup.js
script: < main.js
inputs:
  - { atMs: 200, type: click, target: '#build' }
