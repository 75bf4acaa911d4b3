title: The timer clamp
explanation: >-
  A timer that is set from a timer is nested. From the seventh in a chain, Chromium raises a delay under 4 ms to 4 ms.
  So small steps that yield with setTimeout spend most of their time waiting. Messages and scheduler.yield() have no clamp.
script: < main.js
