const merge = (left, right) => {
  const result = [];
  while (left.length && right.length) {
    result.push(left[0] <= right[0] ? left.shift() : right.shift());
  }
  return [...result, ...left, ...right];
};

const mergeSort = (items) => {
  if (items.length <= 1) return items;
  const middle = Math.floor(items.length / 2);
  return merge(mergeSort(items.slice(0, middle)), mergeSort(items.slice(middle)));
};

const data = [];
for (let i = 0; i < 120; i++) data.push((i * 7919) % 1013);
console.log(mergeSort(data));
