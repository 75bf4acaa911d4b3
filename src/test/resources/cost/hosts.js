// One API of the browser each. Those that wait give the delays of other threads and processes.

const loop = (count, step) => () => {
  for (let i = 0; i < count; i++) step(i);
};
const inTurn = (count, step) => async () => {
  for (let i = 0; i < count; i++) await step(i);
};
const detachedList = (count) =>
  Object.assign(document.createElement("ul"), { innerHTML: listMarkup(count) });
const listMarkup = (count) => names(count).map((name) => `<li class="row"><b>${name}</b></li>`).join("");
const eachRow = (count, step) => {
  const rows = [...detachedList(1000).children];
  return loop(count, (i) => step(rows[i % 1000], i));
};
const canvas = () => document.body.appendChild(Object.assign(document.createElement("canvas"), { width: 600, height: 400 })).getContext("2d");
const echoWorker = () => new Worker(URL.createObjectURL(new Blob(["onmessage = ({ data }) => postMessage(data)"])));
const ask = (worker, data) => new Promise((done) => (worker.onmessage = done) && worker.postMessage(data));

const programs = {
  clockReads: () => loop(100000, () => performance.now()),
  consoleLines: () => loop(900, (i) => console.debug("line", i)),
  marks: () => loop(5000, () => performance.mark("step")),
  messageTasks: () => {
    const { port1, port2 } = new MessageChannel();
    return inTurn(2000, (i) => new Promise((done) => (port1.onmessage = done) && port2.postMessage(i)));
  },
  postedTasks: () => () => Promise.all(times(2500, () => scheduler.postTask(() => {}))),
  timerTasks: () => () => Promise.all(times(2500, () => new Promise((done) => setTimeout(done)))),
  oneListener: () => {
    const target = new EventTarget();
    target.addEventListener("ping", () => {});
    return loop(20000, () => target.dispatchEvent(new Event("ping")));
  },
  tenListeners: () => {
    const target = new EventTarget();
    times(10, () => target.addEventListener("ping", () => {}));
    return loop(5000, () => target.dispatchEvent(new Event("ping")));
  },
  listenersAdded: () => eachRow(10000, (row) => row.addEventListener("click", () => {})),
  elementsCreated: () => loop(50000, () => document.createElement("div")),
  listBuilt: () => {
    const list = document.createElement("ul");
    return loop(20000, (i) => (list.appendChild(document.createElement("li")).textContent = WORDS[i % 1000]));
  },
  listParsed: () => {
    const html = listMarkup(3000);
    return loop(6, () => (document.createElement("ul").innerHTML = html));
  },
  listCloned: () => {
    const list = detachedList(1000);
    return loop(30, () => list.cloneNode(true));
  },
  rowsMoved: () => eachRow(40000, (row) => row.parentNode.appendChild(row)),
  attributesSet: () => eachRow(50000, (row, i) => row.setAttribute("data-round", WORDS[i % 7])),
  attributesRead: () => eachRow(300000, (row) => row.getAttribute("class")),
  classesToggled: () => eachRow(50000, (row) => row.classList.toggle("chosen")),
  stylesSet: () => eachRow(40000, (row, i) => (row.style.width = (i % 701) + "px")),
  textsSet: () => eachRow(40000, (row, i) => (row.firstChild.textContent = WORDS[i % 7])),
  treeRead: () => eachRow(400000, (row) => row.firstChild.nextSibling ?? row.nodeType),
  selectorsRun: () => {
    const list = detachedList(1000);
    return loop(300, () => list.querySelectorAll("ul > li").length);
  },
  urlsParsed: () => loop(10000, (i) => new URL(`https://shop.example/items/${i}?sort=price&page=2`).pathname),
  storageWrites: () => loop(4000, (i) => localStorage.setItem("key" + (i % 50), "value " + i)),
  storageReads: () => {
    localStorage.setItem("key", "value");
    return loop(80000, () => localStorage.getItem("key"));
  },
  storageLargeWrites: () => {
    const text = prose(3000);
    localStorage.setItem("key", "");
    return loop(30, (i) => localStorage.setItem("key", i + text));
  },
  storageMediumWrites: () => {
    const text = prose(100);
    localStorage.setItem("key", "");
    return loop(800, (i) => localStorage.setItem("key", i + text));
  },
  canvasRectangles: () => {
    const pen = canvas();
    return loop(40000, (i) => pen.fillRect(i % 600, i % 400, 4, 4));
  },
  canvasColours: () => {
    const pen = canvas();
    return loop(40000, (i) => (pen.fillStyle = `rgb(${i % 255}, 0, 0)`));
  },
  canvasCircles: () => {
    const pen = canvas();
    return loop(8000, (i) => pen.beginPath() ?? pen.arc(i % 600, i % 400, 3, 0, 7) ?? pen.fill());
  },
  canvasLines: () => {
    const pen = canvas();
    return loop(300000, (i) => (i % 50 ? pen.lineTo(i % 600, i % 400) : pen.beginPath()));
  },
  canvasSaves: () => {
    const pen = canvas();
    return loop(30000, (i) => pen.save() ?? pen.translate(i % 9, 1) ?? pen.restore());
  },
  canvasLabels: () => {
    const pen = canvas();
    return loop(5000, (i) => pen.fillText(WORDS[i % 1000], i % 600, i % 400));
  },
  canvasMeasures: () => {
    const pen = canvas();
    return loop(4000, (i) => pen.measureText(WORDS[i % 1000] + i).width);
  },
  workerStarts: () => inTurn(8, () => ask(echoWorker(), 0)),
  workerPoolStarts: () => () => Promise.all(times(2, () => ask(echoWorker(), 0))),
  workerRoundTrips: () => {
    const worker = echoWorker();
    return inTurn(500, (i) => ask(worker, i));
  },
  workerLargeMessages: () => {
    const [worker, all] = [echoWorker(), orders(2000)];
    return inTurn(3, () => ask(worker, all));
  },
};
