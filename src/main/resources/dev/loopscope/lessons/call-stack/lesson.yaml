title: The call stack
explanation: >-
  A call puts a function on the stack and a return takes it off. Nothing else on the page can run until the stack is
  empty, so even a timer with no delay waits for the whole script.
question: In what order do the lines print?
script: < main.js
