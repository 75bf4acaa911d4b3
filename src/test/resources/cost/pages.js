// Clicks that change pages with large sheets. A program whose name ends in "Fixed" tries to mend the one before it.

const addSheet = (text) => document.head.append(Object.assign(document.createElement("style"), { textContent: text }));

/** Thousands of rules of one class each, with custom properties, as utility frameworks have. */
const utilitySheet = () =>
  addSheet(`*, ::before, ::after { box-sizing: border-box; margin: 0; border: 0 solid }
    :root { ${times(150, (i) => `--c${i}: rgb(${i} 90 120);`).join("")} --space: 2px; font: 14px/1.5 sans-serif }
    .dark { --c1: white; --c2: black } .flex { display: flex } .hidden { display: none }
    ${times(600, (i) => `.p${i} { padding: calc(var(--space) * ${i % 9}) } .t${i} { color: var(--c${i % 150}) }
      .b${i} { border: 1px solid var(--c${i % 150}) } .h${i}:hover { background: var(--c${i % 150}) }`).join("")}`);

/** Rules for components, with descendant selectors, of which few match. */
const componentSheet = () =>
  addSheet(`body { font: 15px/1.4 sans-serif; margin: 0 } .hidden { display: none } .flex { display: flex }
    .card { border: 1px solid #ccc; border-radius: 4px; padding: 8px; margin: 4px; background: #fff }
    .card h3 { margin: 0; font-size: 17px } .card > p { margin: 2px 0; color: #555 } .card.chosen { background: #eef }
    .dark .card { background: #222; color: #eee } td { padding: 4px 8px; border-bottom: 1px solid #ddd }
    ${times(500, (i) => `.c${i} > .title, .c${i} span { color: #${100 + i} } .c${i}:not(.open) .body p { margin: ${i % 7}px }
      .c${i}[data-state="on"] { outline: 1px solid } .nav${i} li a:hover { color: red }`).join("")}`);

const cards = (count) =>
  times(count, (i) => `<article class="card p${i % 5} b${i % 9} h3"><h3 class="t1">${words(2)}</h3><p class="t2">${words(10)}</p>
    <div class="flex"><span class="p1 t7">${word()}</span><b>${below(999)}</b></div></article>`).join("");
const tableRows = (count) =>
  times(count, (i) => `<tr><td>${i}</td><td>${words(2)}</td><td>${word()}</td><td>${below(9999)}</td></tr>`).join("");
const items = (count) => times(count, () => `<li>${words(3)}</li>`).join("");

/** A page that has the sheet and the markup. The step gets the elements at its top, and the number of earlier clicks. */
const showing = (sheet, markup, step) => (main) => {
  sheet();
  main.innerHTML = markup();
  const children = [...main.children];
  return (clicks) => step(children, clicks, main);
};

/** A page whose content is replaced at each click. */
const replacing = (sheet, markup) => (main) => {
  sheet();
  const versions = times(2, markup);
  return (clicks) => (main.innerHTML = versions[clicks]);
};

/** A page that shows what the work makes of the data. */
const computing = (make, work) => (main) => {
  const data = make();
  return async (clicks) => (main.textContent = `${clicks}: ${await work(data)}`);
};

const plain = () => {};
const withRule = (sheet, rule) => () => sheet() ?? addSheet(rule);
const nextPaint = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
const repeats = (all) => all.filter((one) => all.find((other) => other.customer === one.customer) !== one).length;
const repeatsBySet = (all) => all.length - new Set(all.map((one) => one.customer)).size;
const MONEY = { style: "currency", currency: "EUR" };

const programs = {
  oneText: showing(plain, () => items(3), ([row], clicks) => (row.textContent = clicks)),
  oneTextInLargePage: showing(componentSheet, () => cards(800), ([card], clicks) => (card.firstChild.textContent = clicks)),
  oneClassInLargePage: showing(utilitySheet, () => cards(800), ([card]) => card.classList.toggle("p8")),
  plainList: replacing(plain, () => `<ul>${items(2500)}</ul>`),
  shortRows: replacing(plain, () => times(3000, () => `<div>${below(999)}</div>`).join("")),
  emptyBoxes: replacing(withRule(plain, "main div { height: 3px; background: teal }"), () => "<div></div>".repeat(6000)),
  longArticle: replacing(componentSheet, () => times(200, () => `<p>${words(90)}</p>`).join("")),
  inlineMarkup: replacing(plain, () => times(150, () => `<p>${times(12, () => `<b>${word()}</b> <a href=#>${words(2)}</a>`).join(" ")}</p>`).join("")),
  utilityCards: replacing(utilitySheet, () => cards(600)),
  utilityCardsFixed: replacing(withRule(utilitySheet, ".card { content-visibility: auto; contain-intrinsic-size: auto 90px }"), () => cards(600)),
  componentCards: replacing(componentSheet, () => cards(600)),
  componentCardsFixed: replacing(componentSheet, () => cards(30)),
  gridOfCards: replacing(withRule(componentSheet, "main { display: grid; grid-template-columns: repeat(4, 1fr) }"), () => cards(500)),
  wrappedTags: replacing(withRule(utilitySheet, "main { display: flex; flex-wrap: wrap }"), () => times(2000, (i) => `<span class="p1 b${i % 9}">${word()}</span>`).join("")),
  dataTable: replacing(componentSheet, () => `<table>${tableRows(800)}</table>`),
  dataTableFixed: replacing(withRule(componentSheet, "table { table-layout: fixed; width: 100% }"), () => `<table>${tableRows(800)}</table>`),
  formControls: replacing(componentSheet, () => times(300, () => `<div><label><input type=checkbox> ${word()}</label> <input value=${word()}> <button>Edit</button></div>`).join("")),
  svgDots: replacing(plain, () => `<svg width=800 height=500>${times(2500, () => `<circle cx=${below(800)} cy=${below(500)} r=3 fill=teal />`).join("")}</svg>`),
  themeByProperties: showing(utilitySheet, () => cards(800), () => document.documentElement.classList.toggle("dark")),
  themeByDescendants: showing(componentSheet, () => cards(800), () => document.body.classList.toggle("dark")),
  unusedClassOnBody: showing(componentSheet, () => cards(800), () => document.body.classList.toggle("c7")),
  inheritedColour: showing(componentSheet, () => cards(800), (_, clicks, main) => (main.style.color = clicks ? "red" : "blue")),
  largerFont: showing(componentSheet, () => cards(600), (_, clicks, main) => (main.style.fontSize = 17 + clicks + "px")),
  narrowerPage: showing(utilitySheet, () => cards(900), (_, clicks, main) => (main.style.width = 400 + clicks * 90 + "px")),
  chooseAll: showing(componentSheet, () => cards(1000), (all) => all.forEach((card) => card.classList.toggle("chosen"))),
  inlineColours: showing(plain, () => items(2500), (all, clicks) => all.forEach((row) => (row.style.color = clicks ? "red" : "blue"))),
  filterByClass: showing(utilitySheet, () => cards(1000), (all) => all.forEach((card, i) => i % 3 && card.classList.toggle("hidden"))),
  showPanel: showing(componentSheet, () => `<div class=hidden>${cards(500)}</div>`, ([panel]) => panel.classList.toggle("hidden")),
  reverseRows: showing(componentSheet, () => `<table><tbody>${tableRows(700)}</tbody></table>`, ([{ firstChild: body }]) => body.append(...[...body.rows].reverse())),
  updateCells: showing(componentSheet, () => `<table>${tableRows(900)}</table>`, ([table]) => [...table.rows].forEach((row) => (row.lastChild.textContent = below(9999)))),
  prependRow: showing(withRule(componentSheet, "tr:nth-child(odd) { background: #eee }"), () => `<table><tbody>${tableRows(1200)}</tbody></table>`, ([table]) => table.firstChild.insertAdjacentHTML("afterbegin", tableRows(1))),
  removeHalf: showing(utilitySheet, () => cards(1200), (all, clicks) => all.forEach((card, i) => i % 2 === clicks && card.remove())),
  addedRule: showing(componentSheet, () => cards(700), (_, clicks) => addSheet(`.card p { letter-spacing: ${clicks + 1}px }`)),
  moveByTransform: showing(plain, () => items(1200), (all, clicks) => all.forEach((row) => (row.style.transform = `translateX(${clicks + 5}px)`))),
  thrashedList: showing(plain, () => items(300), (all) => all.forEach((row) => (row.style.width = row.offsetWidth - 9 + "px"))),
  thrashedListFixed: showing(plain, () => items(300), (all) => all.map((row) => row.offsetWidth).forEach((width, i) => (all[i].style.width = width - 9 + "px"))),
  thrashedCards: showing(utilitySheet, () => cards(250), (all) => all.forEach((card) => (card.style.height = card.getBoundingClientRect().height + 2 + "px"))),
  thrashedCardsFixed: showing(utilitySheet, () => cards(250), (all) => all.map((card) => card.getBoundingClientRect().height).forEach((height, i) => (all[i].style.height = height + 2 + "px"))),
  thrashedBox: showing(plain, () => items(1), ([row]) => times(1500, (i) => (row.style.width = 300 + (i % 90) + "px") && row.offsetWidth)),
  thrashedStyle: showing(componentSheet, () => cards(600), (all) => all.map((card) => card.classList.toggle("chosen") + getComputedStyle(card).color)),
  cleanGeometry: showing(componentSheet, () => cards(1000), (all) => times(8, () => all.map((card) => card.getBoundingClientRect().top))),
  appendAndScroll: showing(plain, () => "<ul style='height: 300px; overflow: auto'></ul>", ([log]) => times(250, () => log.insertAdjacentHTML("beforeend", items(1)) ?? (log.scrollTop = log.scrollHeight))),
  appendAndScrollFixed: showing(plain, () => "<ul style='height: 300px; overflow: auto'></ul>", ([log]) => log.insertAdjacentHTML("beforeend", items(250)) ?? (log.scrollTop = log.scrollHeight)),
  growingMarkup: showing(plain, () => "<ul></ul>", ([list]) => times(250, () => (list.innerHTML += items(1)))),
  growingMarkupFixed: showing(plain, () => "<ul></ul>", ([list]) => (list.innerHTML += items(250))),
  appendedRows: showing(componentSheet, () => "<ul></ul>", ([list]) => names(1500).forEach((name) => (list.appendChild(document.createElement("li")).textContent = name))),
  appendedRowsFixed: showing(componentSheet, () => "<ul></ul>", ([list]) => {
    const fragment = document.createDocumentFragment();
    names(1500).forEach((name) => (fragment.appendChild(document.createElement("li")).textContent = name));
    list.append(fragment);
  }),
  findRepeats: computing(() => orders(2500), repeats),
  findRepeatsFixed: computing(() => orders(2500), repeatsBySet),
  saveThenShow: computing(() => orders(2500), repeats),
  saveThenShowFixed: computing(() => orders(2500), (all) => nextPaint().then(() => repeats(all))),
  yieldByMicrotask: computing(() => orders(2500), repeats),
  yieldByMicrotaskFixed: computing(() => orders(2500), (all) => Promise.resolve(all).then(repeats)),
  formatPrices: computing(() => numbers(1500), (all) => all.map((n) => new Intl.NumberFormat("en", MONEY).format(n)).length),
  formatPricesFixed: computing(() => numbers(1500), (all) => all.map(new Intl.NumberFormat("en", MONEY).format).length),
  indexBySpread: computing(() => names(700), (all) => Object.keys(all.reduce((index, name) => ({ ...index, [name]: 1 }), {})).length),
  indexBySpreadFixed: computing(() => names(700), (all) => Object.keys(Object.fromEntries(all.map((name) => [name, 1]))).length),
};
