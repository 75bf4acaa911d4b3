title: A leader tab
explanation: >-
  Every tab asks for the same lock and never gives it back, so exactly one leads, and can own the socket or the sync. When
  the leader closes, the browser passes the lock to the tab that has waited longest. No heartbeat is needed.
script: < main.js
tabs:
  - { openAtMs: 100, script: < main.js }
  - { openAtMs: 200, script: < main.js }
inputs:
  - { atMs: 500, type: close, tab: 0 }
