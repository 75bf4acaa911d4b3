title: The style that is never painted
explanation: >-
  The screen changes only in a frame, and no frame runs during a task. The listener shows a red "Saving", works, and
  replaces it before it returns, so the user sees nothing and then "Saved". To show it, wait for a frame before the work.
html: |
  <button id="save">Save</button> <span id="status">Not saved</span>
setup: < setup.js
script: < main.js
inputs:
  - { atMs: 200, type: click, target: '#save' }
