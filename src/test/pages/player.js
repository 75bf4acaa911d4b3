import assert from "node:assert/strict";
import { chips, press, printed, settled, stepUntil, textOf } from "./browser.js";
import { ORDER, PHONE, codeIn, open, pageTest, type, visit } from "./rig.js";

export default function thePlayer() {
  pageTest("steps both ways, by job and by statement, and plays", { main: true }, async (page) => {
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

  pageTest("queues only what the code asked for, around a top-level await", {}, async (page) => {
    await open(page, { script: "setTimeout(() => {});\nawait Promise.resolve();" });
    await press(page, "First step");
    await stepUntil(page, "ArrowRight", ".now-job", "module");
    assert.deepEqual(await chips(page, "tasks"), ["timeout"]);
    await press(page, "Next job");
    assert.equal(await textOf(page, ".now-job b"), "module");
  });

  pageTest("shows Node's ticks and phases", {}, async (page) => {
    await open(page, { script: "setImmediate(() => {});\nprocess.nextTick(function tick() {});" });
    await press(page, "Previous job");
    assert.equal(await page.locator(".stages [aria-current]").textContent(), "check");
    await press(page, "Previous job");
    await press(page, "Previous step");
    assert.match(await page.locator(".panel-microtasks").textContent(), /nextTick queue.*tick/);
  });

  pageTest("leaves a frozen run on the stack that froze", {}, async (page) => {
    await open(page, { script: "setTimeout(function never() {});\nfunction spin() {\n  while (true);\n}\nspin();" });
    assert.deepEqual((await chips(page, "stack")).slice(0, 2), ["spin", "main.js"]);
    assert.deepEqual(await chips(page, "tasks"), ["timeout never"]);
    assert.match(await page.locator(".current-line").textContent(), /while \(true\)/);
  });

  pageTest("shows what a function changed as it returns, and opens a long queue", {}, async (page) => {
    await open(page, {
      script: "let n = 0;\nfunction inc() { n++ }\nfor (const i of 'abcdef') setTimeout(() => {});\ninc();",
    });
    await press(page, "First step");
    await stepUntil(page, "ArrowRight", ".now-action span", "Leaves inc");
    assert.deepEqual(await page.locator(".variable").allTextContents(), ["n 1"]);
    await press(page, "and 3 more");
    assert.equal((await chips(page, "tasks")).length, 6);
  });

  pageTest("shows a blob worker's source, and where a message is from", {}, async (page) => {
    await open(page, {
      script: 'new Worker(URL.createObjectURL(new Blob(["post" + "Message(41 + 1)"]))).onmessage = () => {};',
    });
    await stepUntil(page, "Shift+ArrowLeft", ".now-job", "message");
    assert.match(await textOf(page, ".now-job"), /message from worker-1/);
    await press(page, "First step");
    await stepUntil(page, "ArrowRight", ".now-action", "postMessage(41 + 1)");
    assert.equal(await codeIn(page), "postMessage(41 + 1)");
  });

  pageTest("steps through the original source of a bundle", {}, async (page) => {
    const map = {
      version: 3,
      sources: ["src/app.ts"],
      sourcesContent: ["// Greets.\nconsole.log(1 as number);"],
      mappings: "AACA",
    };
    const files = { "out.js": "console.log(1)\n//# sourceMappingURL=out.js.map", "out.js.map": JSON.stringify(map) };
    await open(page, { html: "<script src=out.js></script>", files });
    await press(page, "First step");
    await stepUntil(page, "ArrowRight", ".now-action", "1 as number");
    assert.equal(await textOf(page, ".code-bar [aria-selected=true]"), "src/app.ts");
  });

  pageTest("gives overlapping interactions a row each and their phases in figures", {}, async (page) => {
    const inputs = [{ type: "type", target: "#q", text: "abcdefg", atMs: 100, intervalMs: 10 }];
    await open(page, { html: "<input id=q>", script: "q.oninput = () => {\n  loopscope.work(90);\n};", inputs });
    const canvas = page.locator(".player canvas");
    const { width } = await canvas.boundingBox();
    const told = new Set();
    for (let row = 0; row < 7; row++) {
      await canvas.hover({ position: { x: width * 0.7, y: 34 + 24 * row } });
      told.add(await textOf(page, ".timeline-detail"));
    }
    assert.equal([...told].filter((text) => text.startsWith("#q")).length, 7);
    const cells = await page
      .getByRole("group", { name: "Interactions" })
      .locator("tbody tr")
      .first()
      .locator("td")
      .allTextContents();
    assert.equal(cells.slice(3, 6).filter((text) => /^[\d.]+ ms$/.test(text)).length, 3);
    const named = await page
      .getByRole("group", { name: "Long tasks" })
      .getByRole("button", { name: /main.js/ })
      .first()
      .textContent();
    assert.equal(
      named,
      await page.locator(".problem", { hasText: "Long task" }).getByRole("button").first().textContent(),
    );
    await page.keyboard.press("Control+Enter");
    await settled(page);
    assert.match(await textOf(page, ".timeline-detail"), /^Click to go there/);
  });

  pageTest("keeps the running line and the panels on one screen of a phone", PHONE, async (page) => {
    await open(page, { script: ORDER });
    await press(page, "Previous job");
    await press(page, "Next step");
    await page.locator(".panel-stack").scrollIntoViewIfNeeded();
    assert.match(await textOf(page, ".excerpt .here"), /function later/);
    for (const part of [".excerpt", ".panel-stack"]) {
      const { y, height } = await page.locator(part).boundingBox();
      assert.ok(y >= 0 && y + height <= PHONE.viewport.height + 1, part);
    }
  });

  pageTest("brings a syntax error far down another file into view", {}, async (page) => {
    await open(page, { script: 'import "./lib.js";', files: { "lib.js": `${"\n".repeat(300)}let = = 2;` } });
    assert.match(await textOf(page, ".line-note"), /^Syntax error/);
    const [note, editor] = await Promise.all([".line-note", ".code"].map((part) => page.locator(part).boundingBox()));
    assert.ok(note.y > editor.y && note.y < editor.y + editor.height);
  });

  pageTest("moves a pasted page, which loads the script by its tab's name, as TypeScript", {}, async (page) => {
    await visit(page, "/?lesson=");
    await type(page, "<script src=main.ts></script>");
    await press(page, "Move it to index.html");
    await press(page, "Add a file");
    await page.getByLabel("File name").fill("main.ts");
    await page.keyboard.press("Enter");
    await type(page, "const n: number = 4; console.log(n)");
    await press(page, "Run");
    assert.deepEqual(await printed(page), ["4"]);
    assert.equal(await page.locator(".caveat").count(), 0);
  });

  pageTest(
    "names a bad field as the form does, offers devices, and cancels a run",
    { expected: /status of 400/ },
    async (page) => {
      await open(page, { script: "console.log(innerWidth)" });
      await page.getByLabel("Device").selectOption("Mid-range phone");
      await press(page, "Run");
      assert.deepEqual(await printed(page), ["412"]);
      await page.getByLabel("CPU slowdown").fill("-1");
      await press(page, "Run");
      assert.match(await page.getByRole("alert").textContent(), /^"CPU slowdown" must be from/);
      assert.equal(await page.getByLabel("CPU slowdown").getAttribute("aria-invalid"), "true");
      await page.route("**/runs", () => {});
      await page.keyboard.press("Control+Enter");
      await Promise.all([page.waitForEvent("requestfailed"), press(page, "Cancel")]);
      assert.equal(await page.getByRole("alert").textContent(), "Cancelled.");
    },
  );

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
    assert.match(await page.locator(".player canvas").getAttribute("aria-label"), /100,000 jobs/);
    const rectanglesFor = (key) =>
      page.evaluate(async (key) => {
        const canvas = document.querySelector(".player canvas");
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
}
