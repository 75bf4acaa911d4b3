const http = getBuiltinModule("http");
const agents = { none: false, kept: new http.Agent({ keepAlive: true }), one: new http.Agent({ keepAlive: true, maxSockets: 1 }) };
const handlers = new Map();
const incoming = undefined;
const outgoing = undefined;

const server = http.createServer((request, response) => {
  const id = request.url.slice(1);
  response.sendDate = false;
  watch(`request${id}`, request, "aborted error close");
  handlers.get(id)(request, watch(`response${id}`, response, "finish error close"));
});
watch("server", server, "connection close").listen(0, "127.0.0.1");
// Node's closeAllConnections goes by addresses in memory, so each is closed here, in a fixed order.
server.on("connection", (socket) => closeLater(() => socket.destroy()));
closeLater(() => server.close());

function whenListening(id, handler, dial) {
  handlers.set(String(id), handler);
  const start = () => dial({ host: "127.0.0.1", port: server.address().port });
  if (server.listening) start();
  else if (!over) server.once("listening", start);
}

function exchange(id, agent, method, handler, onRequest, onResponse) {
  whenListening(id, handler, (address) => {
    const request = http.request({ ...address, method, path: `/${id}`, agent: agents[agent] });
    watch(`client${id}`, request, "socket finish response error close");
    request.on("response", (response) => onResponse(watch(`answer${id}`, response, "aborted error close"), request));
    closeLater(() => request.destroy());
    onRequest(request);
  });
}

function raw(id, text, handler, onSocket) {
  whenListening(id, handler, (address) => {
    const socket = getBuiltinModule("net").connect({ ...address, noDelay: true });
    closeLater(() => socket.destroy());
    watch(`raw${id}`, socket, "data end error close").write(text, () => onSocket(socket));
  });
}

const read = (id, message) => message && watch(`body${id}`, message, "data end");
