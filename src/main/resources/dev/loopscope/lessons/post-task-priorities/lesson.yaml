title: Tasks with priorities
explanation: >-
  scheduler.postTask has three priorities: user-blocking, user-visible (the default) and background. A higher one always
  goes first, even when it was posted later. Within one priority, tasks keep their order.
question: In what order do the lines print?
script: < main.js
