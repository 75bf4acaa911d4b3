title: Search on every key
explanation: >-
  A search of 50,000 products takes 250 ms here, and the user types a key every 120 ms. Each key waits for the searches
  before it, and waiting keys go ahead of the frame, so no letter appears until the last search is done.
html: < index.html
setup: < catalogue.js
script: < main.js
inputs:
  - { atMs: 500, type: type, target: '#search', text: teak, intervalMs: 120 }
