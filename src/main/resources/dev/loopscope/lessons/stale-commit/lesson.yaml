title: A stale commit
explanation: >-
  Every await is a gap in which the user can act again. The user opens the inbox and then the drafts, but the inbox answers
  last, and overwrites the page that they asked for.
html: < index.html
script: < main.js
network:
  /inbox: { delayMs: 400, body: 12 messages }
  /drafts: { delayMs: 50, body: 2 drafts }
inputs:
  - { atMs: 200, type: click, target: '#inbox' }
  - { atMs: 300, type: click, target: '#drafts' }
