const { once } = require("node:events");
const http = require("node:http");
const { WebSocket, WebSocketServer } = require("ws");

const server = http.createServer();
const sockets = new WebSocketServer({ server, path: "/chat", perMessageDeflate: true });
sockets.on("connection", (socket, request) => {
  console.log("connection", request.url, socket.protocol, socket.extensions);
  socket.on("message", (data, isBinary) => socket.send(data, { binary: isBinary }));
  socket.on("close", (code, reason) => console.log("server heard", code, String(reason)));
});

server.listen(0, async () => {
  const base = `ws://127.0.0.1:${server.address().port}`;
  for (const perMessageDeflate of [false, true]) {
    const client = new WebSocket(`${base}/chat?room=1`, "chat", { perMessageDeflate });
    await once(client, "open");
    for (const message of ["héllo", Buffer.alloc(200_000, "ab")]) {
      client.send(message);
      const [data, isBinary] = await once(client, "message");
      console.log("echo", data.length, isBinary, data.equals(Buffer.from(message)));
    }
    client.ping("there?");
    console.log("pong", String((await once(client, "pong"))[0]));
    client.close(4000, "bye");
    console.log("client heard", (await once(client, "close"))[0]);
  }
  console.log((await once(new WebSocket(`${base}/other`), "error"))[0].message);
  sockets.close(() => server.close(() => console.log("closed")));
});
