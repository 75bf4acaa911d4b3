# Each chapter with its lessons, in course order. A lesson is the folder of that name.
What runs next:
  - call-stack
  - tasks-and-microtasks
  - await
  - microtasks-between-timers
  - microtasks-between-frame-callbacks
  - microtasks-between-listeners
  - real-and-scripted-click
  - synchronous-focus
  - history
Frames and timers:
  - never-painted
  - timer-clamp
  - hidden-tab
  - idle-callbacks
Frozen pages:
  - frozen-loop
  - starvation
  - await-polling
  - await-polling-fixed
  - long-task-observer
Searching 50,000 products:
  - search-naive
  - search-debounced
  - search-chunked
  - search-worker
Scheduling your own work:
  - yield-fallback
  - post-task-priorities
  - post-task-abort
  - chunk-runner
  - state-machine
  - stale-commit
  - generation-token
  - partial-commits
  - back-off
Workers, tabs and storage:
  - worker-cancellation
  - priority-inversion
  - batched-writes
  - leader-tab
  - shared-tab-loop
  - separate-tab-loops
  - same-site-frame
  - cross-site-frame
  - service-worker-flush
Node:
  - node-phases
  - next-tick-starvation
  - timer-against-immediate
  - slow-route
  - slices-against-worker
  - full-pool
  - backtracking-pattern
  - back-pressure
  - request-context
