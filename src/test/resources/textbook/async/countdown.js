let seconds = 5;
const timer = setInterval(() => {
  console.log(seconds + "...");
  if (--seconds === 0) {
    clearInterval(timer);
    setTimeout(console.log, 10, "Lift off!", { seconds });
  }
}, 20);
for (var i = 0; i < 3; i++) setTimeout(() => console.log("var", i));
for (let j = 0; j < 3; j++) setTimeout(() => console.log("let", j));
console.log("Ready");
