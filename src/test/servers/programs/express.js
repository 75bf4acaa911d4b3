const { Readable } = require("node:stream");
const { gzipSync } = require("node:zlib");
const express = require("express");
const ask = require("./ask.js");

const app = express().set("env", "production");
app.use(express.json({ limit: 100 }), express.urlencoded({ extended: true }));
app.use((req, res, next) => {
  res.on("finish", () => console.log("served", req.originalUrl, req.ip, req.hostname));
  next();
});
app.use("/static", express.static(__dirname));
app.use("/users", express.Router().get("/:id", (req, res) => res.json({ id: req.params.id, query: req.query })));
app.post("/echo", (req, res) => res.status(201).cookie("seen", "yes", { httpOnly: true }).send(req.body));
app.get("/old", (req, res) => res.redirect("/users/1"));
app.get("/stream", (req, res) => Readable.from(["a", "b"]).pipe(res.type("text")));
app.get("/choose", (req, res) => res.format({ text: () => res.send("text"), json: () => res.json("json") }));
app.get("/fail", async () => Promise.reject(new Error("broken")));
app.use((error, req, res, next) => res.status(error.status ?? 500).json({ error: error.type ?? error.message }));

const server = app.listen(0, async () => {
  const json = { "content-type": "application/json" };
  const { headers } = await ask(server, "GET", "/users/7?sort=name&tag=a&tag=b");
  await ask(server, "GET", "/users/7?sort=name&tag=a&tag=b", { headers: { "if-none-match": headers.etag } });
  await ask(server, "HEAD", "/users/7#part");
  await ask(server, "GET", "http://example.org/users/8?a=1");
  await ask(server, "POST", "/echo", { headers: json, body: '{"é":1}' });
  await ask(server, "POST", "/echo", { headers: { ...json, "content-encoding": "gzip" }, body: gzipSync("[1]") });
  await ask(server, "POST", "/echo", { headers: { "content-type": "application/x-www-form-urlencoded" }, body: "a[b]=1" });
  await ask(server, "POST", "/echo", { headers: json, body: "{" });
  await ask(server, "POST", "/echo", { headers: json, body: JSON.stringify(["x".repeat(200)]) });
  await ask(server, "GET", "/choose", { headers: { accept: "application/json" } });
  await ask(server, "GET", "/static/ask.js", { headers: { range: "bytes=0-19" } });
  for (const path of ["/old", "/stream", "/fail", "/static/none.js"]) await ask(server, "GET", path);
  server.close(() => console.log("closed"));
});
