// Every native function that can be reached from these roots, by the path that leads to it.
function listFunctions(roots) {
  const found = [];
  const seen = new Set();
  const queue = Object.entries(roots);
  for (const [path, value] of queue) {
    if (Object(value) !== value || seen.has(value)) continue;
    seen.add(value);
    if (typeof value === 'function') found.push([path, value]);
    queue.push([`${path}.__proto__`, Object.getPrototypeOf(value)]);
    for (const key of Reflect.ownKeys(value)) {
      const { value: held, get, set } = Object.getOwnPropertyDescriptor(value, key) ?? {};
      const name = `${path}.${String(key)}`;
      queue.push([name, held], [`get ${name}`, get], [`set ${name}`, set]);
      try {
        if (get && value === globalThis) queue.push([name, value[key]]);
      } catch {}
    }
  }
  return found;
}
