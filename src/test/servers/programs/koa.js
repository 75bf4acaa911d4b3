const { Readable } = require("node:stream");
const { json } = require("node:stream/consumers");
const Koa = require("koa");
const ask = require("./ask.js");

const app = new Koa({ keys: ["secret"], asyncLocalStorage: true });
app.on("error", (error) => console.log("error", error.message));
app.use(async (context, next) => {
  await next();
  context.set("X-Path", app.currentContext.path);
});
app.use(async (context) => {
  if (context.path === "/users") context.body = { query: context.query, host: context.hostname, ip: context.ip };
  if (context.path === "/echo") context.body = await json(context.req);
  if (context.path === "/cookie") context.cookies.set("user", "ada", { signed: true }), (context.status = 204);
  if (context.path === "/stream") context.body = Readable.from(["a", "b"]);
  if (context.path === "/response") context.body = new Response("web", { status: 202 });
  if (context.path === "/old") context.redirect("/users");
  if (context.path === "/fail") context.throw(418, "short and stout");
});

const server = app.listen(0, async () => {
  await ask(server, "POST", "/echo", { body: '{"a":1}' });
  for (const path of ["/users?a=1&a=2", "/cookie", "/stream", "/response", "/old", "/fail", "/none"]) await ask(server, "GET", path);
  server.close(() => console.log("closed"));
});
