title: A service worker's bounded flush
explanation: >-
  The browser stops a service worker that is idle, or that spends too long on one event. So this one keeps its outbox in
  a cache, not in a variable, covers its work with waitUntil, and sends three items at most for each event.
question: The outbox holds seven items. What does the page print?
setup: < setup.js
script: < main.js
files:
  worker.js: < worker.js
network:
  /send: { delayMs: 40 }
