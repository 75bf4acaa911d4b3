title: Node's phases
explanation: >-
  Node's loop goes round in phases: poll for I/O, check for immediates, close for handles that were closed, and timers.
  After every callback it runs the nextTick queue and then the promise jobs. This program starts from the poll phase.
question: In what order do the lines print?
runtime: node
script: < main.js
