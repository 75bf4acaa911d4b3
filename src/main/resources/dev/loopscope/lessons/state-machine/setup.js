function doWork(state) {
  loopscope.work(40, state);
}
