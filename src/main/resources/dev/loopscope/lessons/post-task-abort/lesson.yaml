title: Aborting and promoting a task
explanation: >-
  A TaskController can change its mind about a task that has not run. setPriority moves it to another queue. abort takes
  it out, and rejects its promise at once, so that catch runs as a microtask before any of the tasks.
question: In what order do the lines print?
script: < main.js
