function cocktailSort(a) {
  let sorted;
  do {
    sorted = true;
    for (let i = 0; i < a.length - 1; i++) {
      if (a[i] > a[i + 1]) {
        [a[i], a[i + 1]] = [a[i + 1], a[i]];
        sorted = false;
      }
    }
    for (let i = a.length - 1; i > 0; i--) {
      if (a[i] < a[i - 1]) {
        [a[i], a[i - 1]] = [a[i - 1], a[i]];
        sorted = false;
      }
    }
  } while (!sorted);
  return a;
}
console.log(cocktailSort(Array.from({ length: 50 }, (_, i) => 100 - i * 3)));
