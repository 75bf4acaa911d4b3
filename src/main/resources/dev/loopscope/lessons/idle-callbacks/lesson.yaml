title: Idle callbacks
explanation: >-
  An idle callback runs only when the loop has nothing else to do, so a busy page can put it off for as long as it stays
  busy. With a timeout it becomes an ordinary task once that time has passed, and didTimeout tells it so.
question: The import keeps the loop busy for 300 ms. In what order do the lines print?
setup: < setup.js
script: < main.js
