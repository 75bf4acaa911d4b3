import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

/** Starts the packaged service on a free loopback port, with an empty store. */
export async function startService(...properties) {
  const data = mkdtempSync(join(tmpdir(), "loopscope-pages-"));
  const java = process.env.JAVA_HOME ? join(process.env.JAVA_HOME, "bin", "java") : "java";
  const options = ["--server.port=0", `--loopscope.data-dir=${data}`, "--loopscope.sandbox.quick-workers=1"];
  const child = spawn(java, ["-XX:TieredStopAtLevel=1", "-jar", "target/loopscope.jar", ...options, ...properties], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  const stop = async () => {
    child.kill();
    await exited;
    rmSync(data, { recursive: true });
  };
  const log = [];
  for await (const line of createInterface({ input: child.stdout })) {
    log.push(line);
    const port = /Tomcat started on port (\d+)/.exec(line)?.[1];
    if (port) {
      child.stdout.resume();
      return { url: `http://127.0.0.1:${port}`, stop };
    }
  }
  await stop();
  throw new Error(`The service did not start. Was it packaged?\n${log.join("\n")}`);
}
