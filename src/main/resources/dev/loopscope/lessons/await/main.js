async function readCache() {
  console.log('reading the cache');
  return 'Ada';
}

async function greet() {
  console.log('greet starts');
  const name = await readCache();
  console.log('hello', name);
  await new Promise((resolve) => setTimeout(resolve, 0));
  console.log('greet ends');
}

setTimeout(() => console.log('timer'), 0);
greet();
Promise.resolve().then(() => console.log('then'));
console.log('script ends');
