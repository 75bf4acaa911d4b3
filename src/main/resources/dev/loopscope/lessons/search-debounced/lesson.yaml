title: Search after a pause
explanation: >-
  Debouncing searches only when the typing pauses, so quick keys cost nothing. But the search is still one long task: this
  user stops to think after "tea", and the last key has to wait for it.
html: < ../search-naive/index.html
setup: < ../search-naive/catalogue.js
script: < main.js
inputs:
  - { atMs: 500, type: type, target: '#search', text: tea, intervalMs: 120 }
  - { atMs: 970, type: type, target: '#search', text: k }
