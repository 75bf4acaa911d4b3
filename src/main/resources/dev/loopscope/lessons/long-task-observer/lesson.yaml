title: Observing long tasks
explanation: >-
  A task of more than 50 ms is a long task, and its microtasks count as part of it. A PerformanceObserver hears of it in
  a later task. Of these three timers, the short one goes unreported, and the one with an await is reported whole.
setup: < setup.js
script: < main.js
