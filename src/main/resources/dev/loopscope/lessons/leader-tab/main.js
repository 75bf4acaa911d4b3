const me = location.pathname.slice(1) || 'first tab';

console.log(me, 'opens');

navigator.locks.request('leader', () => {
  console.log(me, 'leads');
  return new Promise(() => {});
});

addEventListener('pagehide', () => console.log(me, 'closes'));
