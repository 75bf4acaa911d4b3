// Loads katex/dist/katex.min.js
report(() =>
  times(400, () =>
    katex.renderToString(
      String.raw`\sum_{k=${below(9)}}^{n} \frac{\sqrt{x_k^${below(9)} + \alpha}}{\text{${word()}}} = \begin{pmatrix} ${below(99)} & b \\ c & \int_0^1 f \end{pmatrix}`,
    ),
  )
    .map((html) => html.length + html.slice(-300))
    .join(""),
);
