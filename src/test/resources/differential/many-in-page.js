/**
 * Runs each program as the inline script of a fresh frame, and gives what each logged.
 * A program is over a frame's time after it has logged as many lines as expected, or else after a long silence.
 *
 * @param {{ script: string, lines: number }[]} programs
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
        clearTimeout(timer);
        timer = setTimeout(over, lines.length < program.lines ? 300 : 20);
      };
      frame.srcdoc = `<!doctype html><script>console.log = parent.collect</script><body><script>${program.script}</script>`;
      document.body.append(frame);
    });
    frame.remove();
    logs.push(lines);
  }
  return logs;
}
