// Makes random trees, sheets and changes. After each few changes, the styles that the page has kept up to date must be
// those worked out from scratch. A round has few rules, so that what one outdates seldom hides what another forgot.

const below = (bound) => Math.floor(Math.random() * bound);
const pick = (list) => list[below(list.length)];
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const oneOf = (...makers) => pick(makers)();

const CLASSES = ["a", "b", "c"];
const IDS = ["x", "y"];
const ATTRIBUTES = "data-k disabled required hidden lang contenteditable placeholder selected readonly".split(" ");
const PLAIN_TAGS = ["div", "p", "span"];
const FORM_TAGS = ["div", "form", "fieldset", "legend", "input", "input", "button", "select", "option", "textarea"];
const STRUCTURE = `first-child last-child only-child first-of-type last-of-type only-of-type empty nth-child(2n)
  nth-last-child(2) nth-of-type(odd)`.split(/\s+/);
const STATES = `focus focus-within focus-visible checked disabled enabled valid invalid required default indeterminate
  read-write placeholder-shown lang(en) defined target`.split(/\s+/);
const CASCADED = ["color", "padding-left", "margin-left", "display", "font-size", "--tone"];
const DECLARATIONS = `color: red|color: var(--tone, blue)|--tone: green|--tone: teal|padding-left: 3px|font-size: 2em
  |padding-left: inherit|margin-left: 1em|display: flex|display: none`.split("|");

let tags,
  round,
  checks = 0,
  matches = 0;

function simple(depth, inHas) {
  const nested = () => complex(depth + 1, inHas);
  const plain = [
    () => `.${pick(CLASSES)}`,
    () => `.${pick(CLASSES)}`,
    () =>
      oneOf(
        () => `#${pick(IDS)}`,
        () => `[${pick(ATTRIBUTES)}]`,
        () => "[data-k=en]",
        () => "[class~=a]",
      ),
    () => `:${pick(tags === FORM_TAGS || !below(4) ? STATES : STRUCTURE)}`,
    () => `:${pick(tags === FORM_TAGS && below(4) ? STATES : STRUCTURE)}`,
  ];
  return depth > 1 || below(3)
    ? oneOf(...plain)
    : oneOf(
        () => `:not(${nested()})`,
        () => `:${pick(["is", "where"])}(${times(1 + below(2), nested).join()})`,
        () => `:nth-child(odd of ${nested()})`,
        () => (inHas ? `:not(${nested()})` : `:has(${pick(["", "> ", "+ ", "~ "])}${complex(depth + 1, true)})`),
      );
}

function complex(depth, inHas) {
  const compound = () =>
    (below(5) ? "" : pick(tags)) + times(pick([0, 1, 1, 1, 2]), () => simple(depth, inHas)).join("") || "*";
  return (
    times(pick([0, 0, 1, 1, depth ? 0 : 2]), () => compound() + pick([" ", " > ", " + ", " ~ "])).join("") + compound()
  );
}

function newElement(depth) {
  const element = document.createElement(below(15) ? pick(tags) : `late-${round}`);
  element.className = CLASSES.filter(() => below(2)).join(" ");
  element.tabIndex = 0;
  if (element.localName === "input") {
    element.type = pick(["text", "radio", "radio", "checkbox"]);
    element.name = "group";
  }
  if (!below(3)) element.setAttribute(pick(ATTRIBUTES), pick(["", "en"]));
  const child = () => (element.localName === "select" ? new Option("one") : newElement(depth + 1));
  element.append(...times(depth < 3 ? below(4) : 0, child));
  return element;
}

