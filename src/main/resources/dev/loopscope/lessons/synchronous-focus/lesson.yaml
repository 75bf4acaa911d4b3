title: Events that do not wait
explanation: >-
  Not every event is a task. focus() dispatches blur and focus before it returns, so their listeners run on top of the
  caller's stack, ahead of the caller's next line and of any microtask.
question: The user clicks the button, which takes focus. In what order do the lines print?
html: |
  <button id="edit">Edit</button> <input id="name" aria-label="Name">
script: < main.js
inputs:
  - { atMs: 200, type: click, target: '#edit' }
