const net = getBuiltinModule("net");
const socket = undefined;

function adopt(name, end) {
  closeLater(() => end.destroy());
  return watch(name, end, "connect data end finish drain error close");
}

function pair(id, serverOptions, clientOptions, onAccept, onDial) {
  if (over) return;
  const server = net.createServer({ noDelay: true, ...serverOptions }, (accepted) => {
    server.close();
    onAccept(adopt(`accepted${id}`, accepted));
  });
  watch(`server${id}`, server, "listening close").listen(0, "127.0.0.1", () => {
    const { address: host, port } = server.address();
    onDial(adopt(`client${id}`, net.connect({ host, port, noDelay: true, ...clientOptions })));
  });
  closeLater(() => server.listening && server.close());
}
