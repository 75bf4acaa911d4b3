var arr = [64, 34, 25, 12, 22, 11, 90, 5, 77, 41, 3, 58, 19, 86, 1];
var swapped = true;
while (swapped) {
  swapped = false;
  for (var i = 0; i < arr.length - 1; i++) {
    if (arr[i] > arr[i + 1]) {
      var temp = arr[i];
      arr[i] = arr[i + 1];
      arr[i + 1] = temp;
      swapped = true;
    }
  }
}
console.log("Sorted array:", arr);
