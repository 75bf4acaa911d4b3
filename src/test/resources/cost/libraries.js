// npm libraries at work, for tens of milliseconds, so that much of their code is still cold. Each names what it loads.

const programs = {
  // Loads acorn/dist/acorn.js
  acorn: () => {
    const code = javaScript(120);
    return () => acorn.parse(code, { ecmaVersion: 2022, locations: true });
  },
  // Loads big.js/big.js
  big: () => () => times(6, (i) => new Big(100 + i).div(120000).plus(1).round(8).pow(-120)),
  // Loads crypto-js/crypto-js.js
  cryptoJs: () => () => CryptoJS.PBKDF2("secret", "salt", { keySize: 8, iterations: 1200 }),
  // Loads css-tree/dist/csstree.js
  cssTree: () => {
    const rule = () => `.${word()} > a:not(.${word()}):hover { margin: ${below(20)}px auto; width: calc(100% - 2em) }`;
    const sheet = times(900, rule).join("\n");
    return () => csstree.generate(csstree.parse(sheet));
  },
  // Loads d3-dispatch/dist/d3-dispatch.min.js d3-quadtree/dist/d3-quadtree.min.js d3-timer/dist/d3-timer.min.js d3-force/dist/d3-force.min.js
  d3Force: () => {
    const nodes = times(250, () => ({ x: below(1000), y: below(1000) }));
    const links = times(249, (index) => ({ source: index + 1, target: below(index + 1) }));
    return () =>
      d3.forceSimulation(nodes).force("link", d3.forceLink(links)).force("charge", d3.forceManyBody()).stop().tick(25);
  },
  // Loads @dagrejs/dagre/dist/dagre.min.js
  dagre: () => {
    const graph = new dagre.graphlib.Graph().setGraph({}).setDefaultEdgeLabel(() => ({}));
    times(40, (node) => graph.setNode(`n${node}`, { width: 40 + below(60), height: 30 }));
    times(39, (edge) => graph.setEdge(`n${Math.max(0, edge - below(8))}`, `n${edge + 1}`));
    return () => dagre.layout(graph);
  },
  // Loads decimal.js/decimal.js
  decimal: () => () => times(90, (i) => new Decimal(2 + i).sqrt().ln().exp().toString()),
  // Loads diff/dist/diff.min.js
  diff: () => {
    const before = prose(250);
    const after = before.replace(/\w+/g, (old) => (below(12) ? old : word()));
    return () => Diff.diffWords(before, after);
  },
  // Loads fflate/umd/index.js
  fflate: () => {
    const bytes = fflate.strToU8(JSON.stringify(orders(1200)));
    return () => fflate.unzipSync(fflate.zipSync({ "orders.json": bytes }, { mtime: new Date(2020, 1, 1) }));
  },
  // Loads handlebars/dist/handlebars.min.js
  handlebars: () => {
    const all = orders(1000);
    const row = "<p>{{#if paid}}paid{{/if}} {{customer}}{{#each items}}<i>{{count}} {{name}}</i>{{/each}}</p>";
    return () => Handlebars.compile(`{{#each all}}${row}{{/each}}`)({ all });
  },
  // Loads @highlightjs/cdn-assets/highlight.min.js
  highlight: () => {
    const code = javaScript(50);
    return () => hljs.highlight(code, { language: "javascript" });
  },
  // Loads immutable/dist/immutable.min.js
  immutable: () => {
    const all = orders(1000);
    const raise = (state, { id }) => state.updateIn([id, "cents"], (cents) => cents + 1);
    return () => all.concat(all, all).reduce(raise, Immutable.fromJS(all)).toJS();
  },
  // Loads js-yaml/dist/browser/js-yaml.umd.min.js
  jsYaml: () => {
    const all = orders(200);
    return () => jsyaml.load(jsyaml.dump(all));
  },
  // Loads katex/dist/katex.min.js
  katex: () => () => times(40, (i) => katex.renderToString(String.raw`\sum_{k=${i}}^{n} \frac{\sqrt{x_k + \alpha}}{b}`)),
  // Loads lodash/lodash.min.js
  lodashClone: () => {
    const all = orders(2500);
    return () => _.isEqual(_.cloneDeep(all), all);
  },
  // Loads lodash/lodash.min.js
  lodashReport: () => {
    const all = orders(6000);
    return () => _.mapValues(_.groupBy(_.orderBy(all, ["paid", "customer"]), "city"), (some) => _.sumBy(some, "cents"));
  },
  // Loads lz-string/libs/lz-string.min.js
  lzString: () => {
    const text = JSON.stringify(orders(500));
    return () => LZString.decompressFromBase64(LZString.compressToBase64(text));
  },
  // Loads markdown-it/dist/browser/markdown-it.umd.min.js
  markdownIt: () => {
    const text = markdown(80);
    return () => markdownit({ typographer: true }).render(text);
  },
  // Loads marked/lib/marked.umd.js
  marked: () => {
    const text = markdown(80);
    return () => marked.parse(text);
  },
  // Loads matter-js/build/matter.min.js
  matter: () => {
    const { Bodies, Composite, Engine } = Matter;
    const engine = Engine.create();
    const boxes = times(100, (i) => Bodies.rectangle(40 + (i % 20) * 36, 550 - 31 * Math.floor(i / 20), 30, 30));
    Composite.add(engine.world, [Bodies.rectangle(400, 600, 2000, 60, { isStatic: true }), ...boxes]);
    return () => times(50, () => Engine.update(engine, 1000 / 60));
  },
  // Loads minisearch/dist/umd/index.js
  minisearch: () => {
    const texts = times(300, (id) => ({ id, title: words(4), text: prose(3) }));
    return () => {
      const index = new MiniSearch({ fields: ["title", "text"] });
      index.addAll(texts);
      return times(10, () => index.search(words(2), { prefix: true, fuzzy: 0.2 }));
    };
  },
  // Loads moment/min/moment.min.js
  moment: () => () =>
    times(800, (i) => moment.utc(`${1990 + (i % 40)}-03-14T09:30:00Z`).add(i, "days").format("dddd, MMMM Do YYYY")),
  // Loads mustache/mustache.min.js
  mustache: () => {
    const all = orders(4000);
    const row = "<p>{{customer}} {{^paid}}owes {{cents}}{{/paid}}{{#items}}<i>{{name}}</i>{{/items}}</p>";
    return () => Mustache.render(`{{#all}}${row}{{/all}}`, { all });
  },
  // Loads pako/dist/browser/pako.umd.min.js
  pako: () => {
    const bytes = new TextEncoder().encode(prose(2000));
    return () => pako.inflate(pako.deflate(bytes));
  },
  // Loads papaparse/papaparse.min.js
  papaparse: () => {
    const rows = times(5000, (id) => ({ id, name: `${word()}, "${word()}"`, cents: below(100000) }));
    return () => Papa.parse(Papa.unparse(rows), { header: true, dynamicTyping: true });
  },
  // Loads planck/dist/planck.min.js
  planck: () => {
    const world = new planck.World({ gravity: { x: 0, y: -10 } });
    world.createBody().createFixture(new planck.Edge({ x: -80, y: 0 }, { x: 80, y: 0 }));
    times(40, (i) =>
      world
        .createDynamicBody({ x: (i % 10) * 1.5, y: 0.6 + Math.floor(i / 10) * 1.1 })
        .createFixture(new planck.Box(0.5, 0.5), { density: 1 }),
    );
    return () => times(40, () => world.step(1 / 60, 8, 3));
  },
  // Loads prismjs/prism.js
  prism: () => {
    const code = javaScript(60);
    return () => Prism.highlight(code, Prism.languages.javascript, "javascript");
  },
};
