function step(number) {
  const setAt = performance.now();
  setTimeout(() => {
    if (number <= 8) console.log(`timer ${number} waited ${Math.round(performance.now() - setAt)} ms`);
    if (number < 50) step(number + 1);
    else console.log(`50 zero timers took ${Math.round(performance.now())} ms`);
  }, 0);
}

step(1);
