title: The thread pool is full
explanation: >-
  Asynchronous hashes, file calls, compression and dns.lookup all wait in one line for four threads. Eight hashes keep
  the loop free and still make a small file late. With three at a time, a thread is left for the file.
question: The loop is idle all the time. Which read takes longer?
runtime: node
script: < main.js
