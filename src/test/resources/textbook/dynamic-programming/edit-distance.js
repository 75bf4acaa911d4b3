const distance = (from, to) => {
  let row = [...Array(to.length + 1).keys()];
  [...from].forEach((letter, i) => {
    const next = [i + 1];
    for (let j = 0; j < to.length; j++) {
      next.push(Math.min(next[j] + 1, row[j + 1] + 1, row[j] + (letter !== to[j])));
    }
    row = next;
  });
  return row.pop();
};
const dictionary = ["receive", "believe", "recipe", "deceive", "relieve"];
console.log(new Map(dictionary.map((word) => [word, distance("recieve", word)])));
