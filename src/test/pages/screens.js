import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { assertAccessible, press, printed, settled, stepUntil, textOf } from "./browser.js";
import { open, pageTest, visit, visitorTest } from "./rig.js";

const drawn = (page, title) => page.frameLocator(`iframe[title="${title}"]`);
/** Playwright tries to run helpers of its own in the frame. */
const NO_SCRIPT = /Blocked script execution/;
const SEES = "The user sees";
const HOLDS = "The DOM holds";

/** Clicks where an element is drawn. The frame itself never gets the pointer. */
async function clickOn(page, selector) {
  await drawn(page, SEES).locator(selector).waitFor();
  await page.getByRole("group", { name: SEES }).scrollIntoViewIfNeeded();
  const point = await drawn(page, SEES)
    .locator(selector)
    .evaluate((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: (x + width / 2) / innerWidth, y: (y + height / 2) / innerHeight };
    });
  const frame = await page
    .locator(`iframe[title="${SEES}"]`)
    .evaluate((element) => element.getBoundingClientRect().toJSON());
  await page.mouse.click(frame.x + point.x * frame.width, frame.y + point.y * frame.height);
  await settled(page);
}

export default function thePage() {
  visitorTest(
    "draws what the user sees beside what the DOM holds",
    { main: true, expected: NO_SCRIPT },
    async (page) => {
      await visit(page, "/?lesson=never-painted");
      await drawn(page, SEES).getByText("Saved", { exact: true }).waitFor();
      await press(page, "First step");
      await stepUntil(page, "ArrowRight", ".now-action", "saveDocument");
      assert.equal(await drawn(page, SEES).locator("#status").textContent(), "Not saved");
      const held = drawn(page, HOLDS).locator("#status");
      assert.deepEqual(await held.evaluate((label) => [label.textContent, getComputedStyle(label).color]), [
        "Saving",
        "rgb(255, 0, 0)",
      ]);
      assert.match(await textOf(page, ".screen.ahead"), /not painted yet/);
      await assertAccessible(page);
    },
  );

  pageTest(
    "adds an input, or picks its target, by a click on the page",
    { main: true, expected: NO_SCRIPT },
    async (page) => {
      await open(page, {
        html: "<ul><li><button><b>A</b></button><li><button><b>B</b></button></ul><p id=host></p>",
        script: `host.attachShadow({ mode: "closed" }).innerHTML = "<button class=deep>C</button>";
      onclick = (event) => console.log(event.target.textContent || "C");`,
      });
      await clickOn(page, "li:last-child b");
      assert.deepEqual(await printed(page), ["B"]);
      await press(page, "Pick the target of input 1 on the page");
      await clickOn(page, ".deep");
      assert.equal(await page.getByLabel("Target", { exact: true }).inputValue(), "button.deep");
      assert.deepEqual(await printed(page), ["C"]);
    },
  );

  pageTest("picks in a form whose fields are named like its members", { expected: NO_SCRIPT }, async (page) => {
    await open(page, {
      html: "<form><input name=children><input id=matches><button type=button>Book</button></form>",
      script: "onclick = (event) => console.log(event.target.textContent)",
    });
    await clickOn(page, "button");
    assert.deepEqual(await printed(page), ["Book"]);
  });

  pageTest(
    "scrolls and enlarges a long page, and picks what is under the pointer",
    { expected: NO_SCRIPT },
    async (page) => {
      const html = '<p style="height: 2000px; background: #eee">Top</p><button style="float: right">Far</button>';
      await open(page, { html, script: "onclick = (event) => console.log(event.target.textContent)" });
      await press(page, "Enlarge the pictures");
      await page.getByRole("group", { name: SEES }).press("End");
      await page.waitForFunction(() => document.querySelector("iframe").contentWindow.scrollY > 1320);
      await clickOn(page, "button");
      assert.deepEqual(await printed(page), ["Far"]);
    },
  );

  pageTest(
    "runs no posted script, and loads nothing for posted markup",
    { main: true, expected: /Content.Security.Policy|sandbox|content blocked/i },
    async (page) => {
      let connections = 0;
      const server = createServer((_, response) => response.end()).on("connection", () => connections++);
      await once(server.listen(0, "127.0.0.1"), "listening");
      const url = `http://127.0.0.1:${server.address().port}/x`;
      const ownAnswers = [];
      page.on("response", (response) => response.url().includes("posted") && ownAnswers.push(response.url()));
      const ran = "top.ran = true";
      const markup = `<link rel=preconnect href=${url}><link rel=prefetch href=${url}><meta http-equiv=refresh content="0;url=${url}">
    <style>@import "${url}"; @font-face { font-family: f; src: url(${url}) } p { font-family: f; background: url(${url}) }</style>
    <p style="border-image: url(/logo.svg?posted) 1; border: 4px solid">drawn</p><a href=${url} ping=${url}>link</a>
    <img src=${url} srcset="${url} 2x" name=createElement onerror="${ran}"><input type=image src=${url} autofocus onfocus="${ran}">
    <video src=${url} poster=${url}></video><object data=${url}></object><embed src=${url}><table background=${url}></table>
    <iframe src=${url}></iframe><iframe srcdoc="<img src=${url}>"></iframe>
    <svg onload="${ran}"><script>${ran}</script><image href=${url} /><use href=${url}#a />
    <image width=9 height=9><set attributeName=href to=${url} /></image></svg><script>${ran}</script>`;
      try {
        // The result is made here, so that the test also has what the service would leave out.
        const nodes = await page.evaluate((markup) => {
          const nodes = [];
          const add = (node) => {
            const attributes = Object.fromEntries([...(node.attributes ?? [])].map(({ name, value }) => [name, value]));
            const copy =
              node.localName === "style"
                ? { name: "#sheet", text: node.textContent }
                : {
                    name: node.localName ?? node.nodeName,
                    namespace: node.namespaceURI,
                    text: node.data,
                    attributes,
                    children: [...node.childNodes].map(add),
                  };
            return nodes.push(copy) - 1;
          };
          add(new DOMParser().parseFromString(markup, "text/html"));
          return nodes;
        }, markup);
        await page.addInitScript((nodes) => {
          const { json } = Response.prototype;
          Response.prototype.json = async function () {
            const answer = await json.call(this);
            const screens = answer.trace?.screens;
            screens?.states.forEach((state) => (state.root = nodes.length - 1));
            if (screens) screens.nodes = nodes;
            return answer;
          };
        }, nodes);
        await open(page, { html: "<p>Plain</p>" });
        await clickOn(page, "a");
        await drawn(page, HOLDS).getByText("drawn").waitFor();
        assert.equal(await drawn(page, HOLDS).locator("script, link, meta, [src], [onerror]").count(), 0);
        // The sandbox and the policy hold even for what the builder would never put there.
        const blocked = await page.evaluate(
          async ([url, ran]) => {
            const inside = document.querySelector("iframe").contentDocument;
            const image = Object.assign(inside.createElement("img"), { src: url });
            inside.body.append(inside.createRange().createContextualFragment(`<script>${ran}</script>`), image);
            return image.decode().then(
              () => false,
              () => true,
            );
          },
          [url, ran],
        );
        await page.waitForTimeout(300);
        assert.deepEqual(
          [blocked, connections, ownAnswers, await page.evaluate(() => "ran" in window)],
          [true, 0, [], false],
        );
        await fetch(url);
        assert.equal(connections, 1, "The server would have noticed.");
      } finally {
        server.close().closeAllConnections();
      }
    },
  );
}
