class LruCache extends Map {
  hits = 0;
  constructor(limit) {
    super();
    this.limit = limit;
  }
  lookUp(key, compute) {
    const value = super.has(key) ? (this.hits++, super.get(key)) : compute(key);
    this.delete(key);
    this.set(key, value);
    while (this.size > this.limit) this.delete(this.keys().next().value);
    return value;
  }
}
const cache = new LruCache(3);
for (let i = 0; i < 60; i++) cache.lookUp((i * i) % 7, (n) => ({ cube: n ** 3 }));
console.log(cache);
console.log(LruCache);
