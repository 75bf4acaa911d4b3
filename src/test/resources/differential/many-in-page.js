/**
 * Runs each program as the inline script of a fresh frame, and gives what each logged.
 * A program is over shortly after it has logged the expected lines in any order, or else after a long silence.
 *
 * @param {{ script: string, lines: string[] }[]} programs
 * @returns {Promise<string[][]>}
 */
async function runMany(programs) {
  const logs = [];
  for (const program of programs) {
    const frame = document.createElement("iframe");
    /** @type {string[]} */
    const lines = [];
    await new Promise((over) => {
      let timer = setTimeout(over, 2000);
      window.collect = (/** @type {unknown[]} */ ...parts) => {
        lines.push(parts.join(" "));
        const asExpected = lines.every((line) => program.lines.includes(line));
        clearTimeout(timer);
        timer = setTimeout(over, !asExpected ? 300 : lines.length < program.lines.length ? 2000 : 10);
      };
      frame.srcdoc = `<!doctype html><script>console.log = parent.collect</script><body><script>${program.script}</script>`;
      document.body.append(frame);
    });
    frame.remove();
    logs.push(lines);
  }
  return logs;
}
