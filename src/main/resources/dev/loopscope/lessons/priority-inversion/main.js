function cleanUp() {
  return navigator.locks.request('notes', async () => {
    console.log('clean-up takes the lock');
    drawThumbnails().then(() => console.log('thumbnails done'));
    await scheduler.postTask(removeOldNotes, { priority: 'background' });
    console.log('clean-up lets go');
  });
}

function save() {
  console.log('save asks for the lock');
  return navigator.locks.request('notes', () => console.log('saved'));
}

scheduler.postTask(cleanUp, { priority: 'background' });

document.querySelector('#save').addEventListener('click', () => {
  scheduler.postTask(save, { priority: 'user-blocking' });
});
