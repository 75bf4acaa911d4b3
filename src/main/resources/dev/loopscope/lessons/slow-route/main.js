const http = require('node:http');

function buildReport() {
  const end = performance.now() + 400;
  while (performance.now() < end);
}

http.createServer((request, response) => {
  console.log('start', request.url);
  if (request.url === '/report') buildReport();
  response.end('ok');
  console.log('answered', request.url);
}).listen(3000);
