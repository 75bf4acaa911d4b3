const { Readable } = require("node:stream");
const Fastify = require("fastify");
const ask = require("./ask.js");

const stream = { write: (line) => console.log("log", JSON.parse(line).msg.replace(/:\d+$/, "")) };
const app = Fastify({ logger: { stream } });
const user = { type: "object", required: ["name"], properties: { name: { type: "string" }, age: { type: "integer" } } };

app.addHook("onRequest", async (request, reply) => void reply.header("x-id", request.id));
app.addHook("onClose", async () => console.log("closing"));
app.register(async (users) => users.get("/:id", async (request) => [request.params, request.query]), { prefix: "/users" });
app.post("/users", { schema: { body: user, response: { 201: user } } }, (request, reply) => reply.code(201).send(request.body));
app.get("/stream", () => Readable.from(["a", "b"]));
app.get("/fail", async () => Promise.reject(new Error("broken")));

app.listen({ port: 0, host: "127.0.0.1" }).then(async () => {
  const headers = { "content-type": "application/json" };
  await ask(app.server, "GET", "/users/7?sort=name");
  await ask(app.server, "POST", "/users", { headers, body: '{"name":"Ada","age":"36","secret":1}' });
  await ask(app.server, "POST", "/users", { headers, body: "{}" });
  for (const path of ["/stream", "/fail", "/none"]) await ask(app.server, "GET", path);
  console.log("injected", (await app.inject("/users/8")).body);
  await app.close();
  console.log("closed");
});
