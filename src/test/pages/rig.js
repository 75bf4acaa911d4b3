import assert from "node:assert/strict";
import { after, before, it } from "node:test";
import { FIREFOX, inPage, launch, settled, startCourseSite } from "./browser.js";
import { startService } from "./service.js";

export const KEY = "a-key-for-the-page-tests";
export const PHONE = { viewport: { width: 360, height: 740 }, colorScheme: "dark", hasTouch: true };
export const ORDER = `setTimeout(function later() { console.log("timer"); }, 20);
Promise.resolve(7).then(function soon(value) { console.log("then"); });
console.log("sync");`;
export const RACE = 'setTimeout(() => console.log("timer"));\nrequestAnimationFrame(() => console.log("frame"));';

/** The port of the course site that a service at LOOPSCOPE_URL must list. */
const LISTED_PORT = 8791;
const WITH_KEY = { Authorization: `Bearer ${KEY}` };

/** What all tests share: one service that has keys, one browser, and two sites that embed it. */
export const rig = {};

export function useRig() {
  before(async () => {
    const url = process.env.LOOPSCOPE_URL;
    [rig.listedSite, rig.otherSite] = await Promise.all([startCourseSite(url ? LISTED_PORT : 0), startCourseSite(0)]);
    const properties = [`--loopscope.allowed-origins=${rig.listedSite.url}`, `--loopscope.api-keys=${KEY}`];
    rig.service = url ? { url, stop() {} } : await startService(...properties);
    rig.chromium = await launch("chromium");
  });
  after(async () => {
    const browsers = [rig.chromium, await rig.firefox];
    await Promise.all([
      ...browsers.map((one) => one?.close()),
      rig.service?.stop(),
      rig.listedSite.stop(),
      rig.otherSite.stop(),
    ]);
  });
}

/** A test by someone who has no key. With `main: true` it is a main flow, and runs in Firefox too. */
export function visitorTest(name, { main, ...options }, test) {
  it(name, () => inPage(rig.chromium, options, test));
  if (main) {
    it(`${name}, in Firefox`, { skip: !FIREFOX && "Firefox is not on the PATH" }, async () =>
      inPage(await (rig.firefox ??= launch("firefox")), options, test),
    );
  }
}

export function pageTest(name, options, test) {
  visitorTest(name, { extraHTTPHeaders: WITH_KEY, ...options }, test);
}

export async function save(scenario) {
  const request = { method: "POST", headers: WITH_KEY, body: JSON.stringify(scenario) };
  const response = await fetch(`${rig.service.url}/api/v1/scenarios`, request);
  assert.equal(response.status, 201);
  return (await response.json()).id;
}

export async function visit(page, path) {
  await page.goto(new URL(path, rig.service.url).href);
  await settled(page);
}

export async function open(page, scenario, query = "") {
  await visit(page, `/?id=${await save(scenario)}${query}`);
}

export async function reload(page) {
  await page.reload();
  await settled(page);
}

/** Replaces the text of the file that is open. */
export async function type(frame, code) {
  const { keyboard } = frame.page?.() ?? frame;
  await frame.getByRole("textbox", { name: /^Code of/ }).click();
  await keyboard.press("Control+a");
  await keyboard.type(code);
  await frame.waitForFunction((code) => document.querySelector(".CodeMirror").CodeMirror.getValue() === code, code);
}

export function codeIn(frame) {
  return frame.evaluate(() => document.querySelector(".CodeMirror").CodeMirror.getValue());
}

export async function embed(page, site, snippet) {
  await page.goto(`${site.url}/?snippet=${encodeURIComponent(snippet)}`);
  const frame = page.frames()[1];
  await settled(frame);
  return frame;
}

export function snippetFor(path) {
  return `<iframe src="${rig.service.url}/embed/${path}" width="400" height="800"></iframe>`;
}
