title: A chunk runner with a budget
explanation: >-
  A fixed number of items for each task is too many on a slow phone and too few on a fast laptop. This TypeScript runner
  watches the clock instead, and yields when 8 ms are used. Slow the device down: the tasks stay short, and Stop still answers.
html: |
  <button id="stop">Stop</button>
language: typescript
setup: < setup.js
script: < main.ts
inputs:
  - { atMs: 300, type: click, target: '#stop' }
