const SALES = { January: 120, February: 90, March: 150, April: 140 };
const months = Object.keys(SALES);

function addUpSales(month) {
  loopscope.work(35, month);
  return SALES[month];
}

function addRow(text) {
  const row = document.createElement('li');
  row.textContent = text;
  document.querySelector('#rows').append(row);
}
