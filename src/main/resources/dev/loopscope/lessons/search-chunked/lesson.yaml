title: Search in chunks
explanation: >-
  The same search, cut into tasks of 10 ms. A key waits for one chunk at most. Since a newer key can now arrive in the
  middle of a search, each search checks after every yield that it is still wanted.
html: < ../search-naive/index.html
setup: < ../search-naive/catalogue.js
script: < main.js
inputs:
  - { atMs: 500, type: type, target: '#search', text: teak, intervalMs: 120 }
