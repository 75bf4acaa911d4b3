title: Cancelling a worker's job
explanation: >-
  A cancel message is a task on the worker's loop, so a worker that never returns to its loop reads it only when the job
  is over. One that waits for a timer between steps hears it in time. terminate() also stops a worker, but loses its state.
html: |
  <button id="cancel">Cancel</button>
script: < main.js
files:
  worker.js: < worker.js
inputs:
  - { atMs: 300, type: click, target: '#cancel' }
