new PerformanceObserver((list) => {
  for (const entry of list.getEntries()) {
    console.log(`long task of about ${Math.round(entry.duration / 10) * 10} ms`);
  }
}).observe({ type: 'longtask' });

setTimeout(() => compute(30), 100);

setTimeout(() => compute(120), 200);

setTimeout(async () => {
  compute(40);
  await null;
  compute(40);
}, 400);
