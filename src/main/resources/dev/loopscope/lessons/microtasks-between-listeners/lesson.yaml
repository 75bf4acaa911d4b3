title: Microtasks between listeners
explanation: >-
  All the listeners of a user's click run in one task, but the stack is empty between them, so microtasks run there too.
  The second listener sees what the first one's promise did.
question: The user clicks once. What prints?
html: |
  <button id="add">Add to basket</button>
script: < main.js
inputs:
  - { atMs: 200, type: click, target: '#add' }
