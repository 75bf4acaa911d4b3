// Sends one request to a server of this program, and prints the answer without what changes from run to run.
const http = require("node:http");

module.exports = (server, method, path, { headers, body } = {}) =>
  new Promise((done, fail) => {
    const options = { host: "127.0.0.1", port: server.address().port, method, path, headers };
    const request = http.request(options, async (response) => {
      let text = "";
      for await (const chunk of response) text += chunk;
      const { date, "last-modified": modified, ...shown } = response.headers;
      if (modified) delete shown.etag;
      console.log(method, path, response.statusCode, JSON.stringify(shown), JSON.stringify(text));
      done(response);
    });
    request.on("error", fail).end(body);
  });
