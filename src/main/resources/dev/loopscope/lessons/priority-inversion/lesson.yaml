title: Priority inversion
explanation: >-
  The user's save is urgent, but it needs a lock that a background clean-up holds, and the clean-up runs only when
  nothing else wants to. So the save waits for the thumbnails too. Hold a lock for one step at a time, or raise its holder's priority.
html: |
  <button id="save">Save</button>
setup: < setup.js
script: < main.js
inputs:
  - { atMs: 250, type: click, target: '#save' }
