function selectionSort(list) {
  for (var i = 0; i < list.length - 1; i++) {
    var min = i;
    for (var j = i + 1; j < list.length; j++) {
      if (list[j] < list[min]) min = j;
    }
    if (min != i) {
      var t = list[i];
      list[i] = list[min];
      list[min] = t;
    }
    console.log("Pass " + (i + 1) + ": " + list);
  }
}
selectionSort([29, 10, 14, 37, 13, 8, 45, 2, 31, 20, 6, 17]);
