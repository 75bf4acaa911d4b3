// Builds the named apps, or all of them, one at a time. Each ends up in the dist folder inside its own.
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";

const here = import.meta.dirname;
const env = { ...process.env, NEXT_TELEMETRY_DISABLED: "1", NUXT_TELEMETRY_DISABLED: "1" };

function run(root, tool, ...args) {
  execFileSync(process.execPath, [join(here, "node_modules/.bin", tool), ...args], { cwd: root, env });
}

function vite(root, options = {}) {
  return build({ root, configFile: false, logLevel: "error", ...options });
}

/** Angular's packages are published half compiled, and its linker finishes them, as in the Angular CLI. */
async function angularLinker() {
  const { transformAsync } = await import("@babel/core");
  const { default: linker } = await import("@angular/compiler-cli/linker/babel");
  const options = { plugins: [linker], configFile: false, babelrc: false, compact: false };
  return {
    name: "angular-linker",
    transform: async (code, filename) =>
      code.includes("ɵɵngDeclare") ? (await transformAsync(code, { ...options, filename })).code : null,
  };
}

const builders = {
  async angular(root) {
    run(root, "ngc");
    // zone.js cannot follow a native await, so the Angular CLI compiles it away too.
    await vite(root, {
      plugins: [await angularLinker()],
      define: { ngDevMode: "false", ngJitMode: "false", ngServerMode: "false" },
      build: { target: "es2016" },
    });
  },
  next(root) {
    run(root, "next", "build");
    renameSync(join(root, "out"), join(root, "dist"));
  },
  nuxt(root) {
    run(root, "nuxt", "generate");
    rmSync(join(root, "dist"), { force: true });
    renameSync(join(root, ".output/public"), join(root, "dist"));
  },
  async solid(root) {
    const { default: solid } = await import("vite-plugin-solid");
    await vite(root, { plugins: [solid()] });
  },
};

const tested = readdirSync(here).filter((name) => existsSync(join(here, name, "inputs.json")));
// Only the cost model's corpus uses "heavy", so it is built only when it is named.
const all = [...tested, "heavy"];
for (const name of process.argv.length > 2 ? process.argv.slice(2) : tested) {
  if (!all.includes(name)) {
    throw new Error(`There is no app "${name}". There are: ${all.join(", ")}.`);
  }
  const root = join(here, name);
  const start = performance.now();
  rmSync(join(root, "dist"), { recursive: true, force: true });
  await (builders[name] ?? vite)(root);
  console.log(`Built ${name} in ${((performance.now() - start) / 1000).toFixed(1)} s.`);
}
