const { getBuiltinModule } = process;
const cleanUps = [];
let over = false;

/** Prints each of those events, with its text or its error's code. */
function watch(name, emitter, events) {
  const shown = (value) => (Buffer.isBuffer(value) ? String(value.subarray(0, 60)) : (value?.code ?? value?.statusCode));
  for (const event of events.split(" ")) {
    emitter.on(event, (value) => console.log(`${name} ${event} ${JSON.stringify(shown(value)) ?? ""}`.trim()));
  }
  return emitter;
}

function attempt(code) {
  try {
    code();
  } catch (error) {
    console.log(`threw ${error.code}`);
  }
}

/** A conversation need not end by itself, so all are closed once the loop has turned often enough. */
function closeLater(cleanUp) {
  const turn = (left) => {
    over = left === 0;
    if (over) cleanUps.forEach((step) => step());
    else setImmediate(turn, left - 1);
  };
  if (cleanUps.push(cleanUp) === 1) turn(80);
}
