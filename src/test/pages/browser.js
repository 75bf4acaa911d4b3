import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, join } from "node:path";
import axe from "axe-core";
import { chromium, firefox } from "playwright-core";

const onPath = (...names) =>
  process.env.PATH.split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find((path) => existsSync(path));

export const CHROMIUM = process.env.CHROMIUM ?? onPath("chromium", "chromium-browser");
export const FIREFOX = process.env.FIREFOX ?? onPath("firefox-esr", "firefox");

/** The channel makes Playwright drive a stock Firefox, by WebDriver BiDi. Playwright 1.65 needs a newer one than ESR 153. */
export function launch(name) {
  return name === "firefox"
    ? firefox.launch({ executablePath: FIREFOX, channel: "moz-firefox" })
    : chromium.launch({ executablePath: CHROMIUM, args: ["--disable-gpu", "--disable-quic"] });
}

/** A teacher's site. Its page holds the snippet given in the query, and keeps the messages that it gets. */
export async function startCourseSite(port) {
  const server = createServer((request, response) => {
    const snippet = new URL(request.url, "http://localhost").searchParams.get("snippet") ?? "";
    response.setHeader("Content-Type", "text/html");
    response.end(`<!doctype html><script>heard = []; onmessage = (event) => heard.push(event.data)</script>${snippet}`);
  }).listen(port, "127.0.0.1");
  await once(server, "listening");
  return { url: `http://127.0.0.1:${server.address().port}`, stop: () => server.close() };
}

/** Runs a test in a fresh page, and fails it on any console error or warning that `expected` does not match. */
export async function inPage(browser, { expected, ...options }, test) {
  const context = await browser.newContext({
    viewport: { width: 1360, height: 900 },
    reducedMotion: "reduce",
    ...options,
  });
  const complaints = [];
  context.on("console", (message) => ["error", "warning"].includes(message.type()) && complaints.push(message.text()));
  context.on("weberror", (error) => complaints.push(error.error().stack));
  try {
    context.setDefaultTimeout(Number(process.env.PAGE_TIMEOUT_MS ?? 60_000));
    await test(await context.newPage());
  } finally {
    await context.close();
    assert.deepEqual(
      complaints.filter((text) => !expected?.test(text)),
      [],
    );
  }
}

/** Fails on a serious or critical finding of axe, and on a page that is wider than its window. */
export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() =>
    window.axe.run({ preload: false, iframes: false, resultTypes: ["violations"] }),
  );
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  assert.deepEqual(
    serious.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`)),
    [],
  );
  assert.equal(
    await page.evaluate(() => document.documentElement.scrollWidth > innerWidth),
    false,
    "It scrolls sideways.",
  );
}

/** Waits until no request is under way. */
export function settled(page) {
  return page.locator(".progress[hidden]").waitFor({ state: "attached" });
}

export async function press(page, name, role = "button") {
  await page.getByRole(role, { name, exact: true }).click();
  await settled(page);
}

/** The names in one of the player's panels. */
export function chips(page, panel) {
  return page.locator(`.panel-${panel} .chip > span`).allTextContents();
}

export function printed(page) {
  return page.locator(".panel-console li").allTextContents();
}

/** Presses a key until a part of the page has that text. */
export async function stepUntil(page, key, selector, text) {
  for (let left = 100; !(await textOf(page, selector)).includes(text); left--) {
    assert.ok(left > 0, `No step shows ${text}`);
    await page.keyboard.press(key);
  }
}

export function textOf(page, selector) {
  return page.locator(selector).first().textContent();
}
