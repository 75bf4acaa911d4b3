title: History changes now and later
explanation: >-
  pushState changes the address at once and fires no event. history.back() only asks: the address is the same on the
  next line, and changes in a later task, which fires popstate.
question: What prints?
html: |
  <button id="browse">Browse</button>
script: < main.js
inputs:
  - { atMs: 200, type: click, target: '#browse' }
