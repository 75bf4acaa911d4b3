# Each chapter with its lessons, in course order. A lesson is the folder of that name.
What runs next:
  - call-stack
  - tasks-and-microtasks
  - await
  - microtasks-between-timers
  - real-and-scripted-click
