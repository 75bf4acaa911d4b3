import assert from "node:assert/strict";
import { assertAccessible, press, printed, settled, textOf } from "./browser.js";
import {
  ORDER,
  RACE,
  codeIn,
  embed,
  open,
  pageTest,
  reload,
  rig,
  save,
  snippetFor,
  type,
  visit,
  visitorTest,
} from "./rig.js";

const choices = async (page) => (await page.locator(".choices button").allTextContents()).sort();

async function answer(page, text) {
  await page.getByLabel("Your prediction").fill(text);
  await press(page, "Check my answer");
  return textOf(page, ".verdict h3");
}

export default function theQuiz() {
  visitorTest("opens a lesson on its question, with no key and nothing given away", { main: true }, async (page) => {
    await visit(page, "/?lesson=frozen-loop");
    assert.deepEqual(await choices(page), ["cancelled", "done", "ready", "waiting"]);
    assert.equal(await page.locator(".panel-console, .line-note, #explanation").filter({ visible: true }).count(), 0);
    await press(page, "Player", "tab");
    assert.deepEqual(await printed(page), []);
    await press(page, "Quiz", "tab");
    assert.equal(await page.locator(".line-note").count(), 0);
    await press(page, "waiting");
    await page.keyboard.press("Control+Enter");
    await settled(page);
    assert.equal(await textOf(page, ".verdict h3"), "Correct");
    assert.equal(await page.locator("#explanation").isVisible(), true);
    await reload(page);
    assert.equal(await page.getByLabel("Your prediction").inputValue(), "waiting\n");
  });

  pageTest("jumps to the statement that printed, past blank and multi-line entries", {}, async (page) => {
    const script = 'console.log("");\nconsole.log("a\\nb");\nconsole.log("c");\nconsole.log("d");';
    await open(page, { script }, "&view=quiz");
    assert.equal(await answer(page, "a\nb\nd"), "Not quite");
    await press(page, "Jump to the first mistake");
    assert.deepEqual(await printed(page), ["", "a\nb", "c"]);
    assert.match(await textOf(page, ".current-line"), /log\("c"\)/);
  });

  visitorTest("never offers the lines in the order that they print", {}, async (page) => {
    await visit(page, "/embed/yield-fallback?view=quiz");
    assert.equal(await answer(page, (await page.locator(".choices button").allTextContents()).join("\n")), "Not quite");
  });

  pageTest("grades the code as it is now", {}, async (page) => {
    await open(page, { script: 'console.log("old")' }, "&view=quiz");
    await type(page, 'console.log("new")');
    assert.equal(await answer(page, "old"), "Not quite");
    assert.equal(await answer(page, "new"), "Correct");
  });

  visitorTest("takes all that the console shows, from every tab", {}, async (page) => {
    await visit(page, "/?lesson=leader-tab");
    const lines = await printed(page);
    assert.equal(lines.length, 6);
    await press(page, "Quiz", "tab");
    assert.match(await textOf(page, ".quiz .facts"), /tab-2 opens at 200 ms/);
    assert.match(await answer(page, lines.join("\n")), /^Correct/);
  });

  visitorTest(
    "grades in an embed, jumps to the mistake, and tells only a listed parent",
    { main: true },
    async (page) => {
      const snippet = snippetFor(`${await save({ script: ORDER })}?view=quiz`);
      const verdicts = () => page.evaluate(() => window.heard.map((message) => message.verdict));
      let frame = await embed(page, rig.listedSite, snippet);
      for (const name of ["sync", "timer", "then", "Check my answer"]) await press(frame, name);
      assert.equal(await frame.locator(".verdict ins").last().textContent(), "then");
      await assertAccessible(frame);
      await press(frame, "Jump to the first mistake");
      assert.deepEqual(await printed(frame), ["sync", "then"]);
      await press(frame, "Quiz", "tab");
      await answer(frame, "sync, then, timer");
      await page.waitForFunction(() => window.heard.length === 2);
      assert.deepEqual(await verdicts(), ["wrong", "correct"]);

      frame = await embed(page, rig.otherSite, snippet);
      await answer(frame, "sync, then, timer");
      // Messages arrive in order, so a verdict would be there before this one.
      await frame.evaluate(() => parent.postMessage({ verdict: "last" }, "*"));
      await page.waitForFunction(() => window.heard.length > 0);
      assert.deepEqual(await verdicts(), ["last"]);
    },
  );

  visitorTest("gives no verdict on an answer that changed while it was graded", {}, async (page) => {
    await visit(page, `/embed/${await save({ script: ORDER })}?view=quiz`);
    await page.route("**/gradings", async (route) => {
      await page.getByLabel("Your prediction").fill("timer");
      await route.continue();
    });
    await page.getByLabel("Your prediction").fill("sync\nthen\ntimer");
    await press(page, "Check my answer");
    assert.equal(await page.locator(".verdict").count(), 0);
    assert.match(await textOf(page, ".activity [role=alert]"), /changed while/);
  });

  pageTest("grades by a budget that the form's fields cannot hold", {}, async (page) => {
    const budget = { page: { "#out": "one\ntwo" } };
    await visit(page, `/embed/${await save({ html: "<pre id=out></pre>", script: "// To do", budget })}`);
    await type(page, "out.textContent = 'one two'");
    await press(page, "Check my code");
    assert.equal(await textOf(page, ".verdict h3"), "Passed");
  });

  visitorTest("replays the order that it graded, for a reader with no key", {}, async (page) => {
    await visit(page, `/embed/${await save({ script: RACE })}?view=quiz`);
    assert.equal(await answer(page, "frame\ntimer"), "Correct: that order is allowed");
    await press(page, "Watch it run");
    await press(page, "Last step");
    assert.deepEqual(await printed(page), ["frame", "timer"]);
  });

  visitorTest("tells the mocked delays, and sets no quiz on code that does not parse", {}, async (page) => {
    await visit(page, "/embed/await-polling?view=quiz");
    assert.match(await textOf(page, ".quiz .facts"), /\/settings answers after 50 ms/);
    await visit(page, `/embed/${await save({ script: "let = = 1" })}?view=quiz`);
    assert.match(await textOf(page, ".quiz h2"), /does not parse/);
    assert.equal(await page.getByLabel("Your prediction").isVisible(), false);
  });

  pageTest("lets a teacher set an exercise, and grades a student in the embed", { main: true }, async (page) => {
    const job = (body) => `go.onclick = async () => { ${body}; go.textContent = "Done" }`;
    const inChunks = (pause) =>
      job(`for (let i = 0; i < 10; i++) { loopscope.work(30); await new Promise((go) => setTimeout(go, ${pause})) }`);
    const write = (frame, code) =>
      frame.evaluate((code) => document.querySelector(".CodeMirror").CodeMirror.setValue(code), code);
    const inputs = [{ type: "click", target: "#go", atMs: 100 }];
    await open(page, { html: "<button id=go>Go</button>", script: job("loopscope.work(300)"), inputs });
    await page.getByText("Title, question and exercise").click();
    await page.getByLabel("Question").fill("Make this not block");
    await page.getByLabel("Make it an exercise").check();
    await page.getByLabel("Longest task (ms)").fill("50");
    await page.getByLabel("Finish by (ms)").fill("2000");
    await press(page, "solution.js", "tab");
    await write(page, inChunks(0));
    await press(page, "Exercise", "tab");
    await press(page, "Test the exercise");
    assert.match(await textOf(page, ".exercise"), /The solution passes.*deleting the work.*fails, as it should/);
    await page.getByLabel("Least work (ms)").fill("300");
    await assertAccessible(page);
    await press(page, "Share");
    const frame = await embed(
      page,
      rig.listedSite,
      await page.getByRole("textbox", { name: "Exercise snippet" }).inputValue(),
    );
    assert.deepEqual(await frame.locator(".code-bar button").allTextContents(), ["main.js", "index.html"]);
    assert.equal(await textOf(frame, ".exercise h2"), "Make this not block");
    const tries = [job(""), inChunks(4500), inChunks(0).replace("Done", "Wrong"), inChunks(1)];
    for (const code of tries) {
      await write(frame, code);
      await press(frame, "Check my code");
    }
    await page.waitForFunction(() => window.heard.length === 4);
    const failed = await page.evaluate(() =>
      window.heard.map(({ checks }) => checks.filter((one) => !one.passed).map((one) => one.name)),
    );
    assert.deepEqual(failed, [["workMs"], ["finishMs"], ["sameAs"], []]);
    await page.reload();
    await settled(page.frames()[1]);
    assert.equal(await codeIn(page.frames()[1]), inChunks(1));
  });
}
