function saveDocument() {
  loopscope.work(300, 'save the document');
}
