title: Batched IndexedDB writes
explanation: >-
  Transactions that write to one store run one after another, and each has to commit. So collect the writes of a burst
  and put them in one transaction. A microtask is the earliest moment at which the burst is over.
question: What prints?
setup: < setup.js
script: < main.js
