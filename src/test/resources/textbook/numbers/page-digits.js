var digits = 0;
for (var page = 1; page <= 1000; page++) {
  digits += ("" + page).length;
}
console.log("A book of 1000 pages needs " + digits + " digits");

var left = 1500;
page = 0;
while (left > 0) left -= String(++page).length;
console.log("1500 digits last until page " + page);

var sum = 0;
for (var i = 1; i <= 1000; i++) sum += i;
console.log(sum, i);
