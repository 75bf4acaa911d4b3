title: Back-pressure
explanation: >-
  write never refuses data. It returns false to ask for a pause, and keeps in memory whatever comes after that. Code
  that waits for the drain event holds one chunk at a time, however large the file.
question: Both exports write 20 MB. How much does each hold at its peak?
runtime: node
script: < main.js
