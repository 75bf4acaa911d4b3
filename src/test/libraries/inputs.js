// What the programs share: seeded inputs, and the report. It loads before the libraries.

let seed = 20240229;

/** A whole number below the bound, by xorshift. */
function below(bound) {
  seed ^= seed << 13;
  seed ^= seed >>> 17;
  seed ^= seed << 5;
  return (seed >>> 0) % bound;
}

const pick = (list) => list[below(list.length)];
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

const SYLLABLES = "ba ce di fo gu han jel kim lor mun na pe qui ros sut ta ve wil xo zy".split(" ");
const WORDS = times(1500, () => times(2 + below(3), () => pick(SYLLABLES)).join(""));

/** Some words are far more common than others, as in a real text. */
const word = () => WORDS[below(1 + below(WORDS.length))];
const words = (count) => times(count, word).join(" ");
const prose = (lines) => times(lines, () => words(5 + below(8)) + ".").join("\n");

const order = (id) => ({
  id,
  customer: words(2),
  city: WORDS[below(40)],
  cents: below(100000),
  paid: below(3) > 0,
  note: words(6),
  items: times(1 + below(4), () => ({ name: word(), count: 1 + below(9) })),
});

const markdown = (sections) =>
  times(sections, () =>
    [
      `## ${words(3)}`,
      `${words(12)} **${words(2)}** ${words(8)} [${word()}](/${word()}) and \`${word()}()\`, _${words(3)}_.`,
      times(3, () => `- ${words(5)}\n  - ${words(3)}`).join("\n"),
      `> ${words(14)}`,
      `| ${word()} | ${word()} |\n| --- | --: |\n| ${words(2)} | ${below(999)} |`,
      "```\n" + prose(2) + "\n```",
    ].join("\n\n"),
  ).join("\n\n");

const javaScript = (functions) =>
  times(functions, (index) => {
    const [list, item] = [`${word()}List`, `${word()}Item`];
    return `// ${words(6)}
async function ${word()}${index}(${list}, { limit = ${below(99)}, ...rest } = {}) {
  const found = ${list}.filter((${item}) => ${item}.${word()} > limit * ${below(9)}.5 && /^${word()}\\d+/i.test(${item}.id));
  for (const [key, value] of Object.entries(rest)) {
    if (typeof value === "string") found.push({ key, text: \`${word()} \${value}\` });
    else await ${word()}?.(key, [${below(999)}, '${words(2)}', null]);
  }
  return found.length ? found : new Error("${words(4)}");
}`;
  }).join("\n");

/** Prints the size, hash and start of what the work returns, and then how long it took. */
function report(work) {
  const start = performance.now();
  const result = work();
  const text = typeof result === "string" ? result : JSON.stringify(result);
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = (Math.imul(hash, 31) + text.charCodeAt(at)) | 0;
  console.log(`${text.length} characters, hash ${hash}: ${JSON.stringify(text.slice(0, 60))}`);
  console.log(`took ${performance.now() - start}`);
}
