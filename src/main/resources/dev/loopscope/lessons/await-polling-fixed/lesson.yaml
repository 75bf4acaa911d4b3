title: Await the thing itself
explanation: >-
  The fix for polling is to await the promise of what you need. The function then stays off every queue until the
  response comes, and the loop is free for timers, input and frames. If you must poll, await a timer.
question: The response takes 50 ms. In what order do the lines print?
script: < main.js
network:
  /settings: { delayMs: 50, body: dark }
