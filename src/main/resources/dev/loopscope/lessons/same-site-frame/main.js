document.querySelector('#like').addEventListener('click', (event) => {
  console.log(performance.now() - event.timeStamp > 100 ? 'the click had to wait' : 'the click ran at once');
});
