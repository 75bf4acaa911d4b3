title: Tasks and microtasks
explanation: >-
  A timer's callback is a task. Promise callbacks and queueMicrotask are microtasks. When the script ends, the loop runs
  every microtask, even those that are queued meanwhile, and only then takes the next task.
question: In what order do the lines print?
script: < main.js
