// Loads big.js/big.js
report(() =>
  times(60, () => {
    const rate = new Big(100 + below(700)).div(120000);
    let owed = new Big(100000 + below(400000));
    const payment = owed
      .times(rate)
      .div(new Big(1).minus(rate.plus(1).round(8).pow(-120)))
      .round(2);
    times(119, () => (owed = owed.plus(owed.times(rate)).minus(payment).round(2)));
    return `${payment} ${owed}`;
  }),
);
