class PriorityQueue {
  #heap = [];
  get size() {
    return this.#heap.length;
  }
  push(item) {
    let i = this.#heap.push(item) - 1;
    while (i > 0 && this.#heap[(i - 1) >> 1].priority > item.priority) {
      this.#heap[i] = this.#heap[(i = (i - 1) >> 1)];
    }
    this.#heap[i] = item;
  }
  pop() {
    const [first, ...rest] = this.#heap;
    this.#heap = [];
    rest.forEach(this.push, this);
    return first;
  }
}
const patients = new PriorityQueue();
for (let id = 1; id <= 12; id++) patients.push({ id, priority: (id * 5) % 13 });
console.log(patients, patients.size);
while (patients.size) console.log(patients.pop());
