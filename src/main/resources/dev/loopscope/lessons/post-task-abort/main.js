function prefetch(page) {
  const controller = new TaskController({ priority: 'background' });
  scheduler
    .postTask(() => console.log('prefetch', page), { signal: controller.signal })
    .catch((error) => console.log(page, error.name));
  return controller;
}

prefetch('home');
const offers = prefetch('offers');
const basket = prefetch('basket');

offers.abort();
basket.setPriority('user-blocking');
console.log('script ends');
