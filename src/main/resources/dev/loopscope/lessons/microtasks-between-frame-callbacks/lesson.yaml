title: Microtasks between frame callbacks
explanation: >-
  One frame runs every animation callback that was waiting when it began, and empties the microtask queue after each. A
  timer cannot get in between them. A callback that is requested during the frame waits for the next one.
question: In what order do the lines print?
script: < main.js
