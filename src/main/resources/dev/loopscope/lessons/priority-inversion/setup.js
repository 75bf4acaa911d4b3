function removeOldNotes() {
  loopscope.work(20, 'clean up');
}

/** Posts twenty tasks of middling priority. */
function drawThumbnails() {
  const draw = () => loopscope.work(20, 'thumbnail');
  return Promise.all(Array.from({ length: 20 }, () => scheduler.postTask(draw)));
}
