// Which line is printed first?
console.log('script');
setTimeout(() => console.log('timeout'));
Promise.resolve().then(() => console.log('promise'));
