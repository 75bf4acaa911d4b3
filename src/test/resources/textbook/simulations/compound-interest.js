var balance = 1000;
var months = 0;
while (balance < 2000) {
  balance += (balance * 0.045) / 12;
  months++;
}
console.log("Doubled after " + Math.floor(months / 12) + " years and " + (months % 12) + " months: $" + balance.toFixed(2));

var jar = 0;
for (var day = 0; day < 365; day++) jar += 0.1;
console.log("Ten cents a day:", jar, Math.round(jar * 100) / 100);
console.log((1234567.891).toLocaleString("en-US", { style: "currency", currency: "USD" }));
