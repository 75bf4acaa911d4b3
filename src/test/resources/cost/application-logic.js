// What the code of apps and servers does with its data. Every third program also runs in Node.

const programs = {
  facetCounts: () => {
    const products = times(8000, (id) => ({ id, brand: WORDS[below(30)], colour: WORDS[below(12)], size: below(8) }));
    const facets = ["brand", "colour", "size"];
    const selections = times(25, () => ({ brand: [WORDS[below(30)], WORDS[below(30)]], size: [below(8)] }));
    const matches = (product, chosen, except) =>
      Object.entries(chosen).every(([facet, values]) => facet === except || values.includes(product[facet]));
    return () =>
      selections.map((chosen) =>
        facets.map((facet) => {
          const counts = {};
          for (const product of products.filter((each) => matches(each, chosen, facet))) {
            counts[product[facet]] = (counts[product[facet]] ?? 0) + 1;
          }
          return counts;
        }),
      );
  },
  multiColumnSort: () => {
    const rows = times(40000, (id) => ({ id, owner: { team: WORDS[below(15)] }, stats: { open: below(200) } }));
    const get = (row, path) => path.split(".").reduce((value, key) => value?.[key], row);
    const columns = [
      { path: "owner.team", descending: false },
      { path: "stats.open", descending: true },
    ];
    return () =>
      [...rows].sort((a, b) => {
        for (const { path, descending } of columns) {
          const left = get(a, path);
          const right = get(b, path);
          if (left !== right) return left < right === descending ? 1 : -1;
        }
        return 0;
      });
  },
  normaliseFeed: () => {
    const user = () => ({ id: `u${below(2000)}`, name: word() });
    const posts = times(3000, (id) => ({
      id: `p${id}`,
      title: word(),
      author: user(),
      comments: times(below(6), (at) => ({ id: `c${id}-${at}`, text: word(), author: user() })),
    }));
    const schemas = { posts: { author: "users", comments: "comments" }, comments: { author: "users" }, users: {} };
    function normalise(value, type, entities) {
      if (Array.isArray(value)) return value.map((each) => normalise(each, type, entities));
      const flat = { ...value };
      for (const [field, child] of Object.entries(schemas[type]))
        flat[field] = normalise(value[field], child, entities);
      entities[type][value.id] = { ...entities[type][value.id], ...flat };
      return value.id;
    }
    return () => {
      const entities = { posts: {}, comments: {}, users: {} };
      for (let refresh = 0; refresh < 4; refresh++) normalise(posts, "posts", entities);
      return entities;
    };
  },
  camelCaseResponse: () => {
    const response = times(8000, (id) => ({
      account_id: id,
      display_name: word(),
      billing_address: { street_line_one: word(), postal_code: below(99999) },
      recent_logins: [{ user_agent: word(), was_successful: true }],
    }));
    const camel = (key) => key.replace(/_([a-z])/g, (_, letter) => letter.toUpperCase());
    const convert = (value) => {
      if (Array.isArray(value)) return value.map(convert);
      if (value === null || typeof value !== "object") return value;
      return Object.fromEntries(Object.entries(value).map(([key, inner]) => [camel(key), convert(inner)]));
    };
    return () => convert(response);
  },
  memoisedSelectors: () => {
    const createSelector = (inputs, compute) => {
      let lastArgs, lastResult;
      return (state) => {
        const args = inputs.map((input) => input(state));
        if (!lastArgs || args.some((arg, at) => arg !== lastArgs[at])) lastResult = compute(...args);
        lastArgs = args;
        return lastResult;
      };
    };
    const tasks = times(3000, (id) => ({ id, project: below(200), sprint: below(5), points: below(13) }));
    const inSprint = createSelector([(s) => s.tasks, (s) => s.sprint], (all, n) => all.filter((t) => t.sprint === n));
    const badges = times(200, (project) =>
      createSelector([inSprint], (list) => list.filter((t) => t.project === project).reduce((n, t) => n + t.points, 0)),
    );
    return () => {
      let shown;
      for (let action = 0; action < 1000; action++) {
        const state = { tasks, sprint: Math.floor(action / 20) % 5, cursor: action };
        shown = badges.map((select) => select(state));
      }
      return shown;
    };
  },
  kanbanMoves: () => {
    const board = { columns: times(6, (id) => ({ id, cards: times(250, (at) => ({ id: id * 250 + at, rank: at })) })) };
    const moves = times(3600, () => ({ cardId: below(1500), to: below(6), index: below(200) }));
    function moveCard(state, { cardId, to, index }) {
      const card = state.columns.flatMap((column) => column.cards).find(({ id }) => id === cardId);
      const columns = state.columns.map((column) => {
        const rest = column.cards.filter(({ id }) => id !== cardId);
        if (column.id !== to) return rest.length === column.cards.length ? column : { ...column, cards: rest };
        const cards = [...rest.slice(0, index), card, ...rest.slice(index)];
        return { ...column, cards: cards.map((each, rank) => ({ ...each, rank })) };
      });
      return { ...state, columns };
    }
    return () => moves.reduce(moveCard, board);
  },
  auditPatches: () => {
    const before = orders(2000);
    const after = before.map((row) => ({
      ...row,
      paid: below(4) > 0,
      items: row.items.map((item) => ({ ...item, count: item.count + below(2) })),
    }));
    function compare(a, b, path, patches) {
      for (const key of new Set([...Object.keys(a), ...Object.keys(b)])) {
        const at = `${path}/${key}`;
        if (!(key in b)) patches.push({ op: "remove", path: at });
        else if (!(key in a)) patches.push({ op: "add", path: at, value: b[key] });
        else if (typeof a[key] === "object") compare(a[key], b[key], at, patches);
        else if (a[key] !== b[key]) patches.push({ op: "replace", path: at, value: b[key] });
      }
      return patches;
    }
    return () => times(6, () => [compare(before, after, "", []), compare(after, before, "", [])]);
  },
  mentionSuggestions: () => {
    const people = times(5000, (id) => ({ id, name: `${word()} ${word()}é`, lastSeen: below(1000) }));
    const typed = times(5, word).flatMap((text) => times(4, (at) => text.slice(0, at + 1)));
    const fold = (text) =>
      text
        .normalize("NFD")
        .replace(/[\u0300-\u036f]/g, "")
        .toLowerCase();
    return () =>
      typed.map((query) =>
        people
          .map((person) => ({ person, parts: fold(person.name).split(" ") }))
          .filter(({ parts }) => parts.some((part) => part.startsWith(query)))
          .sort((a, b) => a.person.lastSeen - b.person.lastSeen)
          .slice(0, 8)
          .map(({ person }) => person.name),
      );
  },
  helpCentreRanking: () => {
    const articles = times(1500, () => words(50));
    const queries = times(400, () => words(3));
    return () => {
      const index = new Map();
      articles.forEach((text, id) => {
        for (const term of text.split(/\W+/)) {
          if (!index.has(term)) index.set(term, new Map());
          const postings = index.get(term);
          postings.set(id, (postings.get(id) || 0) + 1);
        }
      });
      return queries.map((query) => {
        const scores = new Map();
        for (const term of query.split(" ")) {
          const postings = index.get(term) ?? new Map();
          const rarity = Math.log(articles.length / (1 + postings.size));
          for (const [id, count] of postings) scores.set(id, (scores.get(id) ?? 0) + count * rarity);
        }
        return [...scores].sort((a, b) => b[1] - a[1]).slice(0, 10);
      });
    };
  },
  rolePermissions: () => {
    const actions = ["read", "write", "delete", "*"];
    const roles = times(40, (id) => ({
      parent: id ? below(id) : null,
      grants: times(6, () => `${WORDS[below(60)]}:${pick(actions)}`),
    }));
    const grantsOf = (id) => (id === null ? [] : [...roles[id].grants, ...grantsOf(roles[id].parent)]);
    const can = (user, action, resource) =>
      user.roles.flatMap(grantsOf).some((grant) => {
        const [what, how] = grant.split(":");
        return what === resource && (how === "*" || how === action);
      });
    const users = times(320, () => ({ roles: [below(40), below(40)] }));
    const menu = WORDS.slice(0, 60);
    return () => users.map((user) => menu.filter((resource) => can(user, "write", resource)));
  },
  routeMatching: () => {
    const endings = ["edit", "items/:item", "history"];
    const routes = times(150, (at) => {
      const path = `/api/${WORDS[at]}/:id/${pick(endings)}`;
      const keys = path.match(/:\w+/g).map((key) => key.slice(1));
      return { pattern: new RegExp(`^${path.replace(/:\w+/g, "([^/]+)")}/?$`, "i"), keys };
    });
    const paths = times(20000, () => `/api/${WORDS[below(160)]}/${below(9999)}/${pick(endings).replace(":item", "7")}`);
    function resolve(path) {
      for (const { pattern, keys } of routes) {
        const match = pattern.exec(path);
        if (!match) continue;
        return {
          status: 200,
          params: Object.fromEntries(keys.map((key, at) => [key, decodeURIComponent(match[at + 1])])),
        };
      }
      return { status: 404 };
    }
    return () => paths.map(resolve);
  },
  mailMerge: () => {
    const template = times(
      6,
      () => `${words(12)} {{ user.name | title }}, {{ plan.price | money }} {{ user.city }}.`,
    ).join("\n");
    const filters = {
      title: (text) => text.replace(/\b\w/g, (letter) => letter.toUpperCase()),
      money: (cents) => "$" + (cents / 100).toFixed(2),
    };
    const recipients = times(3000, () => ({ user: { name: words(2), city: word() }, plan: { price: below(9999) } }));
    return () =>
      recipients.map((context) =>
        template.replace(/\{\{(.+?)\}\}/g, (_, expression) => {
          const [path, ...pipes] = expression.split("|").map((part) => part.trim());
          const value = path.split(".").reduce((scope, key) => scope[key], context);
          return pipes.reduce((result, name) => filters[name](result), value);
        }),
      );
  },
  contactsImport: () => {
    var block = times(1000, (id) => `${id},"${word()}, ${word()}",${word()}@example.com,"said ""${word()}"""\n`);
    var text = "id,name,email,remark\n" + block.join("").repeat(25);
    return function () {
      var rows = [[]];
      var field = "";
      var quoted = false;
      for (var i = 0; i < text.length; i++) {
        var c = text.charAt(i);
        if (c === '"' && quoted && text.charAt(i + 1) === '"') field += text.charAt(++i);
        else if (c === '"') quoted = !quoted;
        else if (quoted || (c !== "," && c !== "\n")) field += c;
        else {
          rows[rows.length - 1].push(field.trim());
          field = "";
          if (c === "\n" && i + 1 < text.length) rows.push([]);
        }
      }
      return rows;
    };
  },
  nestedQueryStrings: () => {
    const queries = times(
      13000,
      () => `page[size]=${below(99)}&filter[owner][name]=${word()}%20${word()}&sort=-${word()}`,
    );
    function parse(query) {
      const result = {};
      query.split("&").forEach((pair) => {
        const [key, value] = pair.split("=").map(decodeURIComponent);
        const path = key.replace(/\]/g, "").split("[");
        const last = path.pop();
        let target = result;
        for (const step of path) target = target[step] ??= {};
        target[last] = /^\d+$/.test(value) ? Number(value) : value;
      });
      return result;
    }
    return () => queries.map(parse);
  },
  profileCache: () => {
    class Cache {
      #entries = new Map();
      misses = 0;
      fetch(key, load) {
        let value = this.#entries.get(key);
        if (value === undefined) {
          this.misses++;
          value = load();
        } else this.#entries.delete(key);
        this.#entries.set(key, value);
        if (this.#entries.size > 500) this.#entries.delete(this.#entries.keys().next().value);
        return value;
      }
    }
    const ids = times(200000, () => below(1 + below(3000)));
    return () => {
      const cache = new Cache();
      for (const id of ids) cache.fetch(`profile:${id}`, () => ({ id, avatar: `/avatars/${id}.png` }));
      return cache.misses;
    };
  },
  cronNextRuns: () => {
    const jobs = times(40, () => `${pick(["*/15", "0", "5,35"])} ${below(24)} ${pick(["*", "1,3", "5"])}`);
    const accepts = (field, value) =>
      field === "*" ||
      (field.startsWith("*/") ? value % Number(field.slice(2)) === 0 : field.split(",").map(Number).includes(value));
    return () =>
      jobs.map((job) => {
        const [minute, hour, weekday] = job.split(" ");
        const date = new Date(Date.UTC(2024, 2, 1));
        const runs = [];
        while (runs.length < 3) {
          date.setUTCMinutes(date.getUTCMinutes() + 1);
          const due = accepts(weekday, date.getUTCDay()) && accepts(hour, date.getUTCHours());
          if (due && accepts(minute, date.getUTCMinutes())) runs.push(date.toISOString());
        }
        return runs;
      });
  },
  sheetRecalculation: () => {
    const cells = {};
    for (let row = 1; row <= 1500; row++) {
      cells[`A${row}`] = String(below(500));
      cells[`B${row}`] = String(below(20));
      cells[`C${row}`] = `=PRODUCT(A${row},B${row})`;
      cells[`D${row}`] = `=SUM(C${Math.max(1, row - 19)}:C${row})`;
    }
    const expand = (reference) => {
      const [, column, from, to = from] = /^([A-Z])(\d+)(?::[A-Z](\d+))?$/.exec(reference);
      return Array.from({ length: to - from + 1 }, (_, at) => column + (Number(from) + at));
    };
    const valueOf = (name) => {
      const formula = cells[name].match(/^=(\w+)\((.*)\)$/);
      if (!formula) return parseFloat(cells[name]);
      const values = formula[2].split(",").flatMap(expand).map(valueOf);
      return values.reduce((a, b) => (formula[1] === "SUM" ? a + b : a * b));
    };
    return () => Object.keys(cells).map(valueOf);
  },
  cartPromotions: () => {
    class Cart {
      constructor(lines) {
        this.lines = lines;
      }
      get subtotal() {
        return this.lines.reduce((sum, { price, quantity }) => sum + price * quantity, 0);
      }
      saving({ category, minimum, percent }) {
        if (this.subtotal < minimum) return 0;
        return Math.round((new Cart(this.lines.filter((line) => line.category === category)).subtotal * percent) / 100);
      }
    }
    const line = () => ({ category: WORDS[below(10)], price: 99 + below(5000), quantity: 1 + below(4) });
    const carts = times(2000, () => new Cart(times(3 + below(15), line)));
    const offers = times(600, () => ({ category: WORDS[below(10)], minimum: below(80000), percent: 5 + below(30) }));
    return () => carts.map((cart) => cart.subtotal - Math.max(...offers.map((offer) => cart.saving(offer))));
  },
  recurringEvents: () => {
    const series = times(420, () => ({
      title: word(),
      first: 1 + below(28),
      hour: 8 + below(9),
      every: pick([1, 7, 7, 14]),
    }));
    const holidays = ["2024-01-01", "2024-05-01", "2024-12-25", "2024-12-26"];
    return () => {
      const agenda = {};
      for (const { title, first, hour, every } of series) {
        const date = new Date(Date.UTC(2024, 0, first, hour));
        for (; date.getUTCFullYear() === 2024; date.setUTCDate(date.getUTCDate() + every)) {
          const day = date.toISOString().slice(0, 10);
          if (!holidays.includes(day)) (agenda[day] ||= []).push({ title, start: new Date(date) });
        }
      }
      Object.values(agenda).forEach((events) => events.sort((a, b) => a.start - b.start));
      return agenda;
    };
  },
  translatedLabels: () => {
    const keys = times(1200, (at) => `${WORDS[at % 30]}.${WORDS[at]}`);
    const messages = { "de-AT": {}, de: {}, en: {} };
    for (const key of keys) {
      const [page, label] = key.split(".");
      for (const locale of ["en", pick(["en", "de", "de-AT"])]) {
        (messages[locale][page] ??= {})[label] = `{name} ${word()} | {name} {count} ${words(2)}`;
      }
    }
    function t(key, values) {
      for (const locale of ["de-AT", "de", "en"]) {
        const message = key.split(".").reduce((node, part) => node && node[part], messages[locale]);
        if (message)
          return message.split(" | ")[values.count === 1 ? 0 : 1].replace(/{(\w+)}/g, (_, name) => values[name]);
      }
      return key;
    }
    return () => times(30, (count) => keys.map((key) => t(key, { name: "Ada", count })));
  },
  undoSnapshots: () => {
    const drawing = { shapes: times(300, (id) => ({ id, kind: "box", x: below(800), y: below(600), label: word() })) };
    const steps = times(1000, () => ({ undo: below(5) === 0, shape: below(300), dx: below(40) - 20 }));
    return () => {
      const past = [];
      let present = drawing;
      for (const step of steps) {
        if (step.undo && past.length > 0) {
          present = past.pop();
          continue;
        }
        past.push(JSON.parse(JSON.stringify(present)));
        if (past.length > 50) past.shift();
        present.shapes[step.shape].x += step.dx;
      }
      return present;
    };
  },
  signalEffects: () => {
    let running = null;
    function signal(value) {
      const watchers = new Set();
      const read = () => (running && watchers.add(running), value);
      const write = (next) => {
        value = next;
        const due = [...watchers];
        watchers.clear();
        due.forEach(effect);
      };
      return { read, write };
    }
    function effect(run) {
      running = run;
      run();
      running = null;
    }
    const [rate, prices, labels] = [signal(1), times(1000, () => signal(below(500))), []];
    return () => {
      prices.forEach((price, at) => effect(() => (labels[at] = `${Math.round(price.read() * rate.read())} kr`)));
      for (let tick = 0; tick < 1900; tick++) (tick % 2 ? rate : prices[tick % 1000]).write(1 + tick / 100);
      return labels;
    };
  },
  observableOperators: () => {
    const from = (list) => (next) => list.forEach((value) => next(value));
    const map = (project) => (source) => (next) => source((value) => next(project(value)));
    const filter = (test) => (source) => (next) => source((value) => test(value) && next(value));
    const scan = (step, state) => (source) => (next) => source((value) => next((state = step(state, value))));
    const pipe = (source, ...operators) => operators.reduce((stream, operator) => operator(stream), source);
    const quotes = times(30000, () => ({ market: below(3), bid: 100 + below(50), ask: 150 + below(50) }));
    return () =>
      times(60, (widget) => {
        let latest;
        pipe(
          from(quotes),
          filter((quote) => quote.market === widget % 3),
          map((quote) => ({ ...quote, mid: (quote.bid + quote.ask) / 2 })),
          scan((seen, { mid }) => ({ high: Math.max(seen.high, mid), count: seen.count + 1 }), { high: 0, count: 0 }),
        )((value) => (latest = value));
        return latest;
      });
  },
  batchedLoader: () => {
    const authors = new Map(times(2000, (id) => [id, { id, name: word(), company: below(2000) }]));
    const books = times(20000, (id) => ({ id, author: below(2000) }));
    let queue = [];
    async function flush() {
      const batch = queue;
      queue = [];
      const rows = await Promise.resolve(batch.map(({ id }) => authors.get(id)));
      batch.forEach(({ resolve }, at) => resolve(rows[at]));
    }
    const load = (id) =>
      new Promise((resolve) => {
        if (queue.push({ id, resolve }) === 1) Promise.resolve().then(flush);
      });
    return () =>
      Promise.all(
        books.map(async (book) => {
          const author = await load(book.author);
          return { ...book, author, company: await load(author.company) };
        }),
      );
  },
  schemaCombinators: () => {
    const check = (test, message) => (value, path) => (test(value) ? [] : [{ path: path.join("."), message }]);
    const text = (min) => check((value) => typeof value === "string" && value.trim().length >= min, "too short");
    const integer = (max) => check((value) => Number.isInteger(value) && value <= max, "too large");
    const array = (item) => (list, path) => list.flatMap((value, at) => item(value, [...path, at]));
    const object = (shape) => (value, path) =>
      Object.keys(shape).flatMap((key) => shape[key](value[key], [...path, key]));
    const item = object({ name: text(5), count: integer(8) });
    const schema = array(object({ id: integer(1e6), customer: text(10), cents: integer(95000), items: array(item) }));
    const upload = orders(2000);
    return () => times(50, () => schema(upload, ["body"]).length);
  },
  stackedAreaPaths: () => {
    const series = times(8, () => times(10000, (day) => ({ day, value: 5 + below(100) })));
    return () => {
      const totals = series[0].map((_, at) => series.reduce((sum, points) => sum + points[at].value, 0));
      const highest = Math.max(...totals);
      const x = (day) => ((day / totals.length) * 960).toFixed(1);
      const y = (value) => (400 - (value / highest) * 400).toFixed(1);
      let floor = totals.map(() => 0);
      return series.map((points) => {
        const band = points.map(({ day, value }, at) => ({ day, low: floor[at], high: floor[at] + value }));
        floor = band.map((point) => point.high);
        const top = band.map((point) => `${x(point.day)},${y(point.high)}`);
        const bottom = band.map((point) => `${x(point.day)},${y(point.low)}`).reverse();
        return `M${top.concat(bottom).join("L")}Z`;
      });
    };
  },
  latencyPercentiles: () => {
    const endpoints = times(25, () => `/v1/${word()}`);
    const samples = times(60000, (at) => ({
      endpoint: pick(endpoints),
      second: at >> 5,
      ms: below(1 + below(9000)) / 10,
    }));
    const percentile = (values, share) => values.slice().sort((a, b) => a - b)[Math.floor(values.length * share)];
    return () => {
      const buckets = Map.groupBy(samples, ({ endpoint, second }) => `${endpoint}@${Math.floor(second / 300)}`);
      return Array.from(buckets, ([key, group]) => {
        const values = group.map((sample) => sample.ms);
        return { key, p50: percentile(values, 0.5), p95: percentile(values, 0.95), p99: percentile(values, 0.99) };
      });
    };
  },
  featureRollouts: () => {
    const operators = { is: (a, b) => a === b, above: (a, b) => a > b, among: (a, b) => b.includes(a) };
    const rules = [
      { field: "plan", op: "is", value: "pro" },
      { field: "seats", op: "above", value: 10 },
      { field: "country", op: "among", value: ["de", "fr", "se"] },
    ];
    const flags = times(60, () => ({
      key: `${word()}-${word()}`,
      percent: below(100),
      rules: times(below(3), () => pick(rules)),
    }));
    const users = times(9000, (id) => ({
      id,
      plan: pick(["free", "pro"]),
      seats: below(40),
      country: pick(["de", "us"]),
    }));
    const bucket = (text) => text.split("").reduce((hash, c) => (hash * 33 + c.charCodeAt(0)) >>> 0, 5381) % 100;
    const isOn = (flag, user) =>
      flag.rules.every(({ field, op, value }) => operators[op](user[field], value)) &&
      bucket(`${flag.key}:${user.id}`) < flag.percent;
    return () => users.map((user) => flags.filter((flag) => isOn(flag, user)).map((flag) => flag.key));
  },
  layeredSettings: () => {
    const layer = (depth) =>
      Object.fromEntries(times(6, () => [WORDS[depth * 10 + below(10)], depth ? layer(depth - 1) : below(99)]));
    const defaults = layer(2);
    const overrides = times(20, () => layer(2));
    function extend(target) {
      for (var i = 1; i < arguments.length; i++) {
        var source = arguments[i];
        for (var key in source) {
          if (!Object.prototype.hasOwnProperty.call(source, key)) continue;
          var isObject = Object.prototype.toString.call(source[key]) === "[object Object]";
          target[key] = isObject ? extend(target[key] || {}, source[key]) : source[key];
        }
      }
      return target;
    }
    return () => times(1900, (tenant) => extend({}, defaults, overrides[tenant % 20], overrides[tenant % 7]));
  },
  fileTreeFilter: () => {
    const folder = (depth) => ({ name: word(), children: depth ? times(6, () => folder(depth - 1)) : undefined });
    const root = folder(5);
    const searches = times(80, () => pick(SYLLABLES));
    const prune = (node, text) => {
      if (!node.children) return node.name.includes(text) ? node : null;
      const children = node.children.map((child) => prune(child, text)).filter(Boolean);
      return children.length ? { ...node, children } : null;
    };
    function* visibleRows(node, path = []) {
      yield { label: node.name, indent: path.length, key: path.join("/") };
      for (const child of node.children ?? []) yield* visibleRows(child, [...path, child.name]);
    }
    return () => searches.map((text) => [...visibleRows(prune(root, text))].length);
  },
  chatTimeline: () => {
    const messages = times(3000, (id) => ({
      id,
      from: WORDS[below(4)],
      sent: 1.7e12 + id * 170000,
      text: `${words(5)} @${word()} :${pick(["ok", "tada"])}: <3`,
    }));
    const emoji = { ok: "👌", tada: "🎉" };
    const decorate = (text) =>
      text
        .replaceAll("&", "&amp;")
        .replaceAll("<", "&lt;")
        .replace(/@(\w+)/g, '<a href="/people/$1">@$1</a>')
        .replace(/:(\w+):/g, (all, name) => emoji[name] ?? all);
    const dayOf = (message) => new Date(message.sent).toUTCString().slice(0, 16);
    const layOut = () =>
      messages.reduce((rows, message, at) => {
        const previous = messages[at - 1];
        if (!previous || dayOf(previous) !== dayOf(message)) rows.push({ divider: dayOf(message) });
        rows.push({ id: message.id, html: decorate(message.text), compact: previous?.from === message.from });
        return rows;
      }, []);
    return () => times(6, layOut);
  },
  slidingRateLimit: () => {
    function Limiter(limit, windowMs) {
      this.limit = limit;
      this.windowMs = windowMs;
      this.hits = {};
    }
    Limiter.prototype.allow = function (client, now) {
      var self = this;
      var recent = (this.hits[client] || []).filter(function (time) {
        return now - time < self.windowMs;
      });
      this.hits[client] = recent;
      return recent.length < this.limit && recent.push(now) > 0;
    };
    var clients = times(130000, () => WORDS[below(1 + below(300))]);
    return function () {
      var limiter = new Limiter(100, 60000);
      var refused = 0;
      for (var i = 0; i < clients.length; i++) if (!limiter.allow(clients[i], i * 4)) refused++;
      return refused;
    };
  },
  bankReconciliation: () => {
    const invoices = times(2400, (id) => ({ number: `INV-${10000 + id}`, amount: below(90000) / 100 }));
    const payments = times(2000, () => {
      const { number, amount } = pick(invoices);
      return { amount, memo: below(4) ? `${word()} ${number.toLowerCase()}` : words(2) };
    });
    return () => {
      const open = [...invoices];
      const unmatched = [];
      for (const payment of payments) {
        let at = open.findIndex((invoice) => payment.memo.toUpperCase().includes(invoice.number));
        if (at === -1) at = open.findIndex((invoice) => Math.abs(invoice.amount - payment.amount) < 0.005);
        if (at === -1) unmatched.push(payment);
        else open.splice(at, 1);
      }
      return { open, unmatched };
    };
  },
  productFeedXml: () => {
    const entities = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };
    const escapeXml = (value) => String(value).replace(/[&<>"]/g, (c) => entities[c]);
    function toXml(name, value, depth) {
      if (Array.isArray(value)) return value.map((each) => toXml(name, each, depth)).join("");
      const indent = "  ".repeat(depth);
      if (typeof value !== "object") return `${indent}<${name}>${escapeXml(value)}</${name}>\n`;
      let xml = `${indent}<${name}>\n`;
      for (const key in value) xml += toXml(key, value[key], depth + 1);
      return xml + `${indent}</${name}>\n`;
    }
    const product = times(10000, (id) => ({
      id,
      title: `${word()} & ${word()}`,
      offer: { price: below(9999) / 100, inStock: below(5) > 0 },
      tag: [word(), word()],
    }));
    return () => toXml("feed", { product }, 0);
  },
  calendarFileParse: () => {
    const event = (id) =>
      `BEGIN:VEVENT\r\nUID:${id}\r\nDTSTART;TZID=UTC:202403${10 + below(19)}T${10 + below(9)}0000\r\n` +
      `SUMMARY:${words(3)}\r\nDESCRIPTION:${words(6)}\\, ${word()}\r\n ${words(4)}\r\nEND:VEVENT\r\n`;
    const file = times(1000, event).join("").repeat(12);
    return () => {
      const events = [];
      let current;
      for (const line of file.replace(/\r\n /g, "").trim().split(/\r?\n/)) {
        const { name, value } = line.match(/^(?<name>[A-Z]+)(?:;[^:]*)?:(?<value>.*)$/).groups;
        if (name === "BEGIN") current = {};
        else if (name === "END") events.push(current);
        else if (name === "DTSTART") {
          const [year, month, day, hour] = value
            .match(/(\d{4})(\d\d)(\d\d)T(\d\d)/)
            .slice(1)
            .map(Number);
          current.start = new Date(Date.UTC(year, month - 1, day, hour));
        } else current[name.toLowerCase()] = value.replace(/\\([,;])/g, "$1");
      }
      return events;
    };
  },
  sqlBuilder: () => {
    class Query {
      constructor(parts) {
        this.parts = { conditions: [], ...parts };
      }
      where(column, op, value) {
        return new Query({ ...this.parts, conditions: [...this.parts.conditions, { column, op, value }] });
      }
      limit(limit) {
        return new Query({ ...this.parts, limit });
      }
      build() {
        const { table, conditions, limit } = this.parts;
        const tests = conditions.map(({ column, op }, at) => `"${column}" ${op.toUpperCase()} $${at + 1}`);
        return [`SELECT * FROM "${table}" WHERE ${tests.join(" AND ")} LIMIT ${limit}`, conditions.map((c) => c.value)];
      }
    }
    const requests = times(27000, () => ({ tenant: below(99), name: word(), since: below(9999) }));
    const base = new Query({ table: "customers" }).where("deleted", "=", false);
    return () =>
      requests.map(({ tenant, name, since }) =>
        base.where("tenant", "=", tenant).where("name", "like", `${name}%`).where("seen", ">", since).limit(50).build(),
      );
  },
  hydrateModels: () => {
    const casts = { id: Number, total: parseFloat, paid: (flag) => flag === "t", placed: (text) => new Date(text) };
    class Model {
      constructor(row) {
        this.attributes = {};
        this.dirty = new Set();
        Object.keys(row).forEach((column) => {
          this.attributes[column] = casts[column](row[column]);
          Object.defineProperty(this, column, {
            enumerable: true,
            get: () => this.attributes[column],
            set: (value) => {
              this.dirty.add(column);
              this.attributes[column] = value;
            },
          });
        });
      }
    }
    const placed = () => `2024-03-${10 + below(19)}T09:30:00Z`;
    const rows = times(14000, (id) => ({ id: `${id}`, total: `${below(999)}.50`, paid: pick("tf"), placed: placed() }));
    return () => rows.map((row) => new Model(row)).filter((sale) => sale.paid && sale.total > 100);
  },
  retryingUploads: () => {
    const files = times(35000, (id) => ({ id, name: `${word()}.jpg`, failures: below(5) ? 0 : 1 + below(3) }));
    async function send(file, attempt) {
      await null;
      if (attempt < file.failures) throw new Error(`Could not send ${file.name}`);
      return { id: file.id, url: `/files/${file.name}` };
    }
    const withRetries = (file, attempt = 0) =>
      send(file, attempt).catch((error) => (attempt < 2 ? withRetries(file, attempt + 1) : Promise.reject(error)));
    return async () => {
      const results = [];
      for (let at = 0; at < files.length; at += 6) {
        results.push(...(await Promise.allSettled(files.slice(at, at + 6).map((file) => withRetries(file)))));
      }
      return results.filter(({ status }) => status === "rejected").map(({ reason }) => reason.message);
    };
  },
  pagedExport: () => {
    const table = times(50000, (id) => ({ id, email: word(), active: below(4) > 0 }));
    const fetchPage = async (cursor) => ({
      rows: table.slice(cursor, cursor + 100),
      next: cursor + 100 < table.length ? cursor + 100 : null,
    });
    async function* everyRow() {
      for (let cursor = 0; cursor !== null;) {
        const { rows, next } = await fetchPage(cursor);
        yield* rows;
        cursor = next;
      }
    }
    async function* asLines(rows) {
      for await (const { active, ...fields } of rows) if (active) yield JSON.stringify(fields) + "\n";
    }
    return async () => {
      let body = "";
      for await (const line of asLines(everyRow())) body += line;
      return body;
    };
  },
  ticketWorkflow: () => {
    const machine = {
      open: { assign: { to: "active", act: (data, event) => ({ ...data, owner: event.user }) } },
      active: { submit: { to: "review" }, drop: { to: "open", act: (data) => ({ ...data, owner: null }) } },
      review: {
        approve: { to: "closed", guard: (data, event) => event.user !== data.owner },
        drop: { to: "active", act: (data) => ({ ...data, rounds: data.rounds + 1 }) },
      },
      closed: { drop: { to: "open" } },
    };
    const types = ["assign", "submit", "approve", "drop"];
    const log = times(30000, () => ({ type: pick(types), user: WORDS[below(5)] }));
    const transition = (state, event) => {
      const edge = machine[state.name][event.type];
      if (!edge || edge.guard?.(state.data, event) === false) return state;
      return { name: edge.to, data: edge.act?.(state.data, event) ?? state.data };
    };
    const initial = { name: "open", data: { owner: null, rounds: 0 } };
    return () => times(60, (step) => log.slice(0, log.length - step * 10).reduce(transition, initial));
  },
  versionResolution: () => {
    const version = () => `${below(5)}.${below(20)}.${below(10)}`;
    const published = Object.fromEntries(WORDS.slice(0, 150).map((name) => [name, times(40, version)]));
    const wanted = times(5000, () => [WORDS[below(150)], pick(["^", "~"]) + version()]);
    const parse = (text) => text.replace(/^[~^]/, "").split(".").map(Number);
    const compare = (a, b) => {
      const [left, right] = [parse(a), parse(b)];
      return left[0] - right[0] || left[1] - right[1] || left[2] - right[2];
    };
    const satisfies = (candidate, range) => {
      const [major, minor] = parse(candidate);
      const base = parse(range);
      return major === base[0] && (range[0] === "^" || minor === base[1]) && compare(candidate, range) >= 0;
    };
    return () =>
      wanted.map(([name, range]) =>
        published[name]
          .filter((each) => satisfies(each, range))
          .sort(compare)
          .at(-1),
      );
  },
  ganttCriticalPath: () => {
    const tasks = times(3100, (id) => ({
      id: `T${id}`,
      days: 1 + below(10),
      after: id ? times(2, () => `T${Math.max(0, id - 1 - below(50))}`) : [],
    }));
    return () => {
      const plan = new Map();
      for (const task of tasks) {
        const start = Math.max(0, ...task.after.map((id) => plan.get(id).end));
        plan.set(task.id, { start, end: start + task.days });
      }
      const finish = Math.max(...[...plan.values()].map(({ end }) => end));
      for (const task of tasks.toReversed()) {
        const followers = tasks.filter((other) => other.after.includes(task.id));
        const latestEnd = Math.min(finish, ...followers.map(({ id }) => plan.get(id).latestStart));
        plan.get(task.id).latestStart = latestEnd - task.days;
      }
      return [...plan].filter(([, { start, latestStart }]) => start === latestStart).map(([id]) => id);
    };
  },
  nearestStores: () => {
    const place = () => ({ lat: 47 + below(8000) / 1000, lng: 6 + below(9000) / 1000 });
    const stores = times(1200, (id) => ({ id, name: word(), open: below(10) > 0, ...place() }));
    const customers = times(330, place);
    const radians = (degrees) => (degrees * Math.PI) / 180;
    function kilometres(a, b) {
      const north = Math.sin(radians(b.lat - a.lat) / 2) ** 2;
      const east = Math.sin(radians(b.lng - a.lng) / 2) ** 2;
      return 12742 * Math.asin(Math.sqrt(north + Math.cos(radians(a.lat)) * Math.cos(radians(b.lat)) * east));
    }
    return () =>
      customers.map((customer) =>
        stores
          .filter((store) => store.open)
          .map((store) => ({ store, distance: kilometres(customer, store) }))
          .sort((a, b) => a.distance - b.distance)
          .slice(0, 3),
      );
  },
  retentionCohorts: () => {
    const visits = times(60000, (at) => ({ user: `user-${below(200 + (at >> 3))}`, time: 1.704e12 + at * 400000 }));
    const weekOf = (time) => {
      const date = new Date(time);
      date.setUTCHours(0, 0, 0, 0);
      date.setUTCDate(date.getUTCDate() - date.getUTCDay());
      return date.getTime();
    };
    return () => {
      const joined = {};
      const cohorts = {};
      visits.forEach(({ user, time }) => {
        const week = weekOf(time);
        if (!(user in joined)) joined[user] = week;
        const cohort = (cohorts[joined[user]] ??= []);
        (cohort[(week - joined[user]) / 604800000] ??= new Set()).add(user);
      });
      return Object.values(cohorts).map((weeks) =>
        weeks.map((users) => Math.round((100 * users.size) / weeks[0].size)),
      );
    };
  },
  orderBookMatching: () => {
    const sides = ["buy", "sell"];
    const incoming = times(60000, (id) => ({ id, side: pick(sides), price: 950 + below(100), size: 1 + below(50) }));
    return () => {
      const book = { buy: [], sell: [] };
      const trades = [];
      for (const { id, side, price, size } of incoming) {
        const sign = side === "buy" ? 1 : -1;
        const opposite = side === "buy" ? book.sell : book.buy;
        let left = size;
        while (left > 0 && opposite.length > 0 && sign * (price - opposite[0].price) >= 0) {
          const filled = Math.min(left, opposite[0].size);
          trades.push({ taker: id, maker: opposite[0].id, price: opposite[0].price, filled });
          left -= filled;
          if ((opposite[0].size -= filled) === 0) opposite.shift();
        }
        if (left === 0) continue;
        const at = book[side].findIndex((resting) => sign * (price - resting.price) > 0);
        book[side].splice(at < 0 ? book[side].length : at, 0, { id, price, size: left });
      }
      return trades;
    };
  },
  redactedLogging: () => {
    const hidden = [/password/i, /token$/i, /^card/i];
    const entries = times(13000, (id) => ({
      level: pick(["info", "warn"]),
      message: `Mail to ${word()}@example.com was queued`,
      request: { id, path: `/${word()}`, body: { user: word(), password: word(), resetToken: word() } },
    }));
    const redact = (key, value) => {
      if (hidden.some((pattern) => pattern.test(key))) return "[hidden]";
      return typeof value === "string" ? value.replace(/[\w.]+@[\w.]+/g, "[email]") : value;
    };
    return () => entries.map((entry) => JSON.stringify({ service: "accounts", ...entry }, redact)).join("\n");
  },
  requestHeaders: () => {
    const raws = times(8000, () => [
      ["Host", "shop.example"],
      ["Accept-Language", `${pick(["sv", "de-CH", "fr"])},en;q=0.${1 + below(9)},de;q=0.${1 + below(9)}`],
      ["Cookie", `visit=${below(1e9)}; theme=dark; seen=${word()}%2C${word()}`],
    ]);
    const supported = ["en", "de", "fr"];
    return () =>
      raws.map((raw) => {
        const headers = Object.create(null);
        for (const [name, value] of raw) headers[name.toLowerCase()] = value;
        const cookies = headers.cookie.split(/;\s*/).reduce((jar, pair) => {
          const at = pair.indexOf("=");
          return Object.assign(jar, { [pair.substring(0, at)]: decodeURIComponent(pair.substring(at + 1)) });
        }, {});
        const language = headers["accept-language"]
          .split(",")
          .map((part) => part.split(";q="))
          .sort(([, a = 1], [, b = 1]) => b - a)
          .map(([tag]) => tag.split("-")[0])
          .find((tag) => supported.includes(tag));
        return { cookies, language };
      });
  },
  dirtyChecking: () => {
    var scope = { rows: times(1000, () => ({ name: word(), price: below(100), quantity: 1 })) };
    var watchers = [];
    scope.rows.forEach(function (row) {
      watchers.push({ get: () => row.name, changed: (value) => (row.title = value.toUpperCase()) });
      watchers.push({ get: () => row.total > 150, changed: (value) => (row.large = value) });
      watchers.push({ get: () => row.price * row.quantity, changed: (value) => (row.total = value) });
    });
    function digest() {
      var dirty = false;
      for (var i = 0, n = watchers.length; i < n; i++) {
        var value = watchers[i].get();
        if (value === watchers[i].last) continue;
        watchers[i].changed((watchers[i].last = value));
        dirty = true;
      }
      if (dirty) digest();
    }
    return function () {
      for (var edit = 0; edit < 2000; edit++) digest(scope.rows[edit % 1000].quantity++);
      return scope;
    };
  },
  styleObjects: () => {
    const theme = { space: [0, 4, 8, 16, 32], colors: { primary: "#0a58ca", muted: "#6c757d", danger: "#dc3545" } };
    const props = times(40000, () => ({ gap: below(5), tone: pick(["primary", "muted", "danger"]), width: below(60) }));
    const styleOf = ({ gap, tone, width }) => ({
      paddingLeft: theme.space[gap],
      minWidth: width * 4,
      backgroundColor: theme.colors[tone],
      "&:hover": { borderColor: theme.colors[tone], outlineOffset: gap },
    });
    const serialise = (style) =>
      Object.keys(style)
        .map((key) => {
          const value = style[key];
          if (typeof value === "object") return `${key}{${serialise(value)}}`;
          return `${key.replace(/[A-Z]/g, "-$&").toLowerCase()}:${typeof value === "number" ? value + "px" : value};`;
        })
        .join("");
    return () => {
      const sheet = new Map();
      return props.map((each) => {
        const css = serialise(styleOf(each));
        return sheet.get(css) ?? sheet.set(css, `css-${sheet.size.toString(36)}`).get(css);
      });
    };
  },
  sharedEditRebase: () => {
    const edit = () => ({ at: below(20000), remove: below(3), insert: below(3) ? word() : "" });
    const [local, remote] = [times(2500, edit), times(2500, edit)];
    const original = prose(400);
    const shift = (mine, theirs) => {
      if (theirs.at > mine.at) return mine;
      return { ...mine, at: Math.max(theirs.at, mine.at + theirs.insert.length - theirs.remove) };
    };
    const apply = (text, { at, remove, insert }) => text.slice(0, at) + insert + text.slice(at + remove);
    return () => {
      const rebased = local.map((mine) => remote.reduce(shift, mine));
      return [...remote, ...rebased].reduce(apply, original);
    };
  },
  masonryLayout: () => {
    const photos = times(8000, (id) => ({ id, width: 400 + below(1200), height: 400 + below(1200) }));
    function layOut(containerWidth) {
      const count = Math.floor(containerWidth / 220);
      const width = (containerWidth - 12 * (count - 1)) / count;
      const heights = new Array(count).fill(0);
      return photos.map((photo) => {
        const column = heights.indexOf(Math.min(...heights));
        const box = { key: photo.id, left: column * (width + 12), top: heights[column], width };
        box.height = Math.round((photo.height / photo.width) * width);
        heights[column] += box.height + 12;
        return box;
      });
    }
    return () => times(90, (step) => layOut(900 + step * 10).filter((box) => box.top < 2000));
  },
  variantAvailability: () => {
    const some = (count) => WORDS.slice(count * 10, count * 11);
    const options = { size: some(8), colour: some(12), fabric: some(5), fit: some(4) };
    const clicks = times(120, () =>
      Object.fromEntries(Object.entries(options).map(([name, values]) => [name, pick(values)])),
    );
    const stock = times(1920, () => below(3));
    return () => {
      const variants = Object.entries(options)
        .reduce(
          (made, [name, values]) => made.flatMap((each) => values.map((value) => ({ ...each, [name]: value }))),
          [{}],
        )
        .map((choices, at) => ({ choices, stock: stock[at] }));
      const available = (wanted) =>
        variants.some(
          (variant) => variant.stock > 0 && Object.keys(wanted).every((k) => variant.choices[k] === wanted[k]),
        );
      return clicks.map((chosen) =>
        Object.keys(options).map((name) => options[name].filter((value) => available({ ...chosen, [name]: value }))),
      );
    };
  },
  timesheetPayroll: () => {
    const clock = (from) => `${String(from + below(4)).padStart(2, "0")}:${pick(["00", "15", "30", "45"])}`;
    const shifts = times(200, () => ({ start: clock(6), end: clock(15), pause: pick([30, 45, 60]) }));
    const week = () => times(5, () => pick(shifts));
    const staff = times(2500, (id) => ({ id, rate: 14 + below(30), weeks: times(4, week) }));
    function toMinutes(time) {
      var parts = time.split(":");
      return parseInt(parts[0], 10) * 60 + parseInt(parts[1], 10);
    }
    function payslip(person, overtimeAfter) {
      var gross = 0;
      for (var w = 0; w < person.weeks.length; w++) {
        var hours = 0;
        for (var d = 0; d < person.weeks[w].length; d++) {
          var shift = person.weeks[w][d];
          hours += (toMinutes(shift.end) - toMinutes(shift.start) - shift.pause) / 60;
        }
        gross += person.rate * (hours + 0.5 * Math.max(0, hours - overtimeAfter));
      }
      return { id: person.id, gross: gross.toFixed(2), tax: (Math.max(0, gross - 1000) * 0.28).toFixed(2) };
    }
    return () => [32, 35, 36, 37, 38, 39, 40, 42].map((limit) => staff.map((person) => payslip(person, limit)));
  },
  documentQueries: () => {
    const documents = orders(2000);
    const tests = { $gt: (a, b) => a > b, $lt: (a, b) => a < b, $in: (a, b) => b.indexOf(a) !== -1 };
    const matches = (document, query) =>
      Object.keys(query).every((field) => {
        const condition = query[field];
        if (field === "$or") return condition.some((branch) => matches(document, branch));
        if (typeof condition !== "object") return document[field] === condition;
        if (condition.$elemMatch) return document[field].some((element) => matches(element, condition.$elemMatch));
        return Object.keys(condition).every((op) => tests[op](document[field], condition[op]));
      });
    const queries = times(150, () => ({
      cents: { $gt: below(30000), $lt: 60000 + below(40000) },
      $or: [{ paid: false }, { city: { $in: [word(), word()] } }, { items: { $elemMatch: { count: { $gt: 7 } } } }],
    }));
    return () => queries.map((query) => documents.filter((document) => matches(document, query)).length);
  },
  topicSubscriptions: () => {
    const part = (level) => WORDS[level * 6 + below(6)];
    const patterns = times(200, () => times(3, (level) => (below(4) ? part(level) : "*")).join("."));
    const topics = times(1500, () => times(3, part).join("."));
    class Broker {
      subscriptions = [];
      subscribe(pattern, handler) {
        this.subscriptions.push({ steps: pattern.split("."), handler });
      }
      async publish(topic, payload) {
        const parts = topic.split(".");
        for (const { steps, handler } of this.subscriptions) {
          if (steps.every((step, at) => step === "*" || step === parts[at])) await handler({ topic, payload });
        }
      }
    }
    return async () => {
      const broker = new Broker();
      const unread = {};
      const count = async ({ topic }) => (unread[topic] = (unread[topic] || 0) + 1);
      patterns.forEach((pattern) => broker.subscribe(pattern, count));
      for (let round = 0; round < 14; round++) for (const topic of topics) await broker.publish(topic, { round });
      return unread;
    };
  },
  serviceContainer: () => {
    const definitions = new Map();
    for (let id = 0; id < 120; id++) {
      const needs = id < 10 ? [] : times(3, () => `service${below(id)}`);
      definitions.set(`service${id}`, { needs, shared: id < 20, create: (...uses) => ({ id, uses }) });
    }
    const singletons = new Map();
    function resolve(name, scope, trail = []) {
      if (trail.includes(name)) throw new Error(`Cycle: ${trail.join(" > ")}`);
      const { needs, shared, create } = definitions.get(name);
      const cache = shared ? singletons : scope;
      if (!cache.has(name)) cache.set(name, create(...needs.map((need) => resolve(need, scope, trail.concat(name)))));
      return cache.get(name);
    }
    return () => times(6000, (request) => resolve(`service${100 + (request % 20)}`, new Map()).id);
  },
  leagueStandings: () => {
    const teams = names(20);
    const game = () => ({ home: pick(teams), away: pick(teams), score: [below(5), below(4)] });
    const seasons = times(140, () => times(380, game));
    function standings(games) {
      const table = new Map(teams.map((team) => [team, { team, points: 0, goals: 0, form: "" }]));
      const record = (team, scored, conceded) => {
        const row = table.get(team);
        const result = scored > conceded ? "W" : scored < conceded ? "L" : "D";
        row.points += { W: 3, D: 1, L: 0 }[result];
        row.goals += scored - conceded;
        row.form = (row.form + result).slice(-5);
      };
      for (const { home, away, score } of games) {
        record(home, ...score);
        record(away, score[1], score[0]);
      }
      return [...table.values()].sort((a, b) => b.points - a.points || b.goals - a.goals);
    }
    return () => seasons.map((games) => times(38, (round) => standings(games.slice(0, (round + 1) * 10))[0].team));
  },
  uniqueSlugs: () => {
    const titles = times(
      28000,
      () => `${pick(["How to", "Why", "Top 10:", "Q&A –"])} ${word()}${pick(["?", "!", "'s Guide"])}`,
    );
    const slugify = (title) =>
      title
        .toLowerCase()
        .replace(/&/g, " and ")
        .replace(/'/g, "")
        .replace(/[^a-z0-9]+/g, "-")
        .replace(/^-|-$/g, "");
    return () => {
      const taken = new Set();
      for (const title of titles) {
        const base = slugify(title);
        let slug = base;
        for (let suffix = 2; taken.has(slug); suffix++) slug = `${base}-${suffix}`;
        taken.add(slug);
      }
      return taken;
    };
  },
  sensorPackets: () => {
    const bytes = Uint8Array.from({ length: 12 * 2000 }, () => below(256));
    const kinds = ["temperature", "humidity", "pressure", "battery"];
    const hex = (part) => Array.from(part, (byte) => byte.toString(16).padStart(2, "0")).join(":");
    function decode(packet) {
      const view = new DataView(packet.buffer, packet.byteOffset, packet.byteLength);
      const flags = view.getUint8(6);
      return {
        device: hex(packet.subarray(0, 6)),
        kind: kinds[flags & 3],
        alarm: flags > 240,
        value: view.getInt16(8, true) / 100,
      };
    }
    return () => {
      const latest = new Map();
      for (let upload = 0; upload < 20; upload++) {
        for (let at = 0; at < bytes.length; at += 12) {
          const reading = decode(bytes.subarray(at, at + 12));
          latest.set(reading.device, reading);
        }
      }
      return [...latest.values()].filter((reading) => reading.alarm);
    };
  },
  alsoBought: () => {
    const baskets = times(12000, () => times(2 + below(7), () => below(1 + below(600))));
    return () => {
      const together = {};
      for (const basket of baskets) {
        const products = [...new Set(basket)];
        for (const product of products) {
          together[product] = together[product] || {};
          for (const other of products) {
            if (other !== product) together[product][other] = (together[product][other] || 0) + 1;
          }
        }
      }
      return Object.entries(together).map(([product, counts]) => ({
        product,
        suggestions: Object.keys(counts)
          .sort((a, b) => counts[b] - counts[a])
          .slice(0, 5),
      }));
    };
  },
};
