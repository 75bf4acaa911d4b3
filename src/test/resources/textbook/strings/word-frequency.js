const text = `The rain fell on the town, and the town slept.
When the rain stopped, the town woke; and nobody in the town spoke of rain.`;
const counts = {};
for (const word of text.toLowerCase().match(/[a-z]+/g)) counts[word] = (counts[word] || 0) + 1;
console.log(counts);
console.log(Object.entries(counts).sort(([, a], [, b]) => b - a).slice(0, 3));
console.log({ text });
