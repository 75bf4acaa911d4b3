// Loads decimal.js/decimal.js
report(() => {
  Decimal.set({ precision: 120 });
  return times(120, () => new Decimal(2 + below(9999)).sqrt().ln().exp().toString());
});
