const http = require('node:http');

const PATTERNS = {
  '/risky': /^(\w+ ?)+$/,
  '/safe': /^\w+( \w+)* ?$/,
};

http
  .createServer((request, response) => {
    const { pathname, searchParams } = new URL(request.url, 'http://localhost');
    const pattern = PATTERNS[pathname];
    response.statusCode = !pattern || pattern.test(searchParams.get('name')) ? 200 : 400;
    console.log(`${pathname}: ${response.statusCode} at ${Math.round(performance.now())} ms`);
    response.end();
  })
  .listen(3000);
