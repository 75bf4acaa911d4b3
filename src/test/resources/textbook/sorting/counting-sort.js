var marks = [7, 3, 9, 3, 15, 7, 7, 0, 12, 9, 3, 3, 3, 3, 3, 3, 3, 3, 3, 20];
var count = [];
for (var i = 0; i < marks.length; i++) {
  count[marks[i]] = (count[marks[i]] || 0) + 1;
}
console.log(count);

var k = 0;
for (var value = 0; value < count.length; value++) {
  while (count[value] > 0) {
    marks[k++] = value;
    count[value]--;
  }
}
console.log(marks);
