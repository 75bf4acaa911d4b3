import assert from "node:assert/strict";
import { assertAccessible, press, printed, settled, textOf } from "./browser.js";
import { codeIn, open, pageTest, reload, type, visit } from "./rig.js";

export default function neverLosingWork() {
  pageTest("runs an edit, which a reload keeps, and undoes starting again", { main: true }, async (page) => {
    await visit(page, "/?view=player");
    await assertAccessible(page);
    await type(page, "console.log(6 * 7)");
    await page.keyboard.press("Control+Enter");
    await settled(page);
    assert.deepEqual(await printed(page), ["42"]);
    await reload(page);
    assert.deepEqual(await printed(page), ["42"]);
    await press(page, "Start again");
    assert.match(await codeIn(page), /function price/);
    await reload(page);
    await press(page, "Undo: start again");
    assert.deepEqual(await printed(page), ["42"]);
    await press(page, "Redo: start again");
    assert.match(await codeIn(page), /function price/);
  });

  pageTest(
    "keeps edits beside broken JSON, without the lessons, and in a new tab",
    { expected: /ERR_FAILED/ },
    async (page) => {
      await page.route("**/examples{,/*}", (route) => route.abort());
      await visit(page, "/");
      await page.getByText("More fields", { exact: true }).click();
      await page.getByLabel("As JSON").fill("{ oops");
      await type(page, "kept = 1");
      await reload(page);
      assert.equal(await codeIn(page), "kept = 1");
      const other = await page.context().newPage();
      await visit(other, "/");
      assert.equal(await codeIn(other), "kept = 1");
      assert.equal(await other.getByLabel("As JSON").inputValue(), "{ oops");
      assert.match(await other.getByRole("alert").textContent(), /"More fields" is not valid JSON/);
    },
  );

  pageTest("can bring back what a closed tab had kept, after typing over it", {}, async (page) => {
    const other = await page.context().newPage();
    await visit(page, "/");
    await visit(other, "/");
    await type(other, "// An evening of work");
    await other.close();
    await type(page, "// A note");
    await page.getByRole("button", { name: "Undo: replace another tab's work" }).click();
    assert.equal(await codeIn(page), "// An evening of work");
  });

  pageTest("warns when the browser will not store the work", {}, async (page) => {
    await visit(page, "/?lesson=");
    await page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("Full", "QuotaExceededError");
      };
    });
    await type(page, "1");
    assert.match(await textOf(page, ".undo-bar"), /a reload would lose it/);
  });

  pageTest("runs an added file, keeps the script's undo history, and undoes a removal", {}, async (page) => {
    const script = 'new Worker("w.js").onmessage = (event) => console.log(event.data);';
    await open(page, { script });
    await type(page, "x");
    await press(page, "Add a file");
    await page.getByLabel("File name").fill("w.js");
    await page.keyboard.press("Enter");
    await page.keyboard.type("postMessage(5)");
    await press(page, "main.js", "tab");
    await page.getByRole("textbox", { name: "Code of main.js" }).press("Control+z");
    assert.equal(await codeIn(page), script);
    await press(page, "w.js", "tab");
    await press(page, "Remove this file");
    await press(page, "Undo: remove w.js");
    assert.deepEqual(await printed(page), ["5"]);
  });

  pageTest("keeps compared versions under names of their own, and undoes opening one", {}, async (page) => {
    await open(page, { script: "console.log(1)" }, "&view=compare");
    for (const code of ["first = 1", "second = 2"]) {
      await type(page, code);
      await page.getByLabel("Name", { exact: true }).fill("mine");
      await press(page, "Add this version");
    }
    await type(page, "third = 3");
    await reload(page);
    assert.deepEqual(await page.locator(".variant h3").allTextContents(), ["mine", "mine (2)"]);
    await press(page, "Remove mine");
    await press(page, "Undo: remove mine");
    await press(page, "Open mine");
    assert.equal(await codeIn(page), "first = 1");
    await press(page, "Undo: open mine");
    assert.equal(await codeIn(page), "third = 3");
  });

  pageTest("numbers the lessons from the first, and retitles a shared edit", {}, async (page) => {
    await visit(page, "/");
    const list = page.getByLabel("Lesson", { exact: true });
    assert.equal(await list.locator("optgroup option:checked").textContent(), "1. The call stack");
    await type(page, "1");
    await press(page, "Share");
    await visit(page, await page.getByRole("textbox", { name: "Link" }).inputValue());
    assert.equal(await textOf(page, "h1"), "The call stack (edited)");
    await list.selectOption(await list.locator("option").last().getAttribute("value"));
    assert.equal(await page.getByRole("button", { name: "Next lesson" }).isDisabled(), true);
  });
}
