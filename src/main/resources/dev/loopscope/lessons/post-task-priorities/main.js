scheduler.postTask(() => console.log('send analytics'), { priority: 'background' });

scheduler.postTask(() => {
  console.log('draw the list');
  scheduler.postTask(() => console.log('move the caret'), { priority: 'user-blocking' });
});

scheduler.postTask(() => console.log('draw the footer'));

scheduler.postTask(() => console.log('open the menu'), { priority: 'user-blocking' });
