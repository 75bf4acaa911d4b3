title: Microtasks between timers
explanation: >-
  Two timers that fall due together are still two tasks. The microtask queue is emptied after each of them, so the first
  timer's promise runs before the second timer.
question: In what order do the lines print?
script: < main.js
