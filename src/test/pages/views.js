import assert from "node:assert/strict";
import { assertAccessible, chips, inPage, press, printed, settled, textOf } from "./browser.js";
import { KEY, ORDER, PHONE, RACE, embed, open, pageTest, rig, snippetFor, type, visit, visitorTest } from "./rig.js";

export default function theOtherViews() {
  pageTest("adds a click, marks the finding, and compares a fix, on a phone", PHONE, async (page) => {
    await open(page, {
      html: "<button id=go>Go</button>",
      script: 'go.onclick = () => {\n  go.textContent = "Done";\n  loopscope.work(300);\n};',
    });
    await page.getByText("Clicks, typing and requests").click();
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
    assert.match(await textOf(page, ".variant"), /Processing 30\d ms/);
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

  pageTest(
    "replays an order, keeps it across views and in a link, and drops it on an edit",
    { main: true },
    async (page) => {
      await open(page, { script: RACE }, "&view=orders");
      assert.equal(await page.locator(".order").count(), 2);
      assert.equal(await page.locator(".order code").first().textContent(), "requestAnimationFrame");
      await assertAccessible(page);
      await press(page, "Replay order 2");
      await press(page, "Orders", "tab");
      await press(page, "Player", "tab");
      assert.match(await textOf(page, ".order-note"), /This is order 2/);
      await press(page, "Share");
      await visit(page, await page.getByRole("textbox", { name: "Link" }).inputValue());
      assert.deepEqual(await printed(page), ["frame", "timer"]);
      await press(page, "Orders", "tab");
      await page.getByLabel("Seed").fill("1");
      assert.equal(await page.getByRole("button", { name: "Replay order 2" }).isDisabled(), true);
      await press(page, "Player", "tab");
      assert.deepEqual(await printed(page), ["timer", "frame"]);
    },
  );

  pageTest("opens the rest of a long order", {}, async (page) => {
    await open(page, { script: "for (let i = 0; i < 14; i++) console.log(i)" }, "&view=orders");
    await press(page, "and 2 more");
    assert.equal(await page.locator(".order li").count(), 14);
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

  pageTest("profiles an interaction, diagnoses it and sweeps it", {}, async (page) => {
    const script =
      "function sort() { loopscope.work(300) }\ngo.onclick = function save() { sort() };\nsetTimeout(function boot() { loopscope.work(200) }, 50);";
    await open(
      page,
      { html: "<button id=go>Go</button>", script, inputs: [{ type: "click", target: "#go", atMs: 500 }] },
      "&view=profile",
    );
    assert.match(await page.getByRole("group", { name: "Functions" }).textContent(), /sortmain.js:1300 ms/);
    const chart = page.getByRole("img", { name: /^Flame chart/ });
    const { width, height } = await chart.boundingBox();
    const told = [];
    for (let y = 34; y < height; y += 24) {
      await chart.hover({ position: { x: width / 2, y } });
      told.push(await page.locator(".timeline-detail").filter({ visible: true }).textContent());
    }
    assert.match(told.join("\n"), /^save: 30\d ms.*\nsort: 30\d ms/m);
    await press(page, "Find the causes");
    assert.match(await textOf(page, ".cause"), /Without it, INP is \d\d? ms instead of 3\d\d ms/);
    await press(page, "Sweep");
    assert.match(await textOf(page, ".sweep [role=status] p"), /The worst is [45]\d\d ms, .* behind timeout boot/);
    await assertAccessible(page);
    await press(page, "Step through it");
    assert.match(await textOf(page, ".now-job"), /pointerdown #go/);
  });

  pageTest("shows a server's requests, and what held one up", {}, async (page) => {
    const script = `require("node:http").createServer((request, response) => {
    if (request.url === "/report") loopscope.work(200);
    response.end();
  }).listen(80);`;
    await open(page, { script, inputs: [{ type: "request", path: "/report", atMs: 450 }] });
    await press(page, "Add a request");
    await press(page, "Run");
    assert.match(await textOf(page, ".figures"), /2 of 2 answered/);
    const row = await page.getByRole("group", { name: "Requests" }).locator("tbody tr").last().textContent();
    assert.match(row, /GET \/200\s*15\d ms.*GET \/report/);
  });

  pageTest("shares a link and a player that work for a visitor, on another origin", {}, async (page) => {
    await open(page, { script: ORDER });
    await page.getByLabel("Seed").fill("3");
    await press(page, "Share");
    await assertAccessible(page);
    const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
    const snippet = await page.getByRole("textbox", { name: "Player snippet" }).inputValue();
    await inPage(rig.chromium, PHONE, async (visitor) => {
      await visitor.goto(link);
      await settled(visitor);
      assert.equal(await visitor.getByLabel("Seed").inputValue(), "3");
      assert.deepEqual(await printed(visitor), ["sync", "then", "timer"]);
      const frame = await embed(visitor, rig.otherSite, snippet);
      await press(frame, "Next job");
      await press(frame, "Next step");
      assert.deepEqual(await printed(frame), ["sync"]);
      assert.deepEqual(await chips(frame, "stack"), ["soon", "then soon"]);
      await assertAccessible(frame);
    });
  });

  visitorTest(
    "asks for a key only for an edit, and leaves a teacher's page where it is",
    { expected: /status of 40[14]/ },
    async (page) => {
      await visit(page, "/?view=player");
      await type(page, "console.log(1)");
      await press(page, "Run");
      assert.doesNotMatch(await page.getByRole("alert").textContent(), /Bearer/);
      await page.getByLabel("API key").fill(KEY);
      await press(page, "Use this key");
      assert.deepEqual(await printed(page), ["1"]);
      const frame = await embed(page, rig.otherSite, `<p style="height: 3000px"></p>${snippetFor("nothing")}`);
      assert.match(await frame.getByRole("alert").textContent(), /scenario/i);
      assert.equal(await page.evaluate(() => scrollY), 0);
    },
  );

  pageTest("shows markup as text, and never runs posted code", { expected: /TrustedHTML/ }, async (page) => {
    const markup = "<img id=posted src=x>";
    await open(
      page,
      {
        title: markup,
        question: markup,
        files: { [markup]: markup },
        html: `${markup}<p id=out></p><script>globalThis.ran = true</script>`,
        script: `const text = "${markup}"; console.log(text); out.textContent = text;
        setTimeout({ "${markup}"() { loopscope.work(60, text); throw new Error(text); } }[text]);`,
      },
      "&view=player",
    );
    await press(page, "Last step");
    await press(page, "main.js", "tab");
    for (const part of ["h1", ".code .tabs", ".panel-console", ".panel-screen", ".table", ".line-note.error"]) {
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
}
