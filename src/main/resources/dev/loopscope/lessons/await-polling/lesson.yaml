title: Polling with await
explanation: >-
  This loop looks polite, because it awaits on every turn. But it awaits a promise that is already settled, so each turn
  is a microtask. The response needs a task to arrive, and never gets one.
question: What prints?
script: < main.js
network:
  /settings: { delayMs: 50, body: dark }
