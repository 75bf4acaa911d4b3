// Times programs in real Chromium and in this Node, by the CPU time of the main thread. It needs Linux.
//
//   node tools/time-built-ins.mjs src/test/resources/prices/stalls.txt
//
// Each line of the file is `name | what is made first | the work`. It prints the least of three cold runs, in ms.
import { execFileSync, spawn } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const PASSES = 3;
const RANGE = 'const range = (n) => Array.from({ length: n }, (_, i) => i);';

const programs = readFileSync(process.argv[2], 'utf8')
  .split('\n')
  .filter((line) => line && !line.startsWith('#'))
  .map((line) => line.split(' | '));

const timed = ([, setup, work]) => `(() => { ${setup} const start = cpuMs(); ${work}; return cpuMs() - start; })()`;

function procFile(path) {
  try {
    return readFileSync(`/proc/${path}`, 'utf8');
  } catch {
    return '';
  }
}

/** The page's renderer is the busiest one that has this profile. */
function rendererMs(profile) {
  const renderers = readdirSync('/proc').filter((pid) => {
    const command = /^\d+$/.test(pid) ? procFile(`${pid}/cmdline`) : '';
    return command.includes('--type=renderer') && command.includes(profile);
  });
  return Math.max(...renderers.map((pid) => procFile(`${pid}/schedstat`).split(' ')[0] / 1e6));
}

async function inChromium() {
  const page = `<!doctype html><meta charset=utf-8><link rel=icon href=data:,><script type=module>${RANGE}
    const cpuMs = () => { const ask = new XMLHttpRequest(); ask.open('GET', '/cpu', false); ask.send(); return +ask.response; };
    const pause = (ms) => new Promise((done) => setTimeout(done, ms));
    const times = [];
    await pause(1000);
    ${programs.map((program) => `times.push(${timed(program)}); await pause(50);`).join('\n')}
    fetch('/times?' + times);</script>`;
  const profile = mkdtempSync(join(tmpdir(), 'built-ins-'));
  const { promise, resolve } = Promise.withResolvers();
  const server = createServer((request, response) => {
    if (request.url.startsWith('/times?')) resolve(request.url.split('?')[1].split(',').map(Number));
    response.writeHead(200, { 'content-type': 'text/html', 'cache-control': 'no-store' });
    response.end(request.url === '/cpu' ? String(rendererMs(profile)) : page);
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  const flags = ['--headless', '--no-sandbox', '--disable-gpu', '--no-first-run', '--disable-background-networking'];
  const browser = spawn(
    process.env.CHROMIUM ?? 'chromium',
    [
      ...flags,
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
      `--user-data-dir=${profile}`,
      `http://127.0.0.1:${server.address().port}/`,
    ],
    { stdio: 'ignore', detached: true },
  );
  const times = await promise;
  process.kill(-browser.pid, 'SIGKILL');
  server.close().closeAllConnections();
  rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  return times;
}

function inNode(program) {
  const clock = 'const cpuMs = () => { const used = process.threadCpuUsage(); return (used.user + used.system) / 1000; };';
  return Number(execFileSync(process.execPath, ['-p', `${RANGE}${clock}String(${timed(program)})`]));
}

const passes = [];
for (let pass = 0; pass < PASSES; pass++) passes.push([await inChromium(), programs.map(inNode)]);
programs.forEach(([name], i) => {
  const least = (engine) => Math.min(...passes.map((pass) => pass[engine][i])).toFixed(0);
  console.log(`${name} | ${least(0)} | ${least(1)}`);
});
