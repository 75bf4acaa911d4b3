/** Keeps the loop busy with thirty short tasks, one straight after another. */
function importInSteps(onDone) {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data: left }) => {
    loopscope.work(10, 'import');
    if (left > 1) port2.postMessage(left - 1);
    else onDone();
  };
  port2.postMessage(30);
}
