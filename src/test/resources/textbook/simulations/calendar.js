const date = new Date(Date.UTC(2024, 0, 1));
const unlucky = [];
while (date.getUTCFullYear() < 2027) {
  if (date.getUTCDay() === 5 && date.getUTCDate() === 13) unlucky.push(new Date(date));
  date.setUTCDate(date.getUTCDate() + 1);
}
console.log(unlucky);
console.log(unlucky[0].toUTCString(), JSON.stringify(unlucky[1]));

var leapYears = 0;
for (var year = 1600; year < 2400; year++) {
  if ((year % 4 == 0 && year % 100 != 0) || year % 400 == 0) leapYears++;
}
console.log(leapYears, "leap years");
