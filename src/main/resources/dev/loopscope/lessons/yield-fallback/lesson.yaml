title: Yielding, with a fallback
explanation: >-
  scheduler.yield() continues ahead of the tasks that are waiting. Where it is missing, a timer will do, but it goes to
  the back of the line. This scenario disables scheduler.yield. Allow it again, and all three parts come before the other task.
question: This browser has no scheduler.yield. In what order do the lines print?
script: < main.js
disable: [scheduler.yield]
