const photos = Array.from({ length: 400 }, (_, i) => `photo-${i}.jpg`);

function makeThumbnail(photo) {
  loopscope.work(2, 'thumbnail');
}
