/** @import {Activity} from "../activity.js" */
/** @import {Result, Sweep} from "../types.js" */
/** @import {Version} from "../workspace/workspace.js" */
import { sweep } from "../api.js";
import { field, fill, form, h, select, table } from "../dom.js";
import { describeInput, ms, nameOf, where } from "../words.js";
import { meter } from "./phases.js";

const GOOD_INP_MS = 200;

/** @param {number} value */
const numberInput = (value, least = 0) =>
  h("input", { type: "number", value, min: least, step: "any", required: true });

/** @param {Sweep["runs"][number]["blockedBy"]} job */
const blocker = (job) => job && nameOf(job) + (job.location ? ` (${where(job.location)})` : "");

/** @param {Sweep} answer */
function sweepView({ runs, p75Ms, worst }) {
  if (!worst?.inpMs || typeof p75Ms !== "number")
    return h("p", {}, "None of these runs had an interaction. Was the target there yet?");
  const fullMs = worst.inpMs;
  const behind = worst.blockedBy ? `, behind ${blocker(worst.blockedBy)}` : "";
  return [
    h(
      "p",
      {},
      `Three runs in four have an INP of ${ms(p75Ms)} or less. The worst is ${ms(fullMs)}, at ${ms(worst.atMs)}${behind}.`,
    ),
    table(
      "Runs",
      ["Input at", "Slowdown", "INP", "Waited for", "Size"],
      runs.map(({ atMs, cpuSlowdown, inpMs, faithful, blockedBy }) => [
        ms(atMs),
        `${cpuSlowdown}×`,
        typeof inpMs === "number" ? ms(inpMs) + (faithful ? "" : ", not faithful") : "No interaction",
        blocker(blockedBy),
        typeof inpMs === "number" &&
          meter([{ tone: inpMs > GOOD_INP_MS ? "blocking" : "processing", name: "INP", valueMs: inpMs }], fullMs),
      ]),
    ),
  ];
}

/** Moves an input over a range of times and devices. @param {Activity} activity @param {Version} version @param {Result} result */
export function sweepCard(activity, version, result) {
  const { inputs = [] } = version.scenario();
  const input = select(inputs.map((one, i) => [String(i), `${i + 1}: ${describeInput(one)}`]));
  const from = numberInput(0);
  const to = numberInput(Math.max(500, Math.ceil(Math.min(result.outcome.atMs, 5000) / 100) * 100));
  const steps = numberInput(10, 1);
  const slowdowns = h("input", { placeholder: "such as: 1, 4", pattern: "[\\d., ]*" });
  const answer = h("div", { class: "stack", role: "status" });
  const start = () =>
    activity.start("Sweeping", async (signal) => {
      const range = {
        input: input.selectedIndex,
        fromMs: from.valueAsNumber,
        toMs: to.valueAsNumber,
        steps: steps.valueAsNumber,
        cpuSlowdowns: slowdowns.value.match(/[\d.]+/g)?.map(Number),
      };
      fill(answer, sweepView(await sweep(version.request(), range, signal)));
    });
  return h(
    "div",
    { class: "sweep panel card" },
    h("h2", {}, "What if the user acts at another moment?"),
    form(
      start,
      field("Move", input),
      field("From (ms)", from),
      field("To (ms)", to),
      field("Steps", steps),
      field("CPU slowdowns", slowdowns),
      h("button", {}, "Sweep"),
    ),
    answer,
  );
}
