// The address, and then a line for each node of the page and of its open shadow roots, with the state of each control.
() => {
  const lines = [location.href];
  const read = (node, indent) => {
    if (node.nodeType === Node.ELEMENT_NODE) {
      // Chromium adds the style attribute only when something needs its text, so the order of attributes is no guide.
      const attributes = [...node.attributes].map(({ name, value }) => ` ${name}=${JSON.stringify(value)}`).sort();
      const value = node.matches("input, textarea, select") ? ` with ${JSON.stringify(node.value)}` : "";
      const states = [":checked", ":focus"].filter((state) => node.matches(state));
      lines.push(`${indent}<${node.localName}${attributes.join("")}>${value}${states.join("")}`);
      if (node.shadowRoot) read(node.shadowRoot, `${indent} `);
    } else {
      lines.push(`${indent}${node.nodeName} ${JSON.stringify(node.nodeValue)}`);
    }
    for (let child = node.firstChild; child; child = child.nextSibling) read(child, `${indent} `);
  };
  read(document.documentElement, "");
  return lines.join("\n");
}
