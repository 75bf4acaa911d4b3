title: A cooperative state machine
explanation: >-
  A long job can keep its place in an object instead of on the stack. Each task does one state's work and names the next
  state, so the job can be paused, resumed or inspected between any two steps.
html: |
  <button id="pause">Pause or resume</button>
setup: < setup.js
script: < main.js
inputs:
  - { atMs: 260, type: click, target: '#pause' }
  - { atMs: 600, type: click, target: '#pause' }
