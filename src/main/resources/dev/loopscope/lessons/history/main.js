addEventListener('popstate', (event) => {
  console.log('popstate at', location.pathname, 'with step', event.state.step);
});

document.querySelector('#browse').addEventListener('click', () => {
  history.pushState({ step: 1 }, '', '/basket');
  history.pushState({ step: 2 }, '', '/payment');
  console.log('pushed', location.pathname);

  history.back();
  console.log('after back()', location.pathname);
  queueMicrotask(() => console.log('microtask', location.pathname));
});
