title: Timer against immediate
explanation: >-
  In Node a zero timer is really 1 ms. From the main script it races with an immediate: which is first depends on whether
  that millisecond has passed when the loop starts. From an I/O callback the check phase comes next, so the immediate always wins.
question: Give one order in which the lines can print.
runtime: node
script: < main.js