function play() {
  tags = pick([PLAIN_TAGS, FORM_TAGS]);
  const host = document.createElement("div");
  document.body.replaceChildren(host);
  const root = below(4) ? document : host.attachShadow({ mode: "open" });
  const top = root === document ? host : root;
  top.append(...times(3, () => newElement(1)));

  // Each sheet marks what its selector matches, and the last of them all wins the z-index.
  const sheets = times(3, (index) => {
    const selector = (root !== document && !below(4) ? ":host(.a) " : "") + complex(0, false);
    const owner = document.createElement("style");
    owner.textContent = `:where(*) { --matches-${index}: no; z-index: ${index} }
      ${selector} { --matches-${index}: yes; ${pick(DECLARATIONS)} }`;
    return { selector, owner, index };
  });
  const shelf = root === document ? document.head : top.appendChild(document.createElement("footer"));
  shelf.replaceChildren(...sheets.map(({ owner }) => owner));

  const all = () => [...top.querySelectorAll("*")].filter((element) => !shelf.contains(element));
  const any = (selector = "*") => pick(all().filter((element) => element.matches(selector))) ?? newElement(3);
  const place = (node) => {
    const parent = below(5) ? any() : top;
    if (!node.contains(parent)) parent.insertBefore(node, pick([...parent.childNodes, null]));
  };
  const changes = {
    class: () => any().classList.toggle(pick(CLASSES)),
    classes: () => (any().className = CLASSES.filter(() => below(2)).join(" ")),
    hostClass: () => host.classList.toggle("a"),
    id: () => (any().id = pick([...IDS, ""])),
    flag: () => any().toggleAttribute(pick(ATTRIBUTES)),
    attribute: () => any().setAttribute(pick(ATTRIBUTES), pick(["", "en"])),
    fieldset: () => any("fieldset").toggleAttribute("disabled"),
    insert: () => place(newElement(2)),
    move: () => place(any()),
    remove: () => any().remove(),
    text: () => (any().textContent = pick(["", "text"])),
    focus: () => any().focus(),
    blur: () => root.activeElement?.blur(),
    check: () => (any("input").checked = below(3) > 0),
    select: () => (any("option").selected = below(3) > 0),
    value: () => (any("input, textarea").value = pick(["", "text"])),
    variable: () => any().style.setProperty("--tone", pick(["", "navy"])),
    inline: () => (any().style.paddingLeft = pick(["", "7px", "inherit"])),
    define: () =>
      customElements.get(`late-${round}`) ?? customElements.define(`late-${round}`, class extends HTMLElement {}),
    fragment: () => location.replace(`#${pick(IDS)}`),
    sheet: () => (below(3) ? shelf.append(pick(sheets).owner) : pick(sheets).owner.remove()),
  };

  const made = [];
  const expect = (what, element, actual, expected) => {
    checks++;
    if (actual !== expected) {
      throw new Error(`${what} of ${element.cloneNode().outerHTML} is ${actual}, not ${expected}, in round ${round}
        after ${made.slice(-3)} with ${sheets.map(({ selector }) => selector).join("  ;  ")}`);
    }
  };
  const cascaded = (element) => CASCADED.map((name) => getComputedStyle(element).getPropertyValue(name)).join();
  for (let step = 0; step < 20; step++) {
    times(pick([1, 1, 2, 3]), () => changes[made[made.push(pick(Object.keys(changes))) - 1]]());
    const elements = all();
    const present = [...shelf.children].map((owner) => sheets.find((sheet) => sheet.owner === owner));
    for (const { selector, index } of present) {
      const matching = new Set(root.querySelectorAll(selector));
      matches += matching.size;
      for (const element of elements) {
        const marked = getComputedStyle(element).getPropertyValue(`--matches-${index}`);
        expect(selector, element, marked, matching.has(element) ? "yes" : "no");
      }
    }
    for (const element of elements.slice(0, 1)) {
      expect("z-index", element, getComputedStyle(element).zIndex, String(present.at(-1)?.index ?? "auto"));
    }
    if (step % 4 === 3) {
      const kept = elements.map(cascaded);
      // A new layer outdates the whole page.
      document.adoptedStyleSheets = [new CSSStyleSheet()];
      document.adoptedStyleSheets[0].insertRule(`@layer fresh-${checks};`);
      elements.forEach((element, index) => expect("the cascade", element, kept[index], cascaded(element)));
    }
  }
  shelf.replaceChildren();
}

for (round = 0; round < ROUNDS; round++) play();
console.log(
  checks > 500 * ROUNDS && matches > 50 * ROUNDS ? "all agree" : `only ${matches} matches in ${checks} checks`,
);
