function siftDown(heap, root, size) {
  for (;;) {
    let largest = root;
    const left = 2 * root + 1;
    const right = left + 1;
    if (left < size && heap[left] > heap[largest]) largest = left;
    if (right < size && heap[right] > heap[largest]) largest = right;
    if (largest === root) break;
    [heap[root], heap[largest]] = [heap[largest], heap[root]];
    root = largest;
  }
}

const values = Int32Array.from({ length: 40 }, (_, i) => (i * i * 31) % 97);
for (let i = values.length / 2 - 1; i >= 0; i--) siftDown(values, i, values.length);
console.log("heap", values);
for (let end = values.length - 1; end > 0; end--) {
  [values[0], values[end]] = [values[end], values[0]];
  siftDown(values, 0, end);
}
console.log("sorted", values.join(" "));
