// A frame callback runs before the paint, so a timer that it sets runs after it.
const afterPaint = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 0)));

document.querySelector('#build').addEventListener('click', async () => {
  let total = 0;
  for (const month of months) {
    await afterPaint();
    const sales = addUpSales(month);
    total += sales;

    addRow(`${month}: ${sales}`);
    document.querySelector('#total').textContent = `Total so far: ${total}`;
    console.log(month, total);
  }
});
