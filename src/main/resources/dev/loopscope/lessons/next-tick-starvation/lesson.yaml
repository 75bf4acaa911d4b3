title: nextTick starvation
explanation: >-
  Node empties the nextTick queue before anything else, even before promise jobs. A tick that queues another keeps the
  loop from ever reaching the I/O that it waits for. Retry with setImmediate, and the loop goes round between tries.
question: What prints?
runtime: node
script: < main.js
