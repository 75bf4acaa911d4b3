title: A frozen loop
explanation: >-
  A task runs to its end, and nothing interrupts it. This loop waits for a timer that can run only after the loop has
  ended, so the page is frozen for good: no timer, no click and no frame.
question: What prints?
html: |
  <button id="cancel">Cancel</button>
script: < main.js
inputs:
  - { atMs: 200, type: click, target: '#cancel' }
