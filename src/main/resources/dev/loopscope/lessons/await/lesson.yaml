title: What await does
explanation: >-
  An async function runs at once, up to its first await. There it leaves the stack, and the rest of it becomes a
  microtask when the awaited promise settles. So an await on a ready value lets the caller go on, but no timer or frame.
question: In what order do the lines print?
script: < main.js
