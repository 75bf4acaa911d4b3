import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { deflateRawSync } from "node:zlib";
import { press, printed, settled, textOf } from "./browser.js";
import { pageTest, visit, visitorTest } from "./rig.js";

const APP = {
  "index.html": "<script src=app.js></script>",
  "app.js": 'fetch("/api/user").then((response) => response.text()).then(console.log);',
  "logo.png": Buffer.from([0x89, 0x50, 0xff, 0]),
  "loopscope.json": JSON.stringify({ title: "My app" }),
};
const HAR = JSON.stringify({
  log: {
    entries: [
      {
        time: 30,
        request: { method: "GET", url: "https://app.example/api/user" },
        response: { status: 200, headers: [], content: { text: "Ann" } },
      },
    ],
  },
});

/** A zip with only the fields that a reader needs. */
function zipOf(files, folder) {
  const bodies = [];
  const directory = [];
  for (const [file, content] of Object.entries(files)) {
    const [name, data] = [Buffer.from(folder + file), deflateRawSync(content)];
    const [header, entry] = [Buffer.alloc(30), Buffer.alloc(46)];
    header.writeUInt32LE(0x04034b50);
    header.writeUInt16LE(name.length, 26);
    entry.writeUInt32LE(0x02014b50);
    entry.writeUInt16LE(8, 10);
    entry.writeUInt32LE(data.length, 20);
    entry.writeUInt16LE(name.length, 28);
    entry.writeUInt32LE(Buffer.concat(bodies).length, 42);
    bodies.push(header, name, data);
    directory.push(entry, name);
  }
  const end = Buffer.alloc(22);
  end.writeUInt32LE(0x06054b50);
  end.writeUInt32LE(Buffer.concat(bodies).length, 16);
  return Buffer.concat([...bodies, ...directory, end]);
}

async function drop(page, name, content) {
  await page.evaluate(
    ([name, bytes]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
      document
        .querySelector(".code")
        .dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    [name, [...Buffer.from(content)]],
  );
  await settled(page);
}

const tabsOf = (page) => page.locator(".code-bar [role=tab]").allTextContents();

export default function filesInAndOut() {
  pageTest("takes a dropped zip and a HAR, explains a broken zip, and undoes a drop", { main: true }, async (page) => {
    await visit(page, "/?lesson=");
    await drop(page, "dist.zip", "not a zip");
    assert.match(await page.getByRole("alert").textContent(), /dist.zip is not a zip/);
    await drop(page, "dist.zip", zipOf(APP, "dist/"));
    assert.deepEqual(await tabsOf(page), ["main.js", "index.html", "app.js", "logo.png", "setup.js"]);
    assert.match(await textOf(page, ".caveat"), /api\/user/);
    await drop(page, "visit.har", HAR);
    assert.deepEqual(await printed(page), ["Ann"]);
    await press(page, "Undo: add visit.har");
    await press(page, "Undo: open dist.zip");
    assert.deepEqual(await printed(page), ["now", "later"]);
  });

  pageTest("runs a dropped Node project under its own file names", {}, async (page) => {
    await visit(page, "/?lesson=");
    await drop(page, "api.zip", zipOf({ "package.json": "{}", "server.js": "console.log(__filename)" }, "api/"));
    assert.deepEqual(await tabsOf(page), ["server.js", "index.html", "package.json", "setup.js"]);
    assert.deepEqual(await printed(page), ["/app/server.js"]);
  });

  pageTest("takes a dropped folder", {}, async (page) => {
    const folder = mkdtempSync(join(tmpdir(), "loopscope-app-"));
    try {
      mkdirSync(join(folder, "recorded"));
      for (const [name, content] of Object.entries({ ...APP, "recorded/visit.har": HAR }))
        writeFileSync(join(folder, name), content);
      await visit(page, "/?lesson=");
      const session = await page.context().newCDPSession(page);
      for (const type of ["dragEnter", "dragOver", "drop"]) {
        await session.send("Input.dispatchDragEvent", {
          type,
          x: 200,
          y: 300,
          data: { items: [], files: [folder], dragOperationsMask: 1 },
        });
      }
      await page.locator(".panel-console").getByText("Ann").waitFor();
      assert.equal(await page.getByLabel("Title", { exact: true }).inputValue(), "My app");
    } finally {
      rmSync(folder, { recursive: true });
    }
  });

  visitorTest("downloads the picture, the trace and the report", {}, async (page) => {
    await visit(page, "/?view=player");
    for (const [label, name, content] of [
      ["Picture (SVG)", "the-call-stack.svg", /^<svg/m],
      ["Trace for DevTools", "the-call-stack.trace.json", /"traceEvents"/],
      ["Report", "the-call-stack.txt", /checkout starts/],
    ]) {
      const [download] = await Promise.all([page.waitForEvent("download"), press(page, label)]);
      assert.equal(download.suggestedFilename(), name);
      assert.match(readFileSync(await download.path(), "utf8"), content);
    }
  });
}
