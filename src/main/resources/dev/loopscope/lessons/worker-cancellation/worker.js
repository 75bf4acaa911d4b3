let cancelled = false;

async function run(yields) {
  for (let step = 0; step < 30 && !cancelled; step++) {
    loopscope.work(20, 'encode');
    // Not scheduler.yield(): its continuation would go ahead of the message.
    if (yields) await new Promise((resolve) => setTimeout(resolve, 0));
  }
  postMessage(cancelled ? 'cancelled' : 'ran to the end');
}

onmessage = ({ data }) => {
  if (data.type === 'start') run(data.yields);
  else cancelled = true;
};
