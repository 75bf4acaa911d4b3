title: Backing off while the user is active
explanation: >-
  A background task cannot be interrupted once it has begun, so even a low priority can delay a key. This indexer takes no
  new step until the keyboard has been quiet for 250 ms. Only the first key can find it busy.
html: |
  <input id="note" aria-label="Note">
setup: < setup.js
script: < main.js
inputs:
  - { atMs: 300, type: type, target: '#note', text: hello, intervalMs: 100 }
