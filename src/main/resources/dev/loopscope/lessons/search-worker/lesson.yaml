title: Search in a worker
explanation: >-
  A worker has its own thread and its own loop, so the page has no long task at all. The worker keeps the products, and
  the page sends one query at a time, so that old queries do not pile up in front of the newest.
html: < ../search-naive/index.html
setup: < ../search-naive/catalogue.js
script: < main.js
files:
  worker.js: < worker.js
  catalogue.js: < ../search-naive/catalogue.js
inputs:
  - { atMs: 500, type: type, target: '#search', text: teak, intervalMs: 120 }
