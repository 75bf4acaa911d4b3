const documents = Array.from({ length: 15 }, (_, i) => `document ${i}`);

function index(name) {
  loopscope.work(40, 'index');
}

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
