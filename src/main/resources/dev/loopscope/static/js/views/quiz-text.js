/** @import {Result, Scenario} from "../types.js" */
import { uncaughtText } from "../player/recording.js";
import { describeInput, ms } from "../words.js";

const MOST_CHOICES = 30;
const MOST_FACTS = 20;
/** A call that prints a fixed text. */
const PRINTS = /\bconsole\.(?:log|info|warn|error|debug)\(\s*(?:'([^'\\\n]+)'|"([^"\\\n]+)"|`([^`$\\\n]+)`)\s*[,)]/g;

/** Mixes the lines, the same way each time. Sorting could give the answer away. @param {string} line */
function rankOf(line) {
  return [...line].reduce(
    (hash, character) => Math.imul(hash ^ character.charCodeAt(0), 0x5bd1e995) ^ (hash >>> 15),
    7,
  );
}

/** Each line that prints, once, and each that the code might have printed. @param {Scenario} scenario @param {Result} result */
export function choicesOf({ script, html, files, tabs }, result) {
  const printed = [...result.console.map((entry) => entry.text), ...result.errors.map(uncaughtText)];
  const code = [script, html, ...Object.values(files ?? {}), ...(tabs ?? []).map((tab) => tab.script)].join("\n");
  const written = [...code.matchAll(PRINTS)].flatMap((call) => {
    const text = call[1] ?? call[2] ?? call[3];
    // Where more arguments follow, only the start of the line is known.
    return call[0].endsWith(")") ? [text] : printed.some((line) => line.startsWith(text)) ? [] : [`${text} …`];
  });
  const choices = [...new Set([...printed, ...written])].filter((line) => line.trim());
  if (choices.length < 2 || choices.length > MOST_CHOICES) return [];
  const mixed = choices.toSorted((a, b) => rankOf(a) - rankOf(b));
  return mixed.every((line, i) => line === choices[i]) ? [...mixed.slice(1), mixed[0]] : mixed;
}

/** All that the order may hang on, and that the code does not show. @param {Scenario} scenario @param {Result} result */
export function factsOf({ inputs, network, tabs, disable, device, anyResponseOrder }, { runtime }) {
  const answers = Object.entries(network ?? {}).flatMap(([url, { delayMs = 0, fail, status, body, messages = [] }]) => {
    const text = typeof body === "string" ? body : (JSON.stringify(body) ?? "");
    const parts = [status && `status ${status}`, text && text.length <= 80 && `the body ${text}`].filter(Boolean);
    return [
      `${url} ${fail ? "fails" : "answers"} after ${ms(delayMs)}${parts.length ? `, with ${parts.join(" and ")}` : ""}.`,
      ...messages.map(({ afterMs = 0, data }) => `${url} sends ${JSON.stringify(data)} ${ms(afterMs)} after it opens.`),
    ];
  });
  const facts = [
    `It runs in ${runtime === "node" ? "Node" : "a browser"}${device?.preset ? `, on a ${device.preset}` : ""}.`,
    ...(device?.cpuSlowdown ? [`The processor is slowed ${device.cpuSlowdown} times.`] : []),
    ...(disable ?? []).map((name) => `There is no ${name}.`),
    ...(tabs ?? []).map(({ openAtMs = 0 }, i) => `tab-${i + 1} opens at ${ms(openAtMs)}.`),
    ...answers,
    ...(anyResponseOrder ? ["Responses may come in any order."] : []),
    ...(inputs ?? []).map((input) => `Input: ${describeInput(input)}.`),
  ];
  return facts.length > MOST_FACTS
    ? [...facts.slice(0, MOST_FACTS), `There are ${facts.length - MOST_FACTS} more of these.`]
    : facts;
}
