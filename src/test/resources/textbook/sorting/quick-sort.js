function partition(a, low, high) {
  const pivot = a[(low + high) >> 1];
  let i = low - 1;
  let j = high + 1;
  while (true) {
    do i++;
    while (a[i] < pivot);
    do j--;
    while (a[j] > pivot);
    if (i >= j) return j;
    [a[i], a[j]] = [a[j], a[i]];
  }
}

function quickSort(a, low = 0, high = a.length - 1) {
  if (low < high) {
    const p = partition(a, low, high);
    quickSort(a, low, p);
    quickSort(a, p + 1, high);
  }
  return a;
}

const numbers = quickSort(Array.from({ length: 600 }, (_, i) => ((i * 37) % 601) / 4 - 20));
console.log(numbers.slice(0, 25), numbers.at(-1));
