import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import {
  CHROMIUM,
  assertAccessible,
  chips,
  inPage,
  launch,
  press,
  printed,
  settled,
  startCourseSite,
} from "./browser.js";
import { startService } from "./service.js";

const ORDER = `setTimeout(function later() { console.log("timer"); }, 20);
Promise.resolve(7).then(function soon(value) { console.log("then"); });
console.log("sync");`;
const RACE = 'setTimeout(() => console.log("timer"));\nrequestAnimationFrame(() => console.log("frame"));';
const PHONE = { viewport: { width: 360, height: 740 }, colorScheme: "dark", hasTouch: true };
const KEY = "a-key-for-the-page-tests";

describe("the pages", { concurrency: 3, skip: !CHROMIUM && "Chromium is not on the PATH" }, () => {
  let service, browser, listedSite, otherSite;

  before(async () => {
    [listedSite, otherSite] = await Promise.all([startCourseSite(), startCourseSite()]);
    service = await startService(`--loopscope.allowed-origins=${listedSite.url}`, `--loopscope.api-keys=${KEY}`);
    browser = await launch();
  });
  after(() => Promise.all([browser?.close(), service?.stop(), listedSite.stop(), otherSite.stop()]));

  const withKey = { Authorization: `Bearer ${KEY}` };
  const pageTest = (name, options, test) =>
    it(name, () => inPage(browser, { extraHTTPHeaders: withKey, ...options }, test));
  const visitorTest = (name, options, test) => it(name, () => inPage(browser, options, test));

  async function save(scenario) {
    const response = await fetch(`${service.url}/api/v1/scenarios`, {
      method: "POST",
      headers: withKey,
      body: JSON.stringify(scenario),
    });
    assert.equal(response.status, 201);
    return (await response.json()).id;
  }

  async function open(page, scenario) {
    await page.goto(scenario ? `${service.url}/?id=${await save(scenario)}` : service.url);
    await settled(page);
  }

  async function type(page, code) {
    await page.getByRole("textbox", { name: /^Code of/ }).click();
    await page.keyboard.press("Control+A");
    await page.keyboard.type(code);
  }

  async function embed(page, site, snippet) {
    await page.goto(`${site.url}/?snippet=${encodeURIComponent(snippet)}`);
    const frame = page.frames()[1];
    await settled(frame);
    return frame;
  }

  pageTest("opens on a lesson that has run, and runs an edit, which a reload keeps", {}, async (page) => {
    await open(page);
    const lesson = await printed(page);
    assert.equal(await page.getByLabel("Lesson", { exact: true }).inputValue(), "tasks-and-microtasks");
    assert.ok(lesson.length > 2);
    await assertAccessible(page);
    await type(page, "console.log(6 * 7)");
    await page.keyboard.press("Control+Enter");
    await settled(page);
    assert.deepEqual(await printed(page), ["42"]);
    await page.reload();
    await settled(page);
    assert.deepEqual(await printed(page), ["42"]);
    await press(page, "Undo my edits");
    assert.deepEqual(await printed(page), lesson);
  });

  pageTest("steps both ways, by job and by statement, and plays", {}, async (page) => {
    await open(page, { script: ORDER });
    await press(page, "First step");
    await page.keyboard.press("Shift+ArrowRight");
    assert.match(await page.locator(".now-why").textContent(), /microtasks run before/);
    assert.deepEqual(await chips(page, "later"), ["timeout later"]);
    await press(page, "Next step");
    await page.keyboard.press("ArrowRight");
    assert.deepEqual(await chips(page, "stack"), ["soon", "then soon"]);
    assert.deepEqual(await page.locator(".variable").allTextContents(), ["value 7"]);
    assert.match(await page.locator(".current-line").textContent(), /function soon/);
    await page.keyboard.press("ArrowRight");
    assert.deepEqual(await printed(page), ["sync", "then"]);
    await press(page, "Previous job");
    await press(page, "Previous step");
    assert.deepEqual(await chips(page, "microtasks"), ["then soon"]);
    assert.deepEqual(await printed(page), ["sync"]);
    await page.getByLabel("Speed").selectOption("16");
    await press(page, "Play");
    await page.getByRole("button", { name: "Replay" }).waitFor();
    assert.deepEqual(await printed(page), ["sync", "then", "timer"]);
  });

  for (const trace of ["statements", "jobs"]) {
    pageTest(`shows a microtask in its queue though it runs at once, with trace ${trace}`, {}, async (page) => {
      await open(page, { trace, script: "new Promise((done) => setTimeout(done)).then(function woken() {});" });
      await press(page, "Previous job");
      await press(page, "Previous step");
      assert.deepEqual(await chips(page, "microtasks"), ["then woken"]);
    });
  }

  pageTest("shows Node's ticks and phases", {}, async (page) => {
    await open(page, { script: "setImmediate(() => {});\nprocess.nextTick(function tick() {});" });
    await press(page, "Previous job");
    assert.equal(await page.locator(".stages [aria-current]").textContent(), "check");
    await press(page, "Previous job");
    await press(page, "Previous step");
    assert.match(await page.locator(".panel-microtasks").textContent(), /nextTick queue.*tick/);
  });

  pageTest("adds a click, marks the finding, and compares a fix, on a phone", PHONE, async (page) => {
    await open(page, {
      html: "<button id=go>Go</button>",
      script: 'go.onclick = () => {\n  go.textContent = "Done";\n  loopscope.work(300);\n};',
    });
    await page.getByText("Clicks and typing").click();
    await press(page, "Add a click");
    await press(page, "Run");
    assert.match(await page.locator(".figures").textContent(), /INP 3\d\d ms Needs improvement/);
    assert.match(await page.locator(".line-note").first().textContent(), /^Long task/);
    assert.match(await page.locator(".paint.latest").textContent(), /#go text Done/);
    await assertAccessible(page);
    await press(page, "Compare", "tab");
    await press(page, "Add this version");
    await type(page, "go.onclick = () => {}");
    await page.getByLabel("Name", { exact: true }).fill("fixed");
    await press(page, "Add this version");
    await page.getByText("fixed ranks first: its INP is").waitFor();
    await assertAccessible(page);
  });

  pageTest("never calls an unfaithful run good, and reports a tie", PHONE, async (page) => {
    const inputs = ["#go", "#save"].map((target, index) => ({ type: "click", target, atMs: 100 + 200 * index }));
    await open(page, { html: "<button id=go>Go</button>", script: "console.log(1)", inputs });
    assert.match(
      await page.locator(".figures").textContent(),
      /Good, but not faithful.*Not faithful .*#save matches no element/,
    );
    assert.equal(await page.locator(".figures .good").count(), 0);
    await assertAccessible(page);
    await press(page, "Compare", "tab");
    await press(page, "Add this version");
    await press(page, "Add this version");
    await page.getByText(/Version 1 and Version 2 tie: .* No run is faithful/).waitFor();
    assert.equal(await page.getByText("#1, tied").count(), 2);
    assert.equal(await page.locator(".variant .good").count(), 0);
    await assertAccessible(page);
  });

  pageTest("leaves a frozen run on the stack that froze", {}, async (page) => {
    await open(page, { script: "setTimeout(function never() {});\nfunction spin() {\n  while (true);\n}\nspin();" });
    assert.deepEqual((await chips(page, "stack")).slice(0, 2), ["spin", "main.js"]);
    assert.deepEqual(await chips(page, "tasks"), ["timeout never"]);
    assert.match(await page.locator(".current-line").textContent(), /while \(true\)/);
  });

  pageTest("runs an added file", {}, async (page) => {
    await open(page, { script: 'new Worker("w.js").onmessage = (event) => console.log(event.data);' });
    await press(page, "Add a file");
    await page.getByLabel("File name").fill("w.js");
    await page.keyboard.press("Enter");
    await page.keyboard.type("postMessage(5)");
    await press(page, "Run");
    assert.deepEqual(await printed(page), ["5"]);
  });

  pageTest(
    "marks a syntax error, names a bad field, and cancels a run",
    { expected: /status of 400/ },
    async (page) => {
      await open(page, { script: "let a;\nlet = = 2;" });
      assert.match(await page.locator(".CodeMirror-code > div:nth-child(2) .line-note").textContent(), /^Syntax error/);
      await page.getByLabel("CPU slowdown").fill("-1");
      await press(page, "Run");
      assert.match(await page.getByRole("alert").textContent(), /cpuSlowdown/);
      await page.route("**/runs", () => {});
      await page.keyboard.press("Control+Enter");
      await Promise.all([page.waitForEvent("requestfailed"), press(page, "Cancel")]);
      assert.equal(await page.getByRole("alert").textContent(), "Cancelled.");
    },
  );

  pageTest("lists the allowed orders, and replays one", {}, async (page) => {
    await open(page, { script: RACE });
    await press(page, "Orders", "tab");
    assert.equal(await page.locator(".order").count(), 2);
    await assertAccessible(page);
    await press(page, "Replay order 2");
    await press(page, "Last step");
    assert.deepEqual(await printed(page), ["frame", "timer"]);
  });

  pageTest("shows orders that differ only in their page or their errors", {}, async (page) => {
    const script = `let user;
setTimeout(() => { user = { name: "Ann" }; o.textContent = "1" });
requestAnimationFrame(() => { o.textContent = user.name });`;
    await open(page, { html: "<p id=o></p>", script });
    await press(page, "Orders", "tab");
    assert.deepEqual(await page.locator(".order .markup").allTextContents(), ['<p id="o">Ann</p>', '<p id="o">1</p>']);
    assert.equal(await page.locator(".order .markup mark").textContent(), "1");
    assert.match(await page.locator(".order li mark").textContent(), /^TypeError.*main\.js:3/);
    await assertAccessible(page);
  });

  pageTest("lets responses come in any order, and replays such an order", {}, async (page) => {
    const script = 'for (const name of "ab") fetch(`/${name}`).then(() => console.log(name));';
    await open(page, { script, network: { "/a": { delayMs: 100 }, "/b": { delayMs: 110 } } });
    await press(page, "Orders", "tab");
    assert.equal(await page.locator(".order").count(), 1);
    await page.getByLabel("Let responses come in any order").check();
    await page.locator(".order").nth(1).waitFor();
    await assertAccessible(page);
    await press(page, "Replay order 2");
    await press(page, "Last step");
    assert.deepEqual(await printed(page), ["b", "a"]);
  });

  pageTest("shares a link and a player that work for a visitor, on another origin", {}, async (page) => {
    await open(page, { script: ORDER });
    await page.getByLabel("Seed").fill("3");
    await press(page, "Share");
    await assertAccessible(page);
    const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
    const snippet = await page.getByRole("textbox", { name: "Player snippet" }).inputValue();
    await inPage(browser, PHONE, async (visitor) => {
      await visitor.goto(link);
      await settled(visitor);
      assert.equal(await visitor.getByLabel("Seed").inputValue(), "3");
      assert.deepEqual(await printed(visitor), ["sync", "then", "timer"]);
      const frame = await embed(visitor, otherSite, snippet);
      await press(frame, "Next job");
      await press(frame, "Next step");
      assert.deepEqual(await printed(frame), ["sync"]);
      assert.deepEqual(await chips(frame, "stack"), ["soon", "then soon"]);
      await assertAccessible(frame);
    });
  });

  pageTest("marks the line in a main.js that the page loads, and grades on Ctrl+Enter", {}, async (page) => {
    await open(page, { html: "<script src=main.js></script>", files: { "main.js": 'console.log("one");\noops();' } });
    await page.getByRole("button", { name: "main.js:2" }).first().click();
    assert.match(await page.locator(".code-panel").textContent(), /oops\(\);.*oops is not defined/);
    await press(page, "Quiz", "tab");
    await page.getByLabel("Your prediction").fill("one");
    await page.keyboard.press("Control+Enter");
    assert.equal(await page.locator(".verdict h3").textContent(), "Correct");
  });

  visitorTest("grades a quiz, jumps to the mistake, and tells only a listed parent", {}, async (page) => {
    const id = await save({ script: ORDER });
    const snippet = `<iframe src="${service.url}/embed/${id}?view=quiz" width="400" height="800"></iframe>`;
    const verdicts = () => page.evaluate(() => window.heard.map((message) => message.verdict));
    let frame = await embed(page, listedSite, snippet);
    for (const name of ["sync", "timer", "then", "Check my answer"]) await press(frame, name);
    assert.equal(await frame.locator(".verdict ins").last().textContent(), "then");
    await assertAccessible(frame);
    await press(frame, "Jump to the first mistake");
    assert.deepEqual(await printed(frame), ["sync", "then"]);
    await press(frame, "Back to the quiz");
    await frame.getByLabel("Your prediction").fill("sync, then, timer");
    await press(frame, "Check my answer");
    await page.waitForFunction(() => window.heard.length === 2);
    assert.deepEqual(await verdicts(), ["wrong", "correct"]);

    frame = await embed(page, otherSite, snippet);
    for (const name of ["sync", "then", "timer", "Check my answer"]) await press(frame, name);
    // Messages arrive in order, so a verdict would be there before this one.
    await frame.evaluate(() => parent.postMessage({ verdict: "last" }, "*"));
    await page.waitForFunction(() => window.heard.length > 0);
    assert.deepEqual(await verdicts(), ["last"]);
  });

  visitorTest("asks for a key, and explains a missing scenario", { expected: /status of 40[14]/ }, async (page) => {
    await open(page);
    await page.getByLabel("API key").fill(KEY);
    await press(page, "Use this key");
    assert.ok((await printed(page)).length > 2);
    assert.equal((await page.goto(`${service.url}/embed/nothing`)).status(), 404);
    await settled(page);
    assert.match(await page.getByRole("alert").textContent(), /scenario/i);
  });

  pageTest("shows markup as text, and never runs posted code", { expected: /TrustedHTML/ }, async (page) => {
    const markup = "<img id=posted src=x>";
    await open(page, {
      title: markup,
      question: markup,
      files: { [markup]: markup },
      html: `${markup}<p id=out></p><script>globalThis.ran = true</script>`,
      script: `const text = "${markup}"; console.log(text); out.textContent = text;
        setTimeout({ "${markup}"() { loopscope.work(60, text); throw new Error(text); } }[text]);`,
    });
    for (const part of [
      "h1",
      "#explanation",
      ".code .tabs",
      ".panel-console",
      ".panel-screen",
      ".table",
      ".line-note.error",
    ]) {
      assert.ok((await page.locator(part).first().textContent()).includes(markup), part);
    }
    await press(page, "index.html", "tab");
    await press(page, "Orders", "tab");
    await press(page, "Quiz", "tab");
    await press(page, markup);
    await press(page, "Check my answer");
    assert.equal(await page.locator(".quiz h2").textContent(), markup);
    assert.deepEqual(await page.evaluate(() => [document.getElementById("posted"), "ran" in window]), [null, false]);
    await assert.rejects(
      page.evaluate(() => (document.body.innerHTML = "<b>")),
      /TrustedHTML/,
    );
  });

  pageTest("draws 100,000 jobs with work that is bounded by the width", {}, async (page) => {
    const script = "setTimeout(() => loopscope.work(5));";
    await page.route("**/runs", async (route) => {
      const result = await (await route.fetch()).json();
      const { thread, queue, kind, label } = result.trace.jobs[0];
      const job = (id) => ({ id, thread, queue, kind, label, queuedAtMs: 0, startMs: id, endMs: id + 0.5 });
      result.trace = { jobs: Array.from({ length: 100_000 }, (_, i) => job(i + 1)), unrun: [], spans: [] };
      result.outcome.atMs = 100_001;
      await route.fulfill({ json: result });
    });
    await open(page, { script });
    assert.match(await page.locator("canvas").getAttribute("aria-label"), /100,000 jobs/);
    const rectanglesFor = (key) =>
      page.evaluate(async (key) => {
        const canvas = document.querySelector("canvas");
        const pen = canvas.getContext("2d");
        let drawn = 0;
        pen.fillRect = () => drawn++;
        canvas.dispatchEvent(new KeyboardEvent("keydown", { key }));
        await new Promise(requestAnimationFrame);
        return drawn;
      }, key);
    const whole = await rectanglesFor("0");
    assert.ok(whole > 200 && whole < 1000, `${whole} rectangles`);
    for (let i = 0; i < 12; i++) await rectanglesFor("+");
    assert.ok((await rectanglesFor("a")) < 60);
    await press(page, "First step");
    assert.match(await page.locator(".panel-tasks").textContent(), /99,999/);
  });
});
