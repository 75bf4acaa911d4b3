// Algorithms, as students, games and tools have them. Every third program also runs in Node.

const programs = {
  matrixChainOrder: () => {
    const sizes = times(521, () => 5 + below(60));
    return () => {
      const n = sizes.length - 1;
      const cost = Array.from({ length: n }, () => new Array(n).fill(0));
      for (let span = 1; span < n; span++) {
        for (let i = 0; i + span < n; i++) {
          const j = i + span;
          cost[i][j] = Infinity;
          for (let k = i; k < j; k++) {
            const candidate = cost[i][k] + cost[k + 1][j] + sizes[i] * sizes[k + 1] * sizes[j + 1];
            if (candidate < cost[i][j]) cost[i][j] = candidate;
          }
        }
      }
      return cost[0][n - 1];
    };
  },
  increasingSubsequence: () => {
    const values = numbers(8500);
    return function () {
      var best = [];
      for (var i = 0; i < values.length; i++) {
        best[i] = 1;
        for (var j = 0; j < i; j++) {
          if (values[j] < values[i] && best[j] + 1 > best[i]) best[i] = best[j] + 1;
        }
      }
      return Math.max.apply(null, best);
    };
  },
  salesmanBySubsets: () => {
    const towns = times(17, () => [below(500), below(500)]);
    const roads = towns.map(([ax, ay]) => towns.map(([bx, by]) => Math.hypot(ax - bx, ay - by)));
    return () => {
      const n = towns.length;
      const best = new Float64Array(n << n).fill(Infinity);
      best[n] = 0;
      for (let seen = 1; seen < 1 << n; seen++) {
        for (let last = 0; last < n; last++) {
          const soFar = best[seen * n + last];
          if (soFar === Infinity) continue;
          for (let next = 0; next < n; next++) {
            if (seen & (1 << next)) continue;
            const slot = (seen | (1 << next)) * n + next;
            best[slot] = Math.min(best[slot], soFar + roads[last][next]);
          }
        }
      }
      return Math.min(...best.slice(-n).map((length, last) => length + roads[last][0]));
    };
  },
  hashtagSplitting: () => {
    const dictionary = new Set(WORDS);
    const tags = times(8000, () => times(5, word).join(""));
    function split(tag) {
      const ways = [[]];
      for (let end = 1; end <= tag.length; end++) {
        for (let start = Math.max(0, end - 12); start < end; start++) {
          if (ways[start] && dictionary.has(tag.substring(start, end))) {
            ways[end] = [...ways[start], tag.substring(start, end)];
            break;
          }
        }
      }
      return ways[tag.length];
    }
    return () => tags.map(split);
  },
  viterbiDecoding: () => {
    const states = times(12, (state) => state);
    const logOdds = (count) => times(count, () => Math.log((1 + below(99)) / 100));
    const moves = states.map(() => logOdds(states.length));
    const emits = states.map(() => logOdds(30));
    const observed = times(60000, () => below(30));
    return () => {
      let scores = states.map(() => 0);
      const trail = [];
      for (const symbol of observed) {
        const from = states.map((to) =>
          states.reduce((a, b) => (scores[b] + moves[b][to] > scores[a] + moves[a][to] ? b : a)),
        );
        scores = from.map((before, to) => scores[before] + moves[before][to] + emits[to][symbol]);
        trail.push(from);
      }
      let state = scores.indexOf(Math.max(...scores));
      return trail.reverse().map((from) => (state = from[state]));
    };
  },
  aStarRoute: () => {
    const size = 170;
    const grid = times(size, (y) => times(size, (x) => ({ x, y, mud: 1 + below(5), g: Infinity, f: 0, done: false })));
    const goal = grid[size - 1][size - 1];
    const around = ({ x, y }) => [grid[y - 1]?.[x], grid[y + 1]?.[x], grid[y][x - 1], grid[y][x + 1]].filter(Boolean);
    return () => {
      const open = [grid[0][0]];
      open[0].g = 0;
      while (open.length > 0) {
        let lowest = 0;
        for (let i = 1; i < open.length; i++) if (open[i].f < open[lowest].f) lowest = i;
        const [current] = open.splice(lowest, 1);
        if (current === goal) break;
        current.done = true;
        for (const cell of around(current)) {
          if (cell.done || current.g + cell.mud >= cell.g) continue;
          cell.g = current.g + cell.mud;
          cell.f = cell.g + Math.abs(goal.x - cell.x) + Math.abs(goal.y - cell.y);
          if (!open.includes(cell)) open.push(cell);
        }
      }
      return goal.g;
    };
  },
  bellmanFord: () => {
    const stops = 3000;
    const edges = times(stops * 6, (i) => ({ from: i % stops, to: below(stops), fare: 1 + below(90) }));
    return () => {
      const cheapest = Array(stops).fill(Infinity);
      cheapest[0] = 0;
      for (let pass = 1; pass < stops; pass++) {
        for (const { from, to, fare } of edges) {
          if (cheapest[from] + fare < cheapest[to]) cheapest[to] = cheapest[from] + fare;
        }
      }
      return cheapest;
    };
  },
  importCycles: () => {
    const modules = times(80000, (id) => times(3, () => id - (id % 200) + below(200)));
    return () => {
      const [index, low, waiting, stack, groups] = [new Map(), new Map(), new Set(), [], []];
      function connect(id) {
        low.set(id, index.size);
        index.set(id, index.size);
        stack.push(id);
        waiting.add(id);
        for (const imported of modules[id]) {
          if (!index.has(imported)) connect(imported);
          if (waiting.has(imported)) low.set(id, Math.min(low.get(id), low.get(imported)));
        }
        if (low.get(id) !== index.get(id)) return;
        const group = stack.splice(stack.lastIndexOf(id));
        group.forEach((member) => waiting.delete(member));
        if (group.length > 1) groups.push(group);
      }
      modules.forEach((_, id) => index.has(id) || connect(id));
      return groups;
    };
  },
  pageRank: () => {
    const links = {};
    for (const page of WORDS) links["/" + page] = times(2 + below(10), () => "/" + word());
    return () => {
      const pages = Object.keys(links);
      let rank = Object.fromEntries(pages.map((page) => [page, 1 / pages.length]));
      for (let round = 0; round < 120; round++) {
        const next = {};
        pages.forEach((page) => (next[page] = 0.15 / pages.length));
        for (const page in links) {
          links[page].forEach((target) => (next[target] += (0.85 * rank[page]) / links[page].length));
        }
        rank = next;
      }
      return rank;
    };
  },
  bipartiteMatching: () => {
    const count = 5000;
    const wishes = times(count, () => times(5, () => below(count)));
    return () => {
      const takenBy = new Array(count).fill(-1);
      const place = (student, tried) => {
        for (const slot of wishes[student]) {
          if (tried.has(slot)) continue;
          tried.add(slot);
          if (takenBy[slot] === -1 || place(takenBy[slot], tried)) {
            takenBy[slot] = student;
            return true;
          }
        }
        return false;
      };
      return wishes.filter((_, student) => place(student, new Set())).length;
    };
  },
  mazeCarving: () => () => {
    const size = 681;
    const maze = times(size, () => Array(size).fill("#"));
    const steps = [
      [0, 2],
      [2, 0],
      [0, -2],
      [-2, 0],
    ];
    const path = [[1, 1]];
    maze[1][1] = " ";
    while (path.length) {
      const [x, y] = path[path.length - 1];
      const options = steps.filter(([dx, dy]) => maze[y + dy] && maze[y + dy][x + dx] === "#");
      if (options.length === 0) {
        path.pop();
        continue;
      }
      const [dx, dy] = pick(options);
      maze[y + dy / 2][x + dx / 2] = maze[y + dy][x + dx] = " ";
      path.push([x + dx, y + dy]);
    }
    return maze.map((row) => row.join("")).join("\n");
  },
  knightsTours: () => () => {
    var N = 5;
    var dx = [2, 1, -1, -2, -2, -1, 1, 2];
    var dy = [1, 2, 2, 1, -1, -2, -2, -1];
    var board = [];
    for (var row = 0; row < N; row++) board.push(new Array(N).fill(0));
    function isFree(x, y) {
      return x >= 0 && y >= 0 && x < N && y < N && board[y][x] === 0;
    }
    function tour(x, y, move) {
      if (move === N * N) return 1;
      var found = 0;
      board[y][x] = move;
      for (var k = 0; k < 8; k++) {
        if (isFree(x + dx[k], y + dy[k])) found += tour(x + dx[k], y + dy[k], move + 1);
      }
      board[y][x] = 0;
      return found;
    }
    return tour(0, 0, 1) + tour(2, 2, 1);
  },
  letterGridSearch: () => {
    const board = times(110, () => [...words(25).replaceAll(" ", "").slice(0, 70)]);
    function traces(text, at, r, c) {
      if (at === text.length) return true;
      if (r < 0 || c < 0 || r >= board.length || c >= board[0].length || board[r][c] !== text[at]) return false;
      board[r][c] = "*";
      const found =
        traces(text, at + 1, r + 1, c) ||
        traces(text, at + 1, r - 1, c) ||
        traces(text, at + 1, r, c + 1) ||
        traces(text, at + 1, r, c - 1);
      board[r][c] = text[at];
      return found;
    }
    return () => WORDS.filter((text) => board.some((row, r) => row.some((_, c) => traces(text, 0, r, c))));
  },
  countdownNumbers: () => () => {
    const target = 952;
    let closest = 0;
    function search(tiles) {
      tiles.forEach((a, i) => {
        if (Math.abs(a - target) < Math.abs(closest - target)) closest = a;
        tiles.slice(0, i).forEach((b, j) => {
          const rest = tiles.filter((_, k) => k !== i && k !== j);
          const [high, low] = a > b ? [a, b] : [b, a];
          for (const result of [high + low, high - low, high * low, high / low]) {
            if (result > 0 && Number.isInteger(result)) search([...rest, result]);
          }
        });
      });
    }
    for (let game = 0; game < 45; game++) search([25 * (1 + below(4)), ...times(4, () => 1 + below(10))]);
    return closest;
  },
  radixSort: () => {
    const input = numbers(200000);
    const digitAt = (number, place) => Math.floor(number / Math.pow(10, place)) % 10;
    return () => {
      let list = input;
      const places = String(list.reduce((a, b) => Math.max(a, b))).length;
      for (let place = 0; place < places; place++) {
        const buckets = Array.from({ length: 10 }, () => []);
        for (const number of list) buckets[digitAt(number, place)].push(number);
        list = [].concat(...buckets);
      }
      return list;
    };
  },
  shellSort: () => {
    const scores = Int32Array.from(numbers(400000));
    return () => {
      for (let gap = scores.length >> 1; gap > 0; gap >>= 1) {
        for (let i = gap; i < scores.length; i++) {
          const held = scores[i];
          let j = i;
          for (; j >= gap && scores[j - gap] > held; j -= gap) scores[j] = scores[j - gap];
          scores[j] = held;
        }
      }
      return scores;
    };
  },
  selectionSort: () => {
    const players = names(11000).map((name) => ({ name, points: below(50000) }));
    function sortWith(list, compare) {
      for (let i = 0; i < list.length - 1; i++) {
        let first = i;
        for (let j = i + 1; j < list.length; j++) {
          if (compare(list[j], list[first]) < 0) first = j;
        }
        [list[i], list[first]] = [list[first], list[i]];
      }
      return list;
    }
    return () => sortWith(players, (a, b) => b.points - a.points);
  },
  knuthMorrisPratt: () => {
    const text = prose(3000);
    const patterns = times(130, word);
    function findAll(pattern) {
      const fallback = [0];
      for (let i = 1, k = 0; i < pattern.length; i++) {
        while (k > 0 && pattern[i] !== pattern[k]) k = fallback[k - 1];
        if (pattern[i] === pattern[k]) k++;
        fallback[i] = k;
      }
      const hits = [];
      for (let i = 0, k = 0; i < text.length; i++) {
        while (k > 0 && text[i] !== pattern[k]) k = fallback[k - 1];
        if (text[i] === pattern[k]) k++;
        if (k === pattern.length) {
          hits.push(i - k + 1);
          k = fallback[k - 1];
        }
      }
      return hits;
    }
    return () => patterns.map(findAll);
  },
  suffixArray: () => {
    const genome = times(80000, () => pick("ACGT")).join("");
    return () => {
      const suffixes = [...genome].map((_, at) => at);
      let rank = suffixes.map((at) => genome.charCodeAt(at));
      for (let width = 1; ; width *= 2) {
        const compare = (a, b) => rank[a] - rank[b] || (rank[a + width] ?? -1) - (rank[b + width] ?? -1);
        suffixes.sort(compare);
        const next = new Array(genome.length).fill(0);
        for (let i = 1; i < suffixes.length; i++) {
          next[suffixes[i]] = next[suffixes[i - 1]] + (compare(suffixes[i - 1], suffixes[i]) < 0 ? 1 : 0);
        }
        rank = next;
        if (rank[suffixes.at(-1)] === genome.length - 1) return suffixes;
      }
    };
  },
  spellingSuggestions: () => {
    const known = new Set(WORDS);
    const alphabet = "abcdefghijklmnopqrstuvwxyz".split("");
    const typos = times(3600, () => word().replace(/[aeiou]/, pick(alphabet)));
    const variants = (text) => {
      const all = [];
      for (let i = 0; i <= text.length; i++) {
        const [head, tail] = [text.slice(0, i), text.slice(i)];
        if (tail) all.push(head + tail.slice(1));
        if (tail.length > 1) all.push(head + tail[1] + tail[0] + tail.slice(2));
        for (const letter of alphabet) all.push(head + letter + tail, head + letter + tail.slice(1));
      }
      return all;
    };
    return () => typos.map((typo) => variants(typo).filter((variant) => known.has(variant)));
  },
  markovText: () => {
    const source = words(50000).split(" ");
    return () => {
      const followers = {};
      for (let i = 2; i < source.length; i++) (followers[`${source[i - 2]} ${source[i - 1]}`] ||= []).push(source[i]);
      const story = source.slice(0, 2);
      while (story.length < 40000) {
        const choices = followers[story.slice(-2).join(" ")];
        story.push(...(choices ? [pick(choices)] : source.slice(0, 2)));
      }
      return story.join(" ");
    };
  },
  relatedArticles: () => {
    const articles = times(200, () => words(100).split(" "));
    const tally = (terms) => terms.reduce((counts, term) => counts.set(term, (counts.get(term) ?? 0) + 1), new Map());
    const dot = (a, b) => {
      let sum = 0;
      for (const [term, weight] of a) sum += weight * (b.get(term) ?? 0);
      return sum;
    };
    return () => {
      const spread = tally(articles.flatMap((terms) => [...new Set(terms)]));
      const weigh = ([term, count]) => [term, count * Math.log(articles.length / spread.get(term))];
      const vectors = articles.map((terms) => new Map([...tally(terms)].map(weigh)));
      const norms = vectors.map((vector) => Math.sqrt(dot(vector, vector)));
      return vectors.map((vector, i) => {
        const scores = vectors.map((other, j) => (i === j ? 0 : dot(vector, other) / (norms[i] * norms[j])));
        return scores.indexOf(Math.max(...scores));
      });
    };
  },
  sha1Blocks: () => {
    const message = Int32Array.from(numbers(16 * 1000));
    const rotate = (x, n) => (x << n) | (x >>> (32 - n));
    function mix(t, b, c, d) {
      if (t < 20) return ((b & c) | (~b & d)) + 0x5a827999;
      if (t < 40) return (b ^ c ^ d) + 0x6ed9eba1;
      if (t < 60) return ((b & c) | (b & d) | (c & d)) + 0x8f1bbcdc;
      return (b ^ c ^ d) + 0xca62c1d6;
    }
    return () => {
      const state = Int32Array.of(0x67452301, 0xefcdab89, 0x98badcfe, 0x10325476, 0xc3d2e1f0);
      const w = new Int32Array(80);
      for (let block = 0; block < 150000; block++) {
        const offset = (block * 16) % message.length;
        w.set(message.subarray(offset, offset + 16));
        let [a, b, c, d, e] = state;
        for (let t = 0; t < 80; t++) {
          if (t >= 16) w[t] = rotate(w[t - 3] ^ w[t - 8] ^ w[t - 14] ^ w[t - 16], 1);
          const next = (rotate(a, 5) + mix(t, b, c, d) + e + w[t]) | 0;
          e = d;
          d = c;
          c = rotate(b, 30);
          b = a;
          a = next;
        }
        [a, b, c, d, e].forEach((value, i) => (state[i] += value));
      }
      return state;
    };
  },
  bloomFilter: () => {
    class BloomFilter {
      bits = new Uint32Array(1 << 14);
      positions(key) {
        return [1, 2, 3, 4, 5].map((salt) => {
          let hash = 0x811c9dc5 ^ salt;
          for (let i = 0; i < key.length; i++) hash = Math.imul(hash ^ key.charCodeAt(i), 0x01000193);
          return (hash >>> 0) % (this.bits.length * 32);
        });
      }
      add(key) {
        for (const at of this.positions(key)) this.bits[at >> 5] |= 1 << (at & 31);
      }
      mightHave(key) {
        return this.positions(key).every((at) => this.bits[at >> 5] & (1 << (at & 31)));
      }
    }
    const [members, visitors] = [names(35000), names(35000)];
    return () => {
      const filter = new BloomFilter();
      members.forEach((name) => filter.add(name));
      return visitors.filter((name) => filter.mightHave(name)).length;
    };
  },
  teaCipher: () => {
    const view = new DataView(new ArrayBuffer(8 * 1400000));
    for (let at = 0; at < view.byteLength; at += 64) view.setUint32(at, below(1e9));
    const key = numbers(4);
    return () => {
      for (let at = 0; at < view.byteLength; at += 8) {
        let left = view.getInt32(at);
        let right = view.getInt32(at + 4);
        for (let round = 0, sum = 0; round < 32; round++) {
          sum = (sum + 0x9e3779b9) | 0;
          left = (left + (((right << 4) + key[0]) ^ (right + sum) ^ ((right >>> 5) + key[1]))) | 0;
          right = (right + (((left << 4) + key[2]) ^ (left + sum) ^ ((left >>> 5) + key[3]))) | 0;
        }
        view.setInt32(at, left);
        view.setInt32(at + 4, right);
      }
      return view.getUint32(0);
    };
  },
  huffmanCoding: () => {
    const text = prose(5000);
    return () => {
      const counts = {};
      for (const char of text) counts[char] = (counts[char] || 0) + 1;
      const nodes = Object.entries(counts).map(([char, weight]) => ({ char, weight }));
      while (nodes.length > 1) {
        const [left, right] = nodes.sort((a, b) => a.weight - b.weight).splice(0, 2);
        nodes.push({ left, right, weight: left.weight + right.weight });
      }
      const codes = {};
      (function label(node, code) {
        if (node.char) return (codes[node.char] = code);
        label(node.left, code + "0");
        label(node.right, code + "1");
      })(nodes[0], "");
      const bits = Array.from(text, (char) => codes[char]).join("");
      const bytes = [];
      for (let at = 0; at < bits.length; at += 8) bytes.push(parseInt(bits.slice(at, at + 8).padEnd(8, "0"), 2));
      return bytes;
    };
  },
  slidingWindowPacking: () => {
    const text = markdown(150);
    return () => {
      const output = [];
      let at = 0;
      while (at < text.length) {
        let longest = 0;
        let distance = 0;
        for (let from = Math.max(0, at - 512); from < at; from++) {
          let length = 0;
          while (length < 18 && at + length < text.length && text[from + length] === text[at + length]) length++;
          if (length > longest) {
            longest = length;
            distance = at - from;
          }
        }
        output.push(longest >= 3 ? [distance, longest] : text[at]);
        at += longest >= 3 ? longest : 1;
      }
      return output;
    };
  },
  base64ByHand: () => {
    var DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    var photo = new Uint8Array(30000).map(() => below(256));
    function encode(bytes) {
      var out = "";
      for (var i = 0; i < bytes.length; i += 3) {
        var n = (bytes[i] << 16) | (bytes[i + 1] << 8) | bytes[i + 2];
        out += DIGITS.charAt(n >> 18) + DIGITS.charAt((n >> 12) & 63);
        out += DIGITS.charAt((n >> 6) & 63) + DIGITS.charAt(n & 63);
      }
      return out;
    }
    function decode(text) {
      var bytes = [];
      for (var i = 0; i < text.length; i += 4) {
        for (var n = 0, k = 0; k < 4; k++) n = (n << 6) | DIGITS.indexOf(text.charAt(i + k));
        bytes.push(n >> 16, (n >> 8) & 255, n & 255);
      }
      return bytes;
    }
    return () => times(40, () => decode(encode(photo)).length);
  },
  sobelEdges: () => {
    const [width, height] = [1920, 1080];
    const grey = new Uint8ClampedArray(width * height).map((_, i) => (i % width) ^ (i / width));
    const across = [-1, 0, 1, -2, 0, 2, -1, 0, 1];
    const down = [-1, -2, -1, 0, 0, 0, 1, 2, 1];
    function convolve(kernel, x, y) {
      let sum = 0;
      for (let ky = -1; ky <= 1; ky++) {
        for (let kx = -1; kx <= 1; kx++) sum += grey[(y + ky) * width + x + kx] * kernel[(ky + 1) * 3 + kx + 1];
      }
      return sum;
    }
    return () => {
      const edges = new Uint8ClampedArray(grey.length);
      for (let y = 1; y < height - 1; y++) {
        for (let x = 1; x < width - 1; x++) {
          edges[y * width + x] = Math.hypot(convolve(across, x, y), convolve(down, x, y));
        }
      }
      return edges;
    };
  },
  errorDiffusion: () => {
    const [width, height] = [1200, 900];
    const data = new Uint8ClampedArray(width * height * 4);
    for (let i = 0; i < data.length; i++) data[i] = (i >> 4) & 255;
    const spill = (x, y, channel, amount) => {
      if (x >= 0 && x < width && y < height) data[(y * width + x) * 4 + channel] += amount;
    };
    return () => {
      for (let y = 0; y < height; y++) {
        for (let x = 0; x < width; x++) {
          for (let channel = 0; channel < 3; channel++) {
            const at = (y * width + x) * 4 + channel;
            const old = data[at];
            data[at] = Math.round(old / 85) * 85;
            const error = old - data[at];
            spill(x + 1, y, channel, (error * 7) / 16);
            spill(x - 1, y + 1, channel, (error * 3) / 16);
            spill(x, y + 1, channel, (error * 5) / 16);
            spill(x + 1, y + 1, channel, error / 16);
          }
        }
      }
      return data;
    };
  },
  medianFilter: () => {
    const image = times(600, () => times(480, () => below(256)));
    const clamp = (value, last) => Math.min(Math.max(value, 0), last);
    return () =>
      image.map((row, y) =>
        row.map((_, x) => {
          const near = [];
          for (const dy of [-1, 0, 1]) {
            for (const dx of [-1, 0, 1])
              near.push(image[clamp(y + dy, image.length - 1)][clamp(x + dx, row.length - 1)]);
          }
          return near.sort((a, b) => a - b)[4];
        }),
      );
  },
  seamCarving: () => {
    const picture = times(160, () => times(240, () => below(256)));
    const energy = (row, x) => Math.abs((row[x - 1] ?? row[x]) - (row[x + 1] ?? row[x]));
    const cheapestNear = (costs, x) => {
      let best = x;
      if (x > 0 && costs[x - 1] < costs[best]) best = x - 1;
      if (x + 1 < costs.length && costs[x + 1] < costs[best]) best = x + 1;
      return best;
    };
    return () => {
      for (let seam = 0; seam < 50; seam++) {
        const totals = [];
        picture.forEach((row, y) => {
          const above = totals[y - 1];
          totals.push(row.map((_, x) => energy(row, x) + (above ? above[cheapestNear(above, x)] : 0)));
        });
        let x = totals.at(-1).indexOf(Math.min(...totals.at(-1)));
        for (let y = picture.length - 1; y >= 0; y--) {
          x = cheapestNear(totals[y], x);
          picture[y].splice(x, 1);
        }
      }
      return picture;
    };
  },
  fourierSpectrum: () => {
    const frames = times(170, (frame) => times(1024, (i) => Math.sin((i * (frame + 1)) / 20) + below(100) / 500));
    const plus = (a, b) => ({ re: a.re + b.re, im: a.im + b.im });
    const minus = (a, b) => ({ re: a.re - b.re, im: a.im - b.im });
    const product = (a, b) => ({ re: a.re * b.re - a.im * b.im, im: a.re * b.im + a.im * b.re });
    function fft(signal) {
      const n = signal.length;
      if (n === 1) return [{ re: signal[0], im: 0 }];
      const even = fft(signal.filter((_, i) => i % 2 === 0));
      const odd = fft(signal.filter((_, i) => i % 2 === 1));
      const result = new Array(n);
      for (let k = 0; k < n / 2; k++) {
        const angle = (-2 * Math.PI * k) / n;
        const turned = product({ re: Math.cos(angle), im: Math.sin(angle) }, odd[k]);
        result[k] = plus(even[k], turned);
        result[k + n / 2] = minus(even[k], turned);
      }
      return result;
    }
    return () => frames.map((frame) => fft(frame).map(({ re, im }) => Math.sqrt(re * re + im * im)));
  },
  equaliserBands: () => {
    const track = new Float32Array(44100 * 12).map(() => below(2000) / 1000 - 1);
    function peakFilter(hertz, decibels) {
      const gain = 10 ** (decibels / 40);
      const omega = (2 * Math.PI * hertz) / 44100;
      const alpha = Math.sin(omega) / 2;
      const [b0, b1, b2] = [1 + alpha * gain, -2 * Math.cos(omega), 1 - alpha * gain];
      const [a0, a2] = [1 + alpha / gain, 1 - alpha / gain];
      let [z1, z2] = [0, 0];
      return (input) => {
        const output = (b0 * input + z1) / a0;
        z1 = b1 * (input - output) + z2;
        z2 = b2 * input - a2 * output;
        return output;
      };
    }
    const bands = [60, 250, 1000, 4000, 12000].map((hertz) => peakFilter(hertz, below(12) - 6));
    return () => track.map((sample) => bands.reduce((signal, band) => band(signal), sample));
  },
  guitarTuner: () => {
    const recording = new Float32Array(2048 * 140).map((_, i) => Math.sin(i / 32) + below(100) / 400);
    function detectPitch(buffer) {
      let bestLag = 0;
      let bestMatch = 0;
      for (let lag = 40; lag < 800; lag++) {
        let match = 0;
        for (let i = 0; i < buffer.length - lag; i++) match += buffer[i] * buffer[i + lag];
        if (match > bestMatch) {
          bestMatch = match;
          bestLag = lag;
        }
      }
      return 44100 / bestLag;
    }
    return () => times(recording.length / 2048, (i) => detectPitch(recording.subarray(i * 2048, (i + 1) * 2048)));
  },
  convexHull: () => {
    const points = times(70000, () => ({ x: below(1e6) / 100, y: below(1e6) / 100 }));
    const cross = (o, a, b) => (a.x - o.x) * (b.y - o.y) - (a.y - o.y) * (b.x - o.x);
    const chain = (sorted) => {
      const hull = [];
      for (const point of sorted) {
        while (hull.length >= 2 && cross(hull.at(-2), hull.at(-1), point) <= 0) hull.pop();
        hull.push(point);
      }
      return hull.slice(0, -1);
    };
    return () => {
      const sorted = [...points].sort((a, b) => a.x - b.x || a.y - b.y);
      return [...chain(sorted), ...chain(sorted.reverse())];
    };
  },
  pointsInDistricts: () => {
    const districts = times(30, () => {
      const [x, y] = [below(1000), below(1000)];
      return times(80, (i) => [x + Math.cos(i / 12.74) * (90 + below(30)), y + Math.sin(i / 12.74) * (90 + below(30))]);
    });
    const shops = times(18000, () => [below(10000) / 10, below(10000) / 10]);
    function inside(point, ring) {
      var result = false;
      for (var i = 0, j = ring.length - 1; i < ring.length; j = i++) {
        var a = ring[i];
        var b = ring[j];
        if (a[1] > point[1] === b[1] > point[1]) continue;
        if (point[0] < a[0] + ((b[0] - a[0]) * (point[1] - a[1])) / (b[1] - a[1])) result = !result;
      }
      return result;
    }
    return () => districts.map((ring) => shops.filter((shop) => inside(shop, ring)).length);
  },
  trackSimplifying: () => {
    let north = 0;
    const track = times(105000, (i) => ({ x: i * 0.7, y: (north += (below(201) - 100) / 40) }));
    const offLine = (p, a, b) =>
      Math.abs((b.x - a.x) * (a.y - p.y) - (a.x - p.x) * (b.y - a.y)) / Math.hypot(b.x - a.x, b.y - a.y);
    function simplify(points, tolerance) {
      const [first, last] = [points[0], points[points.length - 1]];
      let farthest = { index: 0, distance: 0 };
      for (let index = 1; index < points.length - 1; index++) {
        const distance = offLine(points[index], first, last);
        if (distance > farthest.distance) farthest = { index, distance };
      }
      if (farthest.distance <= tolerance) return [first, last];
      const before = simplify(points.slice(0, farthest.index + 1), tolerance);
      return before.slice(0, -1).concat(simplify(points.slice(farthest.index), tolerance));
    }
    return () => simplify(track, 2);
  },
  hangingCloth: () => {
    const side = 30;
    const knots = times(side * side, (i) => {
      const [x, y] = [(i % side) * 10.5, Math.floor(i / side) * 10.5];
      return { x, y, oldX: x - 0.5, oldY: y, pinned: i < side && i % 5 === 0 };
    });
    const threads = knots.slice(side).map((b, i) => ({ a: knots[i], b }));
    for (let i = 1; i < knots.length; i++) if (i % side) threads.push({ a: knots[i - 1], b: knots[i] });
    function nudge(knot, dx, dy) {
      if (knot.pinned) return;
      knot.x += dx;
      knot.y += dy;
    }
    function tighten({ a, b }) {
      const [dx, dy] = [b.x - a.x, b.y - a.y];
      const share = (1 - 10.5 / Math.sqrt(dx * dx + dy * dy)) / 2;
      nudge(a, dx * share, dy * share);
      nudge(b, -dx * share, -dy * share);
    }
    return () => {
      for (let frame = 0; frame < 900; frame++) {
        for (const knot of knots) {
          const { x, y } = knot;
          nudge(knot, (x - knot.oldX) * 0.99, (y - knot.oldY) * 0.99 + 0.2);
          [knot.oldX, knot.oldY] = [x, y];
        }
        for (let pass = 0; pass < 5; pass++) threads.forEach(tighten);
      }
    };
  },
  fallingSand: () => {
    const [EMPTY, SAND, ROCK] = [0, 1, 2];
    const [columns, rows] = [200, 150];
    const cells = new Uint8Array(columns * rows).map(() => (below(60) === 0 ? ROCK : EMPTY));
    const tryMove = (from, x, y) => {
      if (x < 0 || x >= columns || cells[y * columns + x] !== EMPTY) return false;
      cells[y * columns + x] = SAND;
      cells[from] = EMPTY;
      return true;
    };
    return () => {
      for (let frame = 0; frame < 800; frame++) {
        for (let grain = 0; grain < 30; grain++) cells[below(columns)] = SAND;
        const lean = frame % 2 ? 1 : -1;
        for (let y = rows - 2; y >= 0; y--) {
          for (let x = 0; x < columns; x++) {
            const at = y * columns + x;
            if (cells[at] !== SAND || tryMove(at, x, y + 1)) continue;
            if (!tryMove(at, x + lean, y + 1)) tryMove(at, x - lean, y + 1);
          }
        }
      }
      return cells;
    };
  },
  slidingTileGames: () => {
    const turn = (board) => board[0].map((_, column) => board.map((row) => row[column]).reverse());
    const slide = (row) => {
      const tiles = row.filter((tile) => tile !== 0);
      for (let i = 0; i < tiles.length - 1; i++) if (tiles[i] === tiles[i + 1]) tiles.splice(i, 2, tiles[i] * 2);
      while (tiles.length < 4) tiles.push(0);
      return tiles;
    };
    function play() {
      let board = times(4, () => [0, 0, 0, 0]);
      while (true) {
        const free = board.flatMap((row, y) => row.flatMap((tile, x) => (tile ? [] : [{ x, y }])));
        if (!free.length) return Math.max(...board.flat());
        const { x, y } = pick(free);
        board[y][x] = below(10) ? 2 : 4;
        for (let turns = below(4); turns > 0; turns--) board = turn(board);
        board = board.map(slide);
      }
    }
    return () => times(900, play);
  },
  tracedSpheres: () => {
    const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
    const along = (from, way, t) => [from[0] + way[0] * t, from[1] + way[1] * t, from[2] + way[2] * t];
    const unit = (v) => along([0, 0, 0], v, 1 / Math.sqrt(dot(v, v)));
    const spheres = times(10, (i) => ({ centre: [i - 4.5, below(50) / 10 - 2.5, 6.5 + below(4)], radius: 1.2 }));
    const light = unit([1, 2, -2]);
    function trace(origin, way, bounces) {
      let [nearest, hit] = [Infinity, null];
      for (const sphere of spheres) {
        const offset = along(sphere.centre, origin, -1);
        const middle = dot(offset, way);
        const square = sphere.radius ** 2 - dot(offset, offset) + middle * middle;
        if (square < 0) continue;
        const t = middle - Math.sqrt(square);
        if (t > 0.001 && t < nearest) [nearest, hit] = [t, sphere];
      }
      if (!hit) return 0.2;
      const point = along(origin, way, nearest);
      const normal = unit(along(point, hit.centre, -1));
      const shade = Math.max(0, dot(normal, light));
      if (bounces === 0) return shade;
      return 0.6 * shade + 0.4 * trace(point, along(way, normal, -2 * dot(way, normal)), bounces - 1);
    }
    const size = 480;
    return () => times(size, (y) => times(size, (x) => trace([0, 0, 0], unit([x / size - 0.5, 0.5 - y / size, 1]), 3)));
  },
  corridorRaycasting: () => {
    const level = times(64, (y) => times(64, (x) => (x % 63 === 0 || y % 63 === 0 || below(25) === 0 ? 1 : 0)));
    const player = { x: 32.4, y: 31.7, heading: 0 };
    function castRay(angle) {
      const dirX = Math.cos(angle);
      const dirY = Math.sin(angle);
      let mapX = Math.floor(player.x);
      let mapY = Math.floor(player.y);
      let nextX = Math.abs((mapX + (dirX > 0 ? 1 : 0) - player.x) / dirX);
      let nextY = Math.abs((mapY + (dirY > 0 ? 1 : 0) - player.y) / dirY);
      for (;;) {
        const distance = Math.min(nextX, nextY);
        if (nextX < nextY) {
          nextX += Math.abs(1 / dirX);
          mapX += dirX > 0 ? 1 : -1;
        } else {
          nextY += Math.abs(1 / dirY);
          mapY += dirY > 0 ? 1 : -1;
        }
        if (level[mapY][mapX]) return distance * Math.cos(angle - player.heading);
      }
    }
    return () => {
      const walls = new Float32Array(640);
      for (let frame = 0; frame < 500; frame++, player.heading += 0.02) {
        for (let x = 0; x < walls.length; x++) walls[x] = 480 / castRay(player.heading + x / 640 - 0.5);
      }
      return walls;
    };
  },
  noiseTerrain: () => {
    const table = times(512, () => below(256));
    const fade = (t) => t * t * t * (t * (t * 6 - 15) + 10);
    const lerp = (a, b, t) => a + t * (b - a);
    const slope = (hash, x, y) => (hash & 1 ? -x : x) + (hash & 2 ? -y : y);
    function noise(x, y) {
      const X = Math.floor(x) & 255;
      const Y = Math.floor(y) & 255;
      x -= Math.floor(x);
      y -= Math.floor(y);
      const top = lerp(slope(table[table[X] + Y], x, y), slope(table[table[X + 1] + Y], x - 1, y), fade(x));
      const low = lerp(
        slope(table[table[X] + Y + 1], x, y - 1),
        slope(table[table[X + 1] + Y + 1], x - 1, y - 1),
        fade(x),
      );
      return lerp(top, low, fade(y));
    }
    return () => {
      const size = 768;
      const heights = new Float32Array(size * size);
      for (let i = 0; i < heights.length; i++) {
        for (let scale = 1; scale <= 32; scale *= 2) {
          heights[i] += noise(((i % size) / 97) * scale, (Math.floor(i / size) / 97) * scale) / scale;
        }
      }
      return heights;
    };
  },
  bootstrapInterval: () => {
    const baskets = times(800, () => below(20000) / 100);
    const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
    const deviation = (values) => {
      const centre = mean(values);
      return Math.sqrt(mean(values.map((value) => (value - centre) ** 2)));
    };
    return () => {
      const estimates = times(2200, () => deviation(baskets.map(() => pick(baskets)))).sort((a, b) => a - b);
      return [0.025, 0.975].map((share) => estimates[Math.floor(share * estimates.length)]);
    };
  },
  gaussianElimination: () => {
    const n = 520;
    const rows = times(n, () => times(n + 1, () => below(2000) / 100 - 10));
    return () => {
      for (let col = 0; col < n; col++) {
        let pivot = col;
        for (let r = col + 1; r < n; r++) if (Math.abs(rows[r][col]) > Math.abs(rows[pivot][col])) pivot = r;
        [rows[col], rows[pivot]] = [rows[pivot], rows[col]];
        for (let r = col + 1; r < n; r++) {
          const factor = rows[r][col] / rows[col][col];
          for (let c = col; c <= n; c++) rows[r][c] -= factor * rows[col][c];
        }
      }
      const solution = new Array(n).fill(0);
      for (let r = n - 1; r >= 0; r--) {
        let rest = rows[r][n];
        for (let c = r + 1; c < n; c++) rest -= rows[r][c] * solution[c];
        solution[r] = rest / rows[r][r];
      }
      return solution;
    };
  },
  backPropagation: () => {
    class Layer {
      constructor(inputs, outputs) {
        this.weights = times(outputs, () => times(inputs, () => below(200) / 100 - 1));
      }
      forward(input) {
        this.input = input;
        const sums = this.weights.map((row) => row.reduce((sum, w, i) => sum + w * input[i], 0));
        return (this.output = sums.map((sum) => 1 / (1 + Math.exp(-sum))));
      }
      backward(errors) {
        const passed = this.input.map(() => 0);
        this.weights.forEach((row, o) => {
          const delta = errors[o] * this.output[o] * (1 - this.output[o]);
          for (let i = 0; i < row.length; i++) {
            passed[i] += delta * row[i];
            row[i] += 0.5 * delta * this.input[i];
          }
        });
        return passed;
      }
    }
    const [hidden, last] = [new Layer(8, 16), new Layer(16, 1)];
    const samples = times(200, () => times(8, () => below(2)));
    const learn = (x) => hidden.backward(last.backward([(x[0] ^ x[1]) - last.forward(hidden.forward(x))[0]]));
    return () => {
      for (let epoch = 0; epoch < 250; epoch++) samples.forEach(learn);
      return last.weights;
    };
  },
  decisionTree: () => {
    const cases = times(3000, () => {
      const traits = times(6, () => below(100));
      return { traits, bought: traits[0] + traits[3] + below(60) > 130 };
    });
    const share = (rows) => rows.filter((row) => row.bought).length / (rows.length || 1);
    const impurity = (rows) => {
      const p = share(rows);
      return rows.length * p * (1 - p);
    };
    function grow(rows, depth) {
      if (depth === 0 || impurity(rows) === 0) return { chance: share(rows) };
      let best = { score: Infinity };
      for (let trait = 0; trait < 6; trait++) {
        for (let limit = 5; limit < 100; limit += 5) {
          const under = rows.filter((row) => row.traits[trait] < limit);
          const over = rows.filter((row) => row.traits[trait] >= limit);
          const score = impurity(under) + impurity(over);
          if (score < best.score) best = { score, trait, limit, under, over };
        }
      }
      return { ...best, under: grow(best.under, depth - 1), over: grow(best.over, depth - 1) };
    }
    return () => grow(cases, 6);
  },
  parserCombinators: () => {
    const char = (allowed) => (text, at) =>
      at < text.length && allowed.includes(text[at]) && { value: text[at], at: at + 1 };
    const either = (first, second) => (text, at) => first(text, at) || second(text, at);
    const then = (first, second, join) => (text, at) => {
      const a = first(text, at);
      const b = a && second(text, a.at);
      return b && { value: join(a.value, b.value), at: b.at };
    };
    const many = (parser) => (text, at) => {
      const value = [];
      for (let step; (step = parser(text, at)); at = step.at) value.push(step.value);
      return { value, at };
    };
    const letter = char("abcdefghijklmnopqrstuvwxyz");
    const atom = then(letter, many(letter), (head, tail) => head + tail.join(""));
    const item = then(
      many(char(" \n")),
      (text, at) => expression(text, at),
      (_, value) => value,
    );
    const opened = then(char("("), many(item), (_, items) => items);
    const list = then(opened, char(")"), (items) => items);
    const expression = either(atom, list);
    const form = (depth) => (depth === 0 ? word() : `(${word()} ${times(3, () => form(depth - 1)).join(" ")})`);
    const source = times(560, () => form(4)).join("\n");
    return () => many(item)(source, 0).value;
  },
  turingMachine: () => {
    // The five-state busy beaver, stopped early.
    const table = { A: "1RB 1LC", B: "1RC 1RB", C: "1RD 0LE", D: "1LA 1LD", E: "1RH 0LA" };
    const rules = {};
    for (const [state, line] of Object.entries(table)) {
      rules[state] = line.split(" ").map(([write, move, next]) => ({ write: Number(write), move, next }));
    }
    return () => {
      const tape = new Array(30000).fill(0);
      let head = 15000;
      let state = "A";
      for (let step = 0; step < 1.4e7 && state !== "H"; step++) {
        const rule = rules[state][tape[head]];
        tape[head] = rule.write;
        head += rule.move === "R" ? 1 : -1;
        state = rule.next;
      }
      return tape.filter(Boolean).length;
    };
  },
  shuntingYard: () => {
    const rank = { "+": 1, "-": 1, "*": 2, "/": 2 };
    const sum = (depth) => (depth ? `(${sum(depth - 1)} ${pick("+-*/")} ${sum(below(depth))})` : `${1 + below(99)}`);
    const formulas = times(5400, () => `${sum(5)} ${pick("+-")} ${sum(3)} * ${sum(2)}`);
    function toPostfix(formula) {
      const output = [];
      const operators = [];
      for (const token of formula.match(/\d+|[-+*/()]/g)) {
        if (token in rank) {
          while (operators.length && rank[operators.at(-1)] >= rank[token]) output.push(operators.pop());
          operators.push(token);
        } else if (token === "(") {
          operators.push(token);
        } else if (token === ")") {
          while (operators.at(-1) !== "(") output.push(operators.pop());
          operators.pop();
        } else {
          output.push(Number(token));
        }
      }
      return output.concat(operators.reverse());
    }
    return () => formulas.map(toPostfix);
  },
  recentlyUsedCache: () => {
    class LruCache {
      #entries = new Map();
      constructor(capacity) {
        this.capacity = capacity;
      }
      get(key) {
        const value = this.#entries.get(key);
        if (this.#entries.delete(key)) this.#entries.set(key, value);
        return value;
      }
      put(key, value) {
        this.#entries.set(key, value);
        if (this.#entries.size > this.capacity) this.#entries.delete(this.#entries.keys().next().value);
      }
    }
    const requests = times(250000, word);
    return () => {
      const cache = new LruCache(300);
      let hits = 0;
      for (const key of requests) {
        if (cache.get(key)) hits++;
        else cache.put(key, { title: key.toUpperCase() });
      }
      return hits;
    };
  },
  skipList: () => {
    var LEVELS = 16;
    function SkipList() {
      this.head = { key: -1, next: new Array(LEVELS).fill(null) };
    }
    SkipList.prototype.insert = function (key) {
      var height = 1;
      while (height < LEVELS && below(2) === 0) height++;
      var added = { key: key, next: new Array(height) };
      for (var node = this.head, level = LEVELS - 1; level >= 0; level--) {
        while (node.next[level] !== null && node.next[level].key < key) node = node.next[level];
        if (level < height) {
          added.next[level] = node.next[level];
          node.next[level] = added;
        }
      }
    };
    var keys = numbers(80000);
    return function () {
      var list = new SkipList();
      for (var i = 0; i < keys.length; i++) list.insert(keys[i]);
      return list.head.next[0].key;
    };
  },
  segmentTree: () => {
    const prices = numbers(130000);
    const tree = new Array(prices.length * 4).fill(Infinity);
    function update(node, low, high, at, value) {
      if (low === high) return (tree[node] = value);
      const middle = (low + high) >> 1;
      if (at <= middle) update(node * 2, low, middle, at, value);
      else update(node * 2 + 1, middle + 1, high, at, value);
      tree[node] = Math.min(tree[node * 2], tree[node * 2 + 1]);
    }
    function lowest(node, low, high, from, to) {
      if (to < low || high < from) return Infinity;
      if (from <= low && high <= to) return tree[node];
      const middle = (low + high) >> 1;
      return Math.min(lowest(node * 2, low, middle, from, to), lowest(node * 2 + 1, middle + 1, high, from, to));
    }
    return () => {
      const last = prices.length - 1;
      prices.forEach((price, day) => update(1, 0, last, day, price));
      return prices.map((_, day) => lowest(1, 0, last, below(day + 1), day));
    };
  },
  piSpigot: () => () => {
    function* digitsOfPi() {
      let [q, r, t, i] = [1n, 180n, 60n, 2n];
      while (true) {
        const u = 3n * (3n * i + 1n) * (3n * i + 2n);
        const digit = (q * (27n * i - 12n) + 5n * r) / (5n * t);
        yield digit;
        [q, r, t, i] = [10n * q * i * (2n * i - 1n), 10n * u * (q * (5n * i - 2n) + r - digit * t), t * u, i + 1n];
      }
    }
    let text = "";
    for (const digit of digitsOfPi()) {
      text += digit;
      if (text.length === 3600) return text;
    }
  },
  pythagoreanTriples: () => () => {
    const limit = 900;
    const triples = [];
    for (let a = 1; a <= limit; a++) {
      for (let b = a; b <= limit; b++) {
        for (let c = b; c <= limit; c++) {
          if (a * a + b * b === c * c) triples.push([a, b, c]);
        }
      }
    }
    return triples;
  },
  pokerOdds: () => {
    const deck = [..."SHDC"].flatMap((suit) => times(13, (i) => ({ suit, rank: i + 2 })));
    const SHAPES = { 41: "four", 32: "full house", 311: "three", 221: "two pairs", 2111: "pair" };
    function classify(hand) {
      const counts = {};
      hand.forEach(({ rank }) => (counts[rank] = (counts[rank] || 0) + 1));
      const shape = Object.values(counts).sort().reverse().join("");
      if (SHAPES[shape]) return SHAPES[shape];
      const ranks = hand.map((card) => card.rank);
      const flush = hand.every((card) => card.suit === hand[0].suit);
      if (Math.max(...ranks) - Math.min(...ranks) === 4) return flush ? "straight flush" : "straight";
      return flush ? "flush" : "high card";
    }
    return () => {
      const seen = {};
      for (let deal = 0; deal < 100000; deal++) {
        for (let i = 0; i < 5; i++) {
          const j = i + below(52 - i);
          [deck[i], deck[j]] = [deck[j], deck[i]];
        }
        const kind = classify(deck.slice(0, 5));
        seen[kind] = (seen[kind] || 0) + 1;
      }
      return seen;
    };
  },
  evolvingPhrase: () => {
    const target = words(8);
    const gene = () => pick("abcdefghijklmnopqrstuvwxyz ");
    const creature = (genes) => ({ genes, fitness: genes.filter((letter, i) => letter === target[i]).length });
    const breed = (mother, father) => {
      const cut = below(target.length);
      const genes = [...mother.genes.slice(0, cut), ...father.genes.slice(cut)];
      return creature(genes.map((letter) => (below(100) === 0 ? gene() : letter)));
    };
    return () => {
      let population = times(200, () => creature(times(target.length, gene)));
      for (let generation = 0; generation < 150; generation++) {
        const parents = population.sort((a, b) => b.fitness - a.fitness).slice(0, 40);
        population = population.map(() => breed(pick(parents), pick(parents)));
      }
      return population[0].genes.join("");
    };
  },
  triangleRasteriser: () => {
    const [width, height] = [640, 480];
    const triangles = times(9000, () => {
      const [x, y] = [below(width - 100), below(height - 100)];
      return times(3, () => ({ x: x + below(100), y: y + below(100), z: below(1000) / 1000 }));
    });
    const edge = (a, b, x, y) => (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x);
    const depths = new Float32Array(width * height).fill(1);
    const pixels = new Uint32Array(width * height);
    function draw([a, b, c], colour) {
      const area = edge(a, b, c.x, c.y);
      if (area === 0) return;
      for (let y = Math.min(a.y, b.y, c.y); y <= Math.max(a.y, b.y, c.y); y++) {
        for (let x = Math.min(a.x, b.x, c.x); x <= Math.max(a.x, b.x, c.x); x++) {
          const u = edge(b, c, x, y) / area;
          const v = edge(c, a, x, y) / area;
          if (u < 0 || v < 0 || u + v > 1) continue;
          const z = u * a.z + v * b.z + (1 - u - v) * c.z;
          if (z >= depths[y * width + x]) continue;
          depths[y * width + x] = z;
          pixels[y * width + x] = 0xff000000 | colour;
        }
      }
    }
    return () => {
      triangles.forEach(draw);
      return pixels;
    };
  },
  justifiedParagraphs: () => {
    const paragraphs = times(500, () => words(120));
    function breakLines(paragraph, width) {
      const parts = paragraph.split(" ");
      const best = [{ badness: 0, from: 0 }];
      for (let end = 1; end <= parts.length; end++) {
        best[end] = { badness: Infinity, from: 0 };
        for (let from = end - 1; from >= 0; from--) {
          const slack = width - parts.slice(from, end).join(" ").length;
          if (slack < 0) break;
          const badness = best[from].badness + (end === parts.length ? 0 : slack ** 3);
          if (badness < best[end].badness) best[end] = { badness, from };
        }
      }
      const lines = [];
      for (let end = parts.length; end > 0; end = best[end].from)
        lines.unshift(parts.slice(best[end].from, end).join(" "));
      return lines.join("\n");
    }
    return () => paragraphs.map((paragraph) => breakLines(paragraph, 60));
  },
};
