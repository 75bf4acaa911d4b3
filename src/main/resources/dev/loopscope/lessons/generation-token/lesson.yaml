title: A generation token
explanation: >-
  Each request takes the next number. After its last await it writes to the page only if its number is still the newest.
  No other code can run between that check and the write, so no lock is needed.
html: < ../stale-commit/index.html
script: < main.js
network:
  /inbox: { delayMs: 400, body: 12 messages }
  /drafts: { delayMs: 50, body: 2 drafts }
inputs:
  - { atMs: 200, type: click, target: '#inbox' }
  - { atMs: 300, type: click, target: '#drafts' }
