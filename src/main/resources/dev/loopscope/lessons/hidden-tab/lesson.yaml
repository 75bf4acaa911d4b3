title: A hidden tab
explanation: >-
  A hidden page gets no frames, and its timers wake only once a second. Here the user looks away from 0.6 s to 3.1 s: the
  interval slows down and the frame callback waits until they return. Measure time with a clock, not by counting ticks.
script: < main.js
inputs:
  - { atMs: 600, type: hide }
  - { atMs: 3100, type: show }
