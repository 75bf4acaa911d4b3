title: Microtask starvation
explanation: >-
  Each call here is short and the stack never grows, but each queues another microtask. The loop moves on only when that
  queue is empty, so the page is as frozen as in an endless loop.
question: What prints?
script: < main.js
