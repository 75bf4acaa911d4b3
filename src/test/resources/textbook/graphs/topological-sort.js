function order(needs) {
  const waiting = new Map(Object.entries(needs).map(([course, before]) => [course, before.length]));
  const result = [];
  while (waiting.size > 0) {
    const ready = [...waiting].find(([, count]) => count === 0);
    if (!ready) throw new Error("Cycle among " + [...waiting.keys()].join(", "));
    waiting.delete(ready[0]);
    result.push(ready[0]);
    for (const course of waiting.keys()) {
      if (needs[course].includes(ready[0])) waiting.set(course, waiting.get(course) - 1);
    }
  }
  return result;
}
console.log(order({ compilers: ["algorithms", "systems"], algorithms: ["intro", "maths"], systems: ["intro"], intro: [], maths: [] }));
try {
  order({ egg: ["hen"], hen: ["egg"] });
} catch (e) {
  console.log(e.message);
}
