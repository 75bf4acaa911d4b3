// Loads css-tree/dist/csstree.js
report(() => {
  const rule = () => `.${word()} > a:not(.${word()}):hover, #${word()} [data-${word()}="1"] {
    margin: ${below(20)}px auto; color: rgb(${below(255)} 0 0 / 50%); width: calc(100% - ${below(9)}em) }`;
  return times(10, () => csstree.generate(csstree.parse(times(600, rule).join("\n")))).join("");
});
