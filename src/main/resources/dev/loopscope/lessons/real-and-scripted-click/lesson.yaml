title: A real click and a scripted one
explanation: >-
  Microtasks run whenever the stack empties. The browser calls each listener of a real click on an empty stack, so
  microtasks run between the listeners. During button.click() the script is still on the stack, so they wait for it.
question: The script clicks the button, and later the user does. In what order do the lines print?
html: |
  <div id="card"><button id="like">Like</button></div>
script: < main.js
inputs:
  - { atMs: 200, type: click, target: '#like' }
