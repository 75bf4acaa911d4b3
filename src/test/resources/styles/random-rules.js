// Changes the rules of a page of components at random, and its elements too. After each few changes, the page must have
// the styles of a copy that is built from scratch.

const below = (bound) => Math.floor(Math.random() * bound);
const pick = (list) => list[below(list.length)];
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const oneOf = (...makers) => pick(makers)();

const CLASSES = ["a", "b", "c"];
const READ = ["color", "order", "font-size", "padding-left", "--tone"];
const name = () => `.${pick(CLASSES)}`;
const plain = () => pick([name(), name(), "p", `${name()} ${name()}`, `${name()} > *`, `${name()} + *`]);

const declaration = () =>
  pick([
    `color: rgb(${below(200)}, 0, 0)`,
    `order: ${below(99)}`,
    `order: ${below(99)} !important`,
    "order: revert-layer",
    `--tone: ${below(9)}`,
    "order: var(--tone)",
    "font-size: 1.5em",
    "padding-left: inherit",
    `padding-left: ${below(9)}cqw`,
    "container-type: inline-size; display: block; width: 50%",
    "content: attr(title); order: 7",
  ]);

function selector(inShadow) {
  const anywhere = [plain, plain, () => `${plain()}::before`, () => `${pick(["", name()])}::part(x)`];
  const inside = [
    () => ":host",
    () => `:host(${name()})`,
    () => `:host(${name()}) ${plain()}`,
    () => `:host-context(${name()}) ${name()}`,
    () => `${pick(["", name(), `${name()} `, `:host(${name()}) `])}::slotted(${pick([name(), "*", ":first-child"])})`,
  ];
  return oneOf(...anywhere, ...(inShadow ? inside : []));
}

function rule(inShadow) {
  const own = `${selector(inShadow)} { ${declaration()} }`;
  return pick([
    own,
    own,
    own,
    `@layer ${pick(["one", "two", "one.inner"])} { ${own} }`,
    `@media ${pick(["print", "screen"])} { ${own} }`,
    `@scope (${plain()}) to (${name()}) { ${plain()} { ${declaration()} } }`,
    `@container ${pick(["(width < 400px)", "style(--tone: 1)"])} { ${own} }`,
    `${plain()} { ${pick(["& >", "+", ""])} ${name()} { ${declaration()} } }`,
    `@property --tone { syntax: "<integer>"; inherits: ${below(2) > 0}; initial-value: 5 }`,
  ]);
}

function adopt(root, texts) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(texts.join(""));
  root.adoptedStyleSheets = [sheet];
}

function newElement(depth, inShadow) {
  const element = document.createElement(pick(inShadow ? ["div", "p", "slot", "slot"] : ["div", "p"]));
  element.className = CLASSES.filter(() => below(2)).join(" ");
  for (const attribute of ["part", "slot", "name", "exportparts"]) if (!below(4)) element.setAttribute(attribute, "x");
  element.append(...times(depth < 3 ? below(3) : 0, () => newElement(depth + 1, inShadow)));
  if (depth < 3 && !below(3)) makeHost(element, depth);
  return element;
}

function makeHost(element, depth) {
  if (element.shadowRoot || element.localName === "slot") return;
  element.attachShadow({ mode: "open" }).append(...times(2, () => newElement(depth + 1, true)));
  adopt(
    element.shadowRoot,
    times(3, () => rule(true)),
  );
}

const textsOf = (root) => [...root.adoptedStyleSheets[0].cssRules].map((one) => one.cssText);
const childrenOf = (element) => [...(element.shadowRoot?.children ?? []), ...element.children];
const allIn = (element) => [element, ...childrenOf(element).flatMap(allIn)];

function copy(element) {
  const twin = element.cloneNode();
  twin.append(...[...element.children].map(copy));
  if (element.shadowRoot) {
    twin.attachShadow({ mode: "open" }).append(...[...element.shadowRoot.children].map(copy));
    adopt(twin.shadowRoot, textsOf(element.shadowRoot));
  }
  return twin;
}

function styleOf(element) {
  const [own, before] = [getComputedStyle(element), getComputedStyle(element, "::before")];
  return [...READ.map((property) => own.getPropertyValue(property)), before.content, before.order].join();
}

let checks = 0;
const seen = new Set();

function play(round) {
  let top = document.createElement("section");
  top.append(...times(2, () => newElement(1, false)));
  document.body.replaceChildren(top);
  adopt(
    document,
    times(4, () => rule(false)),
  );

  const any = () => pick(allIn(top).slice(1)) ?? newElement(3, false);
  const edit = (change) => {
    const root = pick([document, ...allIn(top).flatMap((element) => element.shadowRoot ?? [])]);
    const sheet = root.adoptedStyleSheets[0];
    change(sheet, sheet.cssRules[below(sheet.cssRules.length)], root !== document);
  };
  const changes = {
    class: () => any().classList.toggle(pick(CLASSES)),
    otherClass: () => any().classList.toggle(pick(CLASSES)),
    attribute: () => any().setAttribute(pick(["part", "slot", "name", "exportparts", "title"]), pick(["x", ""])),
    insert: () => any().before(newElement(2, below(2))),
    remove: () => any().remove(),
    host: () => makeHost(any(), 2),
    insertRule: () => edit((sheet, _, inShadow) => sheet.insertRule(rule(inShadow), below(sheet.cssRules.length + 1))),
    deleteRule: () => edit((sheet, one) => one && sheet.deleteRule(below(sheet.cssRules.length))),
    nestRule: () => edit((_, one) => one?.insertRule?.(`${plain()} { ${declaration()} }`)),
    selector: () => edit((_, one) => one?.selectorText && (one.selectorText = plain())),
    declare: () => edit((_, one) => one?.style && (one.style.cssText = declaration())),
  };

  for (let step = 0; step < 4; step++) {
    const made = times(5, () => pick(Object.keys(changes)));
    for (const change of made) {
      if (below(3)) styleOf(top);
      changes[change]();
    }
    const kept = allIn(top).map(styleOf);
    document.body.replaceChildren((top = copy(top)));
    adopt(document, textsOf(document));
    allIn(top).forEach((element, index) => {
      checks++;
      seen.add(kept[index]);
      if (styleOf(element) !== kept[index]) {
        const rules = [document, element.getRootNode(), element.shadowRoot ?? document].flatMap(textsOf);
        throw new Error(`${element.cloneNode().outerHTML} kept ${kept[index]}, not ${styleOf(element)},
          in round ${round} after ${made} with ${[...new Set(rules)].join(" ")}`);
      }
    });
  }
}

for (let round = 0; round < ROUNDS; round++) play(round);
console.log(checks > 20 * ROUNDS && seen.size > ROUNDS ? "all agree" : `only ${seen.size} styles in ${checks} checks`);
