for (const name of ['A', 'B']) {
  setTimeout(() => {
    console.log('timer', name);
    Promise.resolve().then(() => console.log('microtask', name));
  }, 10);
}
