function compute(ms) {
  loopscope.work(ms, 'compute');
}
